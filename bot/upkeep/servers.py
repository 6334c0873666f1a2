"""Servers that remove the bot or take it back, and deleting the data of those that stay away."""

import logging
from collections.abc import Collection
from contextlib import suppress

from bot.storage.stores.games import GameSummary
from bot.tables.model import limits
from bot.tables.model.refusals import Refusal
from bot.tables.operations import control
from bot.tables.services.tables import Tables

log = logging.getLogger(__name__)


class Servers:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._store = tables.store.housekeeping
        self._matched = False

    async def probe(self, summary: GameSummary | None) -> None:
        """Have a game post in its channel, which shows whether it still can."""
        if summary is not None:
            with suppress(Refusal):
                async with self._tables.edit(summary.id) as change:
                    control.probe(change)

    async def probe_all(self, guild_id: int) -> None:
        for summary in await self._tables.store.games.open_in_guild(guild_id):
            await self.probe(summary)

    async def left(self, guild_id: int) -> None:
        log.info("Server %s removed the bot. Its data will be deleted in time.", guild_id)
        await self._store.mark_departed(guild_id, self._tables.uptime.lived)
        await self.probe_all(guild_id)

    async def match(self, present: Collection[int]) -> None:
        """Catch up with the servers that removed the bot, or took it back, while it was down."""
        departed = await self._store.departed()
        for guild_id in departed:
            if guild_id in present:
                await self._store.mark_returned(guild_id)
        for guild_id in await self._store.guilds():
            if guild_id not in present and guild_id not in departed:
                await self.left(guild_id)
        self._matched = True
        await self.delete_departed()

    async def delete_departed(self) -> None:
        """Delete departed servers' data, once Discord confirms that the bot is still gone."""
        uptime = self._tables.uptime
        for guild_id in await self._store.departed(uptime.lived - limits.SERVER_GRACE):
            if self._matched and uptime.hears_from(guild_id):
                await self._store.delete_departed(guild_id)
                log.info("Deleted the data of server %s.", guild_id)
