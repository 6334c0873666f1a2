"""Deciding which servers are greeted, and in which channel."""

from collections.abc import Sequence

import discord

from bot.clocks.spans import if_past
from bot.runtime import Runtime
from bot.tables.model import limits
from bot.ui.audience import is_hidden


async def greet(runtime: Runtime, guild: discord.Guild) -> None:
    """Queue a server's greeting, unless it has had one or the bot can post nowhere."""
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        allowed = channel.permissions_for(guild.me)
        if allowed.view_channel and allowed.send_messages and not is_hidden(channel):
            store = runtime.store
            store.committed(await store.servers.greet(guild.id, channel.id, runtime.tables.now()))
            return


async def catch_up(runtime: Runtime, guilds: Sequence[discord.Guild]) -> None:
    """Greet the servers that added the bot while it was down. All others have had it already."""
    tables = runtime.tables
    # A new host adds the bot to their server first, and starts it afterwards.
    down_since = tables.uptime.last_run_ended or tables.now() - limits.DAY
    since = max(if_past(each, tables.now()) for each in (down_since, tables.restored_at))
    for guild in guilds:
        me: discord.Member | None = guild.me
        if me and me.joined_at and me.joined_at.timestamp() > since:
            await greet(runtime, guild)
    await runtime.store.servers.count_as_greeted(guild.id for guild in guilds)
