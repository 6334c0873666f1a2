"""Posting, changing and finding the bot's messages. Temporary errors are raised."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Final, TypeVar

import discord

from bot.runtime import Runtime
from bot.ui import failures, to_discord
from bot.ui.command_mentions import linked
from bot.ui.screens.screen import MESSAGE_LIMIT, Screen, split_from_the_end
from bot.ui.to_discord import Upload
from renderers.text.words import Words

Answer = TypeVar("Answer")

_TOO_MANY_EDITS: Final = 30046


class Sender:
    def __init__(self, client: discord.Client, runtime: Runtime) -> None:
        self.client = client
        self._runtime = runtime

    async def send(
        self,
        channel_id: int,
        screen: Screen,
        words: Words,
        nonce: str,
        roles: Sequence[int] = (),
        asker: int | None = None,
    ) -> int:
        """Post a screen, and return its last message's id. `roles` are pinged beside its people."""
        channel = self.client.get_partial_messageable(channel_id)
        for user_id in screen.ping:
            self._runtime.fronts.note_call(user_id, channel_id)

        async def post(shown: Screen, uploads: list[Upload]) -> int:
            *openings, last = split_from_the_end(linked(shown.text, words), MESSAGE_LIMIT)
            for number, text in enumerate(openings):
                await channel.send(text, nonce=f"{nonce}-{number}", silent=True)
            message = await channel.send(
                last,
                files=to_discord.files(uploads),
                view=to_discord.view(shown),
                allowed_mentions=to_discord.mentions(shown, roles),
                silent=shown.silent,
                nonce=nonce,
            )
            return message.id

        return await self._drawn_or_as_text(channel_id, screen, words, post, asker)

    async def edit(self, channel_id: int, message_id: int, screen: Screen, words: Words) -> bool:
        """Edit a message's text and buttons. Return False if it is gone, too old or archived."""
        return await _worked(self._edit(channel_id, message_id, **_text_and_buttons(screen, words)))

    async def redraw(self, channel_id: int, message_id: int, screen: Screen, words: Words) -> bool:
        """Edit a message as `edit` does, and its pictures too."""

        def change(shown: Screen, uploads: list[Upload]) -> Awaitable[object]:
            files = to_discord.files(uploads)
            return self._edit(
                channel_id, message_id, attachments=files, **_text_and_buttons(shown, words)
            )

        return await _worked(self._drawn_or_as_text(channel_id, screen, words, change))

    async def strip(self, channel_id: int, message_id: int) -> bool:
        """Remove a message's pictures and buttons."""
        return await _worked(self._edit(channel_id, message_id, attachments=[], view=None))

    async def archive(self, thread_id: int) -> bool:
        """Archive a thread, which Discord lets the bot do to those that it made."""
        return await _worked(self.client.http.edit_channel(thread_id, archived=True))

    async def find(self, channel_id: int, last_line: str) -> int | None:
        """A recent message of the bot's, for when Discord may have forgotten its nonce."""
        try:
            async for message in self.client.get_partial_messageable(channel_id).history(limit=50):
                # A note about a missing picture may follow it.
                marked = any(each.endswith(last_line) for each in message.content.splitlines()[-3:])
                if message.author == self.client.user and marked:
                    return message.id
        except discord.HTTPException as error:
            if failures.is_temporary(error):
                raise
        return None

    async def is_gone(self, channel_id: int, message_id: int | None = None) -> bool:
        """Whether Discord says that the channel, or that message in it, has been deleted."""
        http = self.client.http
        try:
            await (
                http.get_message(channel_id, message_id)
                if message_id
                else http.get_channel(channel_id)
            )
        except discord.HTTPException as error:
            if failures.is_temporary(error):
                raise
            return isinstance(error, discord.NotFound)
        return False

    def _edit(self, channel_id: int, message_id: int, **changes: Any) -> Awaitable[object]:
        channel = self.client.get_partial_messageable(channel_id)
        nobody = discord.AllowedMentions.none()
        return channel.get_partial_message(message_id).edit(allowed_mentions=nobody, **changes)

    async def _drawn_or_as_text(
        self,
        channel_id: int,
        screen: Screen,
        words: Words,
        request: Callable[[Screen, list[Upload]], Awaitable[Answer]],
        asker: int | None = None,
    ) -> Answer:
        may_attach = self._may_attach(channel_id)
        screen, uploads = await to_discord.drawn(self._runtime, screen, words, may_attach, asker)
        try:
            return await request(screen, uploads)
        except discord.HTTPException as error:
            forbidden = error.code == failures.NO_PERMISSION
            if not uploads or not (forbidden or failures.plainer_may_pass(error)):
                raise
        reason = words("ui-no-attach" if forbidden else "ui-no-picture")
        return await request(to_discord.without_pictures(screen, reason), [])

    def _may_attach(self, channel_id: int) -> bool:
        """Whether the bot may attach files, as far as the cache knows."""
        channel = self.client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return True
        me: discord.Member | None = channel.guild.me
        try:
            return me is None or channel.permissions_for(me).attach_files
        except discord.ClientException:  # A thread whose parent is out of sight.
            return True


def _text_and_buttons(screen: Screen, words: Words) -> dict[str, Any]:
    text = split_from_the_end(linked(screen.text, words), MESSAGE_LIMIT)[-1]
    return {"content": text, "view": to_discord.view(screen)}


async def _worked(request: Awaitable[object]) -> bool:
    try:
        await request
    except discord.HTTPException as error:
        if failures.is_temporary(error) and error.code != _TOO_MANY_EDITS:
            raise
        return False
    return True
