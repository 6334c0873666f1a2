"""The Discord client: it opens the tables, registers the commands and passes events on."""

import asyncio
import logging
from typing import Final

import discord
from discord import app_commands

from bot.background import Background
from bot.runtime import Config, Hall
from bot.tables.model.refusals import Refusal
from bot.ui import to_discord
from bot.ui.interactions import buttons
from bot.ui.interactions.commands import slash
from bot.ui.interactions.request import Request
from bot.ui.interactions.respond import respond
from bot.ui.interactions.slash import Translator, fingerprint
from bot.ui.outbox.dispatcher import Courier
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
    hall: Hall
    courier: Courier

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
        slash.add_to(self.tree, lambda: self.hall)

    async def open_tables(self) -> None:
        """Needs no Discord, so a database that cannot be used is refused before logging in."""
        if not self._open:
            self.hall = await Hall.open(self._config, self._is_member)
            self.courier = Courier(self, self.hall)
            self._open = True

    async def close_tables(self) -> None:
        if self._open:
            self._open = False
            await self._jobs.close()
            await self.courier.close()
            await self.hall.close()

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
            await self.courier.resume()
            await self.hall.computers.resume()
        else:
            await self.hall.match_servers({guild.id for guild in self.guilds})

    async def _register_commands(self) -> None:
        upkeep, current = self.hall.store.upkeep, await fingerprint(self.tree)
        if await upkeep.fact("commands") == current:
            return
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            if to_discord.is_passing(error):
                raise
            log.error("Discord refused the slash commands. The next start tries again: %s", error)
        else:
            await upkeep.set_fact("commands", current)
            log.info("Registered the slash commands.")

    async def _is_member(self, guild_id: int, user_id: int) -> bool:
        try:
            async with asyncio.timeout(10):
                await self.http.get_member(guild_id, user_id)
        except (discord.HTTPException, *to_discord.NETWORK_ERRORS) as error:
            return getattr(error, "code", None) not in _UNKNOWN_MEMBER
        return True

    async def on_connect(self) -> None:
        self.hall.scheduler.start()

    async def on_resumed(self) -> None:
        self.hall.scheduler.start()

    async def on_disconnect(self) -> None:
        if self._open:
            self.hall.scheduler.stop()

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d servers.", self.user, len(self.guilds))
        self._jobs.wake("servers")

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            return
        self.courier.retry(channel_id=interaction.channel_id)
        if interaction.type is discord.InteractionType.component:
            await respond(self.hall, interaction, buttons.pressed)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Handlers answer their own failures, so this is a command or option that is not ours."""

        async def refuse(_: Request) -> Screen:
            raise Refusal("unknown-choice")

        log.warning("A command could not be read: %s", type(error).__name__)
        if not interaction.response.is_done():
            await respond(self.hall, interaction, refuse)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.hall.store.upkeep.mark_returned(guild.id)
        self.courier.retry(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.hall.server_left(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.hall.probe(await self.hall.store.games.open_in_channel(channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.hall.probe(await self.hall.store.games.open_in_channel(event.thread_id))

    async def on_guild_channel_update(
        self, _: discord.abc.GuildChannel, channel: discord.abc.GuildChannel
    ) -> None:
        self.courier.retry(channel.guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self.courier.retry(channel_id=event.thread_id)

    async def on_guild_role_update(self, _: discord.Role, role: discord.Role) -> None:
        self.courier.retry(role.guild.id)

    async def on_member_update(self, _: discord.Member, member: discord.Member) -> None:
        self.courier.retry(member.guild.id)
