"""A person's part in leagues: giving it to them, and erasing it."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from bot.leagues import season
from bot.leagues.change import LeagueChange
from bot.leagues.leagues import DamagedLeague, Leagues
from bot.leagues.standings import standings
from bot.storage.models.leagues import Entrant, League


class LeagueData:
    def __init__(self, leagues: Leagues) -> None:
        self._leagues = leagues

    async def data_of(self, user_id: int) -> list[dict[str, Any]]:
        found = []
        for summary in await self._leagues.store.of_person(user_id):
            entry: dict[str, Any] = {"league": summary.id, "name": summary.name}
            entry |= {"server": str(summary.guild_id), "status": summary.status}
            with suppress(DamagedLeague):
                entry |= _own_part(await self._leagues.load(summary.id), user_id)
            found.append(entry)
        return found

    async def erase(self, user_id: int, pseudonym: int) -> None:
        """Erase a person's entries. This precedes their games, so no new table seats them."""
        for summary in await self._leagues.store.of_person(user_id):
            try:
                async with self._leagues.edit(summary.id) as change:
                    _forget(change, user_id)
            except DamagedLeague:
                await self._leagues.store.erase_unloaded(summary.id, user_id)


def _own_part(league: League, user_id: int) -> dict[str, Any]:
    part: dict[str, Any] = {"season": league.season, "organiser": league.organiser_id == user_id}
    part["removed"] = any(each.user_id == user_id for each in league.removed)
    index = league.entrant_of(user_id)
    if index is not None:
        part["entry"] = league.entrants[index].model_dump(exclude={"user_id"})
        part["standing"] = next(asdict(row) for row in standings(league) if row.entrant == index)
        part["games"] = [league.game_id(each) for each in league.fixtures if index in each.seats]
    return part


def _forget(change: LeagueChange, user_id: int) -> None:
    """Leave no trace of a person. Their results and any title stay, under no name."""
    league = change.league
    league.organiser_id = None if league.organiser_id == user_id else league.organiser_id
    league.ended_by = None if league.ended_by == user_id else league.ended_by
    league.removed = [each for each in league.removed if each.user_id != user_id]
    if (index := league.entrant_of(user_id)) is not None:
        entrant = league.entrants[index]
        league.entrants[index] = Entrant(
            user_id=None, name="", out=entrant.out, champion=entrant.champion
        )
        if league.open or not league.round:
            season.leave(change, index)
    change.redraw()
