"""The Discord client: it opens the tables, registers the commands and passes events on."""

import asyncio
import logging
import zlib
from collections.abc import Callable
from typing import Final

import discord
from discord import app_commands

from bot.connection.presence import Presence
from bot.runtime import Config, Runtime
from bot.storage.errors import CannotOpen
from bot.tables.model.limits import HOUR
from bot.tables.model.refusals import Refusal
from bot.tables.services.renames import channel_renamed
from bot.tasks.background import Background
from bot.ui import command_mentions, failures, greetings
from bot.ui.audience import is_hidden
from bot.ui.channels import invite_link
from bot.ui.features import declare_all
from bot.ui.interactions import buttons
from bot.ui.interactions.request import Request
from bot.ui.interactions.respond import respond, stop_answering
from bot.ui.interactions.slash import Translator, fingerprint, slash
from bot.ui.outbox.dispatcher import Dispatcher
from bot.ui.request_limiter import RequestLimiter
from bot.ui.screens.screen import Screen
from renderers.text.words import languages, words_in

log = logging.getLogger(__name__)

_UNKNOWN_MEMBER: Final = (10007, 10013)


def _shape(command: object) -> list[object]:
    return [(option.name, _shape(option)) for option in getattr(command, "options", ())]


def _registered(ours: str, theirs: list[app_commands.AppCommand]) -> str:
    """The fingerprint of our commands, beside a checksum of those that Discord holds."""
    shapes = sorted((each.name, each.description, _shape(each)) for each in theirs)
    return f"{ours} {zlib.crc32(repr(shapes).encode())}"


def _status() -> str:
    return " · ".join(f"/{words_in(each)('cmd-help.name')}" for each in languages())


class TraktyBot(discord.AutoShardedClient):
    runtime: Runtime
    dispatcher: Dispatcher
    _presence: Presence

    def __init__(self, config: Config, ask_to_stop: Callable[[], None] = lambda: None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            activity=discord.CustomActivity(_status()),
            max_messages=None,
            shard_count=1,
        )
        self._limiter = RequestLimiter(
            self.http, config.clock, config.requests_per_second, self._on_ban
        )
        self._config = config
        self._open = False
        self.refusal: CannotOpen | None = None
        """Why the bot has asked to be stopped, if it has."""
        self._ask_to_stop = ask_to_stop
        self._jobs = Background("Start-up work:", self._start_up)
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.tree.error(self._on_command_error)
        declare_all()
        slash.add_to(self.tree, lambda: self.runtime)

    async def open_tables(self) -> None:
        """Open the database and services. That precedes the login, so bad ones fail early."""
        if not self._open:
            self.runtime = await Runtime.open(self._config, self._is_member)
            self.dispatcher = Dispatcher(self, self.runtime)
            self._presence = Presence(self.runtime)
            self._open = True

    async def close_tables(self) -> None:
        if self._open:
            self._open = False
            await self._jobs.close()
            await stop_answering(self.runtime)
            await self.dispatcher.close()
            await self.runtime.close()

    async def close(self) -> None:
        try:
            if self._open:
                await stop_answering(self.runtime)
            await self._limiter.close()
            await super().close()
        finally:
            await self.close_tables()

    async def launch_shards(self) -> None:
        """Start as many shards as Discord asks for. The demo never gets here, and keeps to one."""
        self.shard_count = None  # type: ignore[assignment]
        await super().launch_shards()

    async def setup_hook(self) -> None:
        await self.open_tables()
        await self.runtime.application.check_token(self.application_id or 0)
        await self.tree.set_translator(Translator())
        log.info("Invite the bot to a server: %s", invite_link(self.application_id or 0))
        for job in ("commands", "outbox"):
            self._jobs.wake(job)

    async def _start_up(self, job: str) -> None:
        if job == "commands":
            await self._register_commands()
        elif job == "outbox":
            await self.dispatcher.resume()
            await self.runtime.computers.resume()
        else:
            await self._match_servers()

    async def _match_servers(self) -> None:
        present = {guild.id for guild in self.guilds}
        try:
            await self.runtime.application.check_servers(self.application_id or 0, present)
        except CannotOpen as refusal:
            self.refusal = refusal
            self._ask_to_stop()
            return
        await greetings.catch_up(self.runtime, self.guilds)
        await self.runtime.servers.match(present)

    async def _register_commands(self) -> None:
        """Send Discord the commands if either side's have changed. It limits new commands."""
        housekeeping = self.runtime.store.housekeeping
        try:
            ours, theirs = await fingerprint(self.tree), await self.tree.fetch_commands()
            command_mentions.learn(theirs)
            if await housekeeping.fact("commands") != _registered(ours, theirs):
                theirs = await self.tree.sync()
                command_mentions.learn(theirs)
                await housekeeping.set_fact("commands", _registered(ours, theirs))
                log.info("Registered the slash commands.")
        except discord.HTTPException as error:
            if failures.is_temporary(error):
                raise
            log.error("Discord refused the slash commands. Trying again in an hour: %s", error)
            self._config.clock.call_later(HOUR, lambda: self._jobs.wake("commands"))

    async def _is_member(self, guild_id: int, user_id: int) -> bool:
        try:
            async with asyncio.timeout(10):
                await self.http.get_member(guild_id, user_id)
        except failures.ANY as error:
            return failures.code_of(error) not in _UNKNOWN_MEMBER
        return True

    def _on_ban(self, banned: bool) -> None:
        if self._open:
            self._presence.banned(banned)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._presence.connected(shard_id, self.shard_count)

    async def on_shard_ready(self, shard_id: int) -> None:
        self._presence.ready(shard_id, self.guilds)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._presence.connected(shard_id, self.shard_count)
        self._presence.ready(shard_id, self.guilds)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._presence.disconnected(shard_id)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._presence.server_lost(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._presence.server_regained(guild.id)
        self.dispatcher.retry(guild.id)

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d servers.", self.user, len(self.guilds))
        self._jobs.wake("servers")

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            return
        self.dispatcher.retry(channel_id=interaction.channel_id)
        if interaction.type is discord.InteractionType.component:
            await respond(self.runtime, interaction, buttons.pressed)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Refuse a command or option that is not ours. Handlers answer their own failures."""

        async def refuse(_: Request) -> Screen:
            raise Refusal("unknown-choice")

        log.warning("A command could not be read: %s", type(error).__name__)
        if not interaction.response.is_done():
            await respond(self.runtime, interaction, refuse)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._presence.server_regained(guild.id)
        await self.runtime.store.housekeeping.mark_returned(guild.id)
        await greetings.greet(self.runtime, guild)
        self.dispatcher.retry(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._presence.server_regained(guild.id)  # Its games now stop as any shut channel's do.
        await self.runtime.servers.left(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.runtime.servers.probe(await self.runtime.store.games.open_in_channel(channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.runtime.servers.probe(
            await self.runtime.store.games.open_in_channel(event.thread_id)
        )

    async def on_guild_channel_update(
        self, _: discord.abc.GuildChannel, channel: discord.abc.GuildChannel
    ) -> None:
        self.dispatcher.retry(channel.guild.id)
        if not is_hidden(channel):
            await channel_renamed(self.runtime.tables, channel.id, channel.name)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self.dispatcher.retry(channel_id=event.thread_id)
        await channel_renamed(self.runtime.tables, event.thread_id, event.data["name"])

    async def on_guild_role_update(self, _: discord.Role, role: discord.Role) -> None:
        self.dispatcher.retry(role.guild.id)

    async def on_member_update(self, _: discord.Member, member: discord.Member) -> None:
        self.dispatcher.retry(member.guild.id)
