"""Sending one screen to one channel, through whatever Discord or the network does."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final, TypeVar

import discord

from bot.ui import to_discord
from bot.ui.command_mentions import linked
from bot.ui.screens.screen import MESSAGE_LIMIT, Screen, split_from_the_end
from bot.workers import Workers
from renderers.text.words import Words

Answer = TypeVar("Answer")

NO_PERMISSION: Final = 50013
_UPLOAD_REFUSED: Final = (40005, 400001)
_SEND_WITHIN: Final = 60


class Sender:
    def __init__(self, client: discord.Client, painter: Workers, requests_per_second: int) -> None:
        self._client = client
        self._painter = painter
        self._sent: deque[float] = deque(maxlen=requests_per_second)

    async def paced(self, request: Callable[[], Awaitable[Answer]]) -> Answer:
        """Keeps under the global rate limit, which discord.py only learns of by breaking it."""
        now = asyncio.get_running_loop().time()
        slot = max(now, self._sent[0] + 1) if len(self._sent) == self._sent.maxlen else now
        self._sent.append(slot)
        await asyncio.sleep(slot - now)
        async with asyncio.timeout(_SEND_WITHIN):
            return await request()

    def _may_attach(self, channel_id: int) -> bool:
        """As far as the cache knows. Archived threads and DMs are not in it."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return True
        me: discord.Member | None = channel.guild.me
        try:
            return me is None or channel.permissions_for(me).attach_files
        except discord.ClientException:  # A thread whose parent is out of sight.
            return True

    async def send(self, channel_id: int, screen: Screen, words: Words, nonce: str) -> int:
        """Returns the last message's id. A refused upload is replaced by the text form."""
        screen, uploads = await to_discord.drawn(
            self._painter, screen, words, self._may_attach(channel_id)
        )
        try:
            return await self._send(channel_id, screen, uploads, nonce)
        except discord.HTTPException as error:
            refused = error.code in (NO_PERMISSION, *_UPLOAD_REFUSED) or error.status == 413
            if not uploads or not refused:
                raise
            reason = words("ui-no-attach" if error.code == NO_PERMISSION else "ui-no-picture")
        return await self._send(channel_id, to_discord.without_pictures(screen, reason), [], nonce)

    async def _send(
        self, channel_id: int, screen: Screen, uploads: list[to_discord.Upload], nonce: str
    ) -> int:
        channel = self._client.get_partial_messageable(channel_id)
        *openings, last = split_from_the_end(linked(screen.text), MESSAGE_LIMIT)
        for number, text in enumerate(openings):
            await self.paced(partial(channel.send, text, nonce=f"{nonce}-{number}", silent=True))
        message = await self.paced(
            lambda: channel.send(
                last,
                files=to_discord.files(uploads),
                view=to_discord.view(screen),
                allowed_mentions=to_discord.mentions(screen),
                silent=screen.silent,
                nonce=nonce,
            )
        )
        return message.id

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> bool:
        """False if that message can no longer be edited: it is gone, too old, or archived."""
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            await self.paced(
                lambda: message.edit(content=linked(screen.text), view=to_discord.view(screen))
            )
        except discord.HTTPException as error:
            if to_discord.is_temporary(error) and error.code != 30046:
                raise
            return False
        return True

    async def already_posted(self, channel_id: int, last_line: str) -> bool:
        """For when Discord may have forgotten the nonce. False if the history cannot be read."""

        async def look() -> bool:
            channel = self._client.get_partial_messageable(channel_id)
            async for message in channel.history(limit=50):
                if message.author == self._client.user and message.content.endswith(last_line):
                    return True
            return False

        try:
            return await self.paced(look)
        except discord.HTTPException as error:
            if to_discord.is_temporary(error):
                raise
            return False

    async def open_dm(self, user_id: int) -> int:
        return (await self.paced(lambda: self._client.create_dm(discord.Object(user_id)))).id
