"""Keeping a database with its own Discord application.

Under another, every server would seem to have removed the bot, and its games would be deleted.
"""

import logging
from collections.abc import Collection

from bot.storage.application import how_to_go_on, other_application
from bot.storage.errors import CannotOpen
from bot.storage.stores.housekeeping import HousekeepingStore
from bot.upkeep.servers import Servers

log = logging.getLogger(__name__)


class Application:
    def __init__(self, store: HousekeepingStore, servers: Servers, move_to: int | None) -> None:
        self._store, self._servers, self._move_to = store, servers, move_to

    async def check_token(self, application_id: int) -> None:
        """Refuse another application's token, before anything is posted with it."""
        stored = await self._store.number("application")
        if stored in (None, application_id):
            return
        if self._move_to != application_id:
            raise CannotOpen(other_application(stored, application_id))
        log.warning("The games move from application %s to %s.", stored, application_id)
        await self._move(application_id)

    async def check_servers(self, application_id: int, present: Collection[int]) -> None:
        """Give a database that names no application to this one, if it is in the games' servers."""
        if await self._store.number("application") is not None:
            return
        expected = set(await self._store.guilds()) - set(await self._store.departed())
        if not expected or not expected.isdisjoint(present):
            await self._store.set_fact("application", str(application_id))
        elif self._move_to == application_id:
            await self._move(application_id)
        else:
            raise CannotOpen(
                f"The bot of application {application_id} is in none of the database's servers, "
                f"so DISCORD_TOKEN may be of the wrong one. {how_to_go_on(application_id)}"
            )

    async def _move(self, application_id: int) -> None:
        # The old application's buttons are dead, so each game posts new ones.
        for guild_id in await self._store.guilds():
            await self._servers.probe_all(guild_id)
        await self._store.move_to_application(application_id)
