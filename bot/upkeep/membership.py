"""Finding out that someone has left a server, which Discord does not tell this bot."""

from contextlib import suppress

from bot.leagues import games
from bot.leagues.leagues import Leagues
from bot.storage.models.tables import NO_SERVER
from bot.tables.model.environment import IsMember
from bot.tables.model.refusals import Refusal
from bot.tables.operations import seats


class Membership:
    def __init__(self, leagues: Leagues, is_member: IsMember) -> None:
        self._leagues = leagues
        self.is_member = is_member

    async def check(self, guild_id: int, user_id: int | None) -> bool:
        """Whether someone is still on a server. If not, all their seats and leagues there learn."""
        if user_id is None or guild_id == NO_SERVER or await self.is_member(guild_id, user_id):
            return True
        tables, store = self._leagues.tables, self._leagues.tables.store
        for game in await store.games.open_of_person(user_id):
            if game.guild_id == guild_id:
                with suppress(Refusal):
                    async with tables.edit(game.id) as change:
                        seats.left_server(change, user_id)
        for league in await store.leagues.of_person(user_id):
            if league.guild_id == guild_id and league.open:
                with suppress(Refusal):
                    await games.drop(self._leagues, league.id, user_id)
        await store.watchers.remove(guild_id, user_id)
        await store.results.mark_left(user_id, guild_id, tables.now())
        return False
