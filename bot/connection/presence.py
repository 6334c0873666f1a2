"""Telling the clocks which servers can reach the bot."""

from collections.abc import Iterable

import discord

from bot.runtime import Runtime
from bot.tables.services.uptime import WHOLE_BOT, server, shard


class Presence:
    def __init__(self, runtime: Runtime) -> None:
        self._uptime, self._scheduler = runtime.tables.uptime, runtime.scheduler
        self._shard_count = 0
        self._connected: set[int] = set()
        self._banned = False

    def connected(self, shard_id: int, shard_count: int) -> None:
        """Note that a shard has connected. Its servers count as down until it is ready."""
        if not self._shard_count:
            self._shard_count = shard_count
            for each in range(shard_count):
                self._uptime.lost(shard(each, shard_count))
        self._connected.add(shard_id)

    def ready(self, shard_id: int, guilds: Iterable[discord.Guild]) -> None:
        for guild in guilds:
            if guild.unavailable and guild.shard_id == shard_id:
                self.server_lost(guild.id)
        if shard_id in self._connected:
            self._uptime.regained(shard(shard_id, self._shard_count))
            self._run_clocks()

    def disconnected(self, shard_id: int) -> None:
        if shard_id in self._connected:
            self._connected.remove(shard_id)
            self._uptime.lost(shard(shard_id, self._shard_count))

    def server_lost(self, guild_id: int) -> None:
        self._uptime.lost(server(guild_id))

    def server_regained(self, guild_id: int) -> None:
        self._uptime.regained(server(guild_id))

    def banned(self, banned: bool) -> None:
        """Stop or restart all clocks: while Discord bans the address, no press gets an answer."""
        self._banned = banned
        if banned:
            self._uptime.lost(WHOLE_BOT)
        elif self._shard_count:
            self._run_clocks()

    def _run_clocks(self) -> None:
        if not self._banned:
            self._scheduler.start()
