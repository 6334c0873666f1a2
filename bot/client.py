"""The Discord client: it opens the tables, registers the commands and passes events on."""

import asyncio
import logging
from typing import Final

import discord
from discord import app_commands

from bot.background import Background
from bot.runtime import Config, Runtime
from bot.tables.model.refusals import Refusal
from bot.tables.services.uptime import WHOLE_BOT
from bot.ui import to_discord
from bot.ui.features import declare_all
from bot.ui.interactions import buttons
from bot.ui.interactions.request import Request
from bot.ui.interactions.respond import respond
from bot.ui.interactions.slash import Translator, fingerprint, slash
from bot.ui.outbox.dispatcher import Dispatcher
from bot.ui.screens.screen import Screen

log = logging.getLogger(__name__)

PERMISSIONS: Final = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)
_UNKNOWN_MEMBER: Final = (10007, 10013)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


class TraktyBot(discord.Client):
    runtime: Runtime
    dispatcher: Dispatcher

    def __init__(self, config: Config) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._config = config
        self._open = False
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
        """Needs no Discord, so a database that cannot be used is refused before logging in."""
        if not self._open:
            self.runtime = await Runtime.open(self._config, self._is_member)
            self.dispatcher = Dispatcher(self, self.runtime)
            self._open = True

    async def close_tables(self) -> None:
        if self._open:
            self._open = False
            await self._jobs.close()
            await self.dispatcher.close()
            await self.runtime.close()

    async def close(self) -> None:
        try:
            await super().close()
        finally:
            await self.close_tables()

    async def setup_hook(self) -> None:
        await self.open_tables()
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
            await self.runtime.match_servers({guild.id for guild in self.guilds})

    async def _register_commands(self) -> None:
        housekeeping, current = self.runtime.store.housekeeping, await fingerprint(self.tree)
        if await housekeeping.fact("commands") == current:
            return
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            if to_discord.is_temporary(error):
                raise
            log.error("Discord refused the slash commands. The next start tries again: %s", error)
        else:
            await housekeeping.set_fact("commands", current)
            log.info("Registered the slash commands.")

    async def _is_member(self, guild_id: int, user_id: int) -> bool:
        try:
            async with asyncio.timeout(10):
                await self.http.get_member(guild_id, user_id)
        except (discord.HTTPException, *to_discord.NETWORK_ERRORS) as error:
            return getattr(error, "code", None) not in _UNKNOWN_MEMBER
        return True

    async def on_connect(self) -> None:
        self.runtime.scheduler.start()

    async def on_resumed(self) -> None:
        self.runtime.scheduler.start()

    async def on_disconnect(self) -> None:
        if self._open:
            self.runtime.tables.uptime.lost(WHOLE_BOT)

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
        """Handlers answer their own failures, so this is a command or option that is not ours."""

        async def refuse(_: Request) -> Screen:
            raise Refusal("unknown-choice")

        log.warning("A command could not be read: %s", type(error).__name__)
        if not interaction.response.is_done():
            await respond(self.runtime, interaction, refuse)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.runtime.store.housekeeping.mark_returned(guild.id)
        self.dispatcher.retry(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.runtime.server_left(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.runtime.probe(await self.runtime.store.games.open_in_channel(channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.runtime.probe(await self.runtime.store.games.open_in_channel(event.thread_id))

    async def on_guild_channel_update(
        self, _: discord.abc.GuildChannel, channel: discord.abc.GuildChannel
    ) -> None:
        self.dispatcher.retry(channel.guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self.dispatcher.retry(channel_id=event.thread_id)

    async def on_guild_role_update(self, _: discord.Role, role: discord.Role) -> None:
        self.dispatcher.retry(role.guild.id)

    async def on_member_update(self, _: discord.Member, member: discord.Member) -> None:
        self.dispatcher.retry(member.guild.id)
