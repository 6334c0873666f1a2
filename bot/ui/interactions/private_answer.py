"""The only code that writes to an interaction, so that whatever is written there is private.

Every first answer made here is private, and nothing follows one until Discord is known to have it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, Final, Literal, TypeVar

import discord

from bot.ui import failures, to_discord
from bot.ui.screens.screen import Screen
from bot.ui.to_discord import Upload
from renderers.text.words import words_in

Result = TypeVar("Result")

_ATTEMPTS: Final = 3
_ALREADY_ANSWERED: Final = 40060


class FateUnknown(ConnectionError):
    """The interaction may have a first answer that is not ours, so nothing more may be written."""


class PrivateAnswer:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._on_private_message = bool(interaction.message and interaction.message.flags.ephemeral)
        self._picker = words_in(interaction.locale.value)
        self._first_answer: Literal["unsent", "unknown", "taken"] = "unsent"
        self._one_at_a_time = asyncio.Lock()
        self._written = False
        self.message_id: int | None = None
        """Of the interaction's own message, once something is written in it."""

    async def acknowledge(self) -> None:
        """Ask for more time. A failure shows when something is written."""
        with suppress(*failures.ANY):
            await self._require_first_answer()

    async def write(self, screen: Screen, uploads: list[Upload]) -> None:
        """Show a screen in place of what was written before, or as its `placement` asks."""
        interaction, message = self._interaction, to_discord.reply(screen, self._picker)
        in_place = self._on_private_message and (screen.placement != "new" or self._written)
        # An edit that does not list a message's pictures may lose them.
        pressed = interaction.message if in_place and screen.placement == "replace_text" else None
        kept: Any = pressed.attachments if pressed else []
        replacement = message | {"attachments": kept}
        if self._first_answer == "unsent" and not uploads:
            if in_place:
                await self._answer_first(partial(interaction.response.edit_message, **replacement))
                self.message_id = interaction.message.id if interaction.message else None
            else:
                send = partial(interaction.response.send_message, ephemeral=True, **message)
                sent = await self._answer_first(send)
                self.message_id = sent.message_id if sent else None
        elif in_place or not self._on_private_message:
            await self._require_first_answer()
            self.message_id = (await _retried(partial(self._edit, replacement, uploads))).id
        else:
            await _retried(partial(self.follow_up, screen, uploads))
        self._written = True

    async def follow_up(self, screen: Screen, uploads: list[Upload]) -> discord.WebhookMessage:
        """Send one more private message."""
        await self._require_first_answer()
        return await self._interaction.followup.send(
            files=to_discord.files(uploads),
            ephemeral=True,
            wait=True,
            **to_discord.reply(screen, self._picker),
        )

    async def shrink(self, line: str) -> None:
        """Leave only a line. Deleting it would put a note of that above each follow-up."""
        await self._require_first_answer()
        await self._interaction.edit_original_response(content=line, attachments=[], view=None)

    async def _edit(self, message: dict[str, Any], uploads: list[Upload]) -> discord.Message:
        if uploads:
            message = message | {"attachments": to_discord.files(uploads)}
        return await self._interaction.edit_original_response(**message)

    async def _require_first_answer(self) -> None:
        # Without `thinking`, a public button's own message would be what later edits change.
        thinking = not self._on_private_message
        defer = partial(self._interaction.response.defer, ephemeral=thinking, thinking=thinking)
        await self._answer_first(defer)

    async def _answer_first(
        self, send: Callable[[], Awaitable[discord.InteractionCallbackResponse | None]]
    ) -> discord.InteractionCallbackResponse | None:
        """Send a first answer, unless there is one. Raise unless Discord then surely has ours."""
        may_have_arrived = False

        async def attempt() -> discord.InteractionCallbackResponse | None:
            nonlocal may_have_arrived
            try:
                return await send()
            except failures.ANY as error:
                # Its reply was lost, and Discord's refusal of the repeat shows that it arrived.
                if may_have_arrived and failures.code_of(error) == _ALREADY_ANSWERED:
                    return None
                may_have_arrived = True
                raise

        async with self._one_at_a_time:
            if self._first_answer == "unknown":
                raise FateUnknown
            if self._first_answer == "taken":
                return None
            self._first_answer = "unknown"
            response = await _retried(attempt)
            self._first_answer = "taken"
            return response


async def _retried(request: Callable[[], Awaitable[Result]]) -> Result:
    for attempt in range(_ATTEMPTS - 1):
        try:
            return await request()
        except failures.ANY as error:
            hopeless = isinstance(error, FateUnknown) or failures.is_ban(error)
            if hopeless or not failures.is_temporary(error):
                raise
        await asyncio.sleep(0.2 * attempt)
    return await request()
