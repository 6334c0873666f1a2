"""Answering an interaction: always privately, always in time, whatever the handler does."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, Final, TypeAlias

import discord
from discord import app_commands

from bot.runtime import Runtime
from bot.storage.errors import StorageUnavailable
from bot.storage.models.people import Person
from bot.tables.model.refusals import Refusal
from bot.ui import failures, to_discord
from bot.ui.interactions import panels
from bot.ui.interactions.request import NoGame, Request
from bot.ui.interactions.visitor import home_for
from bot.ui.screens.next_steps import refusal_screen
from bot.ui.screens.screen import MENU_LIMIT, MenuOption, Screen, paragraphs
from bot.ui.screens.widgets import with_home_button
from engine.model.errors import IllegalAction
from renderers.text.user_text import shortened

log = logging.getLogger(__name__)

Handler: TypeAlias = Callable[[Request], Awaitable[Screen]]
Completer: TypeAlias = Callable[[Request, str], Awaitable[Sequence[MenuOption]]]

_ANSWER_DIRECTLY_WITHIN: Final = 0.2
_ATTEMPTS: Final = 3
_ALREADY_ANSWERED: Final = 40060
_EXPIRED: Final = (10062, 10015, 50027, 10008)


_PRESSES_UNDER_WAY: Final[dict[tuple[int, str, str], asyncio.Task[Screen]]] = {}


_ANSWERING: Final[dict[asyncio.Task[Any], Runtime]] = {}


async def respond(runtime: Runtime, interaction: discord.Interaction, handler: Handler) -> None:
    task = asyncio.current_task()
    assert task
    _ANSWERING[task] = runtime
    try:
        with runtime.visits.answering(interaction.user.id):
            await _respond(Request(runtime, interaction, Person()), handler)
    finally:
        del _ANSWERING[task]


async def stop_answering(runtime: Runtime) -> None:
    """Drop the interactions under way, before the database and the connection that they use."""
    tasks = [task for task, owner in _ANSWERING.items() if owner is runtime]
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def _respond(request: Request, handler: Handler) -> None:
    runtime = request.runtime
    reply = _Reply(request)
    request.progress = reply.progress
    with _work_on(request, handler) as work:
        await asyncio.wait([work], timeout=_ANSWER_DIRECTLY_WITHIN)
        if not work.done():
            await reply.acknowledge()
        answer = await work
        screen, uploads = await reply.draw(_with_dm_notice(request, answer))
    if not await reply.send(screen, uploads):
        return
    if reply.is_private:
        panels.note_private_answer(request, reply.message_id, answer.panel_of)
    if request.learned:
        with suppress(StorageUnavailable):
            await runtime.store.people.remember(request.user_id, **request.learned)


@contextmanager
def _work_on(request: Request, handler: Handler) -> Iterator[asyncio.Task[Screen]]:
    """Start the handler. A press that repeats one not yet answered shares its work and answer."""
    data: dict[str, Any] = dict(request.interaction.data or {})
    pressed = str(data.get("custom_id", request.interaction.id))
    press = request.user_id, pressed, str(data.get("values"))
    if press in _PRESSES_UNDER_WAY:
        yield _PRESSES_UNDER_WAY[press]
        return
    _PRESSES_UNDER_WAY[press] = asyncio.create_task(_screen_for(request, handler))
    try:
        yield _PRESSES_UNDER_WAY[press]
    finally:
        _PRESSES_UNDER_WAY.pop(press).cancel()  # It has finished, unless the bot is stopping.


async def complete(
    runtime: Runtime, interaction: discord.Interaction, completer: Completer, typed: str
) -> list[app_commands.Choice[str]]:
    try:
        person = await runtime.store.people.find(interaction.user.id)
        options = await completer(Request(runtime, interaction, person or Person()), typed)
    except (Refusal, IllegalAction, StorageUnavailable):
        return []
    return [
        app_commands.Choice(name=shortened(option.label, 100), value=option.value)
        for option in options[:MENU_LIMIT]
    ]


async def _screen_for(request: Request, handler: Handler) -> Screen:
    cause: Refusal | IllegalAction
    try:
        await _recognise(request)
        return await _with_next_step(request, handler)
    except (Refusal, IllegalAction) as refusal:
        cause = refusal
    except StorageUnavailable as error:
        log.error("%s: the database is unavailable (%s)", request, error)
        cause = Refusal("not-stored")
    except failures.ANY as error:
        log.warning("%s: a request failed (%s)", request, failures.describe(error))
        reason = "discord-down" if failures.is_temporary(error) else "discord-refused"
        cause = Refusal(reason, code=str(failures.code_of(error)))
    except Exception:
        log.exception("%s: an interaction failed", request)
        cause = Refusal("bug")
    return refusal_screen(request.words, cause, request.game_id)


async def _with_next_step(request: Request, handler: Handler) -> Screen:
    """Run a handler, and leave nobody without a button to go on with."""
    try:
        screen = await handler(request)
    except NoGame as none:
        return await home_for(request, request.words(f"refusal-{none.reason}"))
    if any(screen.rows) or screen.file or screen.pictures:  # A press would replace the file.
        return screen
    return with_home_button(request.words, screen)


async def _recognise(request: Request) -> None:
    person = await request.runtime.store.people.find(request.user_id)
    if person is None:
        return
    request.person = person
    if person.locale != request.interaction.locale.value:
        request.learned["locale"] = request.interaction.locale.value
    if request.in_dm and person.dms_closed_at:
        request.learned["dms_closed_at"] = None


def _with_dm_notice(request: Request, screen: Screen) -> Screen:
    person = request.person
    if not person.dms_closed_at or person.told_dms_closed or request.in_dm:
        return screen
    if screen.placement == "unneeded":
        return screen
    request.learned["told_dms_closed"] = True
    return replace(screen, text=paragraphs(request.words("ui-dms-closed"), screen.text))


class _Reply:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._interaction = interaction = request.interaction
        self._pressed = interaction.message is not None
        self._on_private_message = bool(interaction.message and interaction.message.flags.ephemeral)
        self._acknowledged = self._shows_progress = False
        self._first_answer = asyncio.Lock()
        self.is_private = True
        """False after a bare acknowledgement of a public button: a follow-up might be public."""
        self.message_id: int | None = None
        """Of the interaction's own message, once the answer is in it."""

    async def acknowledge(self) -> None:
        # The first answer fixes who sees the rest, so a public button defers privately too.
        thinking = not self._on_private_message
        async with self._first_answer:
            with suppress(*failures.ANY):
                if not self._acknowledged:
                    await self._interaction.response.defer(ephemeral=thinking, thinking=thinking)
                    self._acknowledged = True

    async def progress(self, screen: Screen) -> None:
        """Show a screen until the handler's own takes its place."""
        await self.acknowledge()
        with suppress(*failures.ANY):
            await self._interaction.edit_original_response(**to_discord.reply(screen))
            self._shows_progress = True

    async def draw(self, screen: Screen) -> tuple[Screen, list[to_discord.Upload]]:
        request = self._request
        if screen.pictures or screen.file:
            await self.acknowledge()  # Drawing and a slow upload must not eat into the 3 seconds.
        return await to_discord.drawn(
            request.runtime, screen, request.words, request.may_attach, request.user_id
        )

    async def send(self, screen: Screen, uploads: list[to_discord.Upload]) -> bool:
        words = self._request.words
        for attempt in range(_ATTEMPTS):
            try:
                await self._send(screen, uploads)
                return True
            except failures.ANY as error:
                code, problem = failures.code_of(error), failures.describe(error)
                if failures.is_ban(error):
                    break
                if code == _ALREADY_ANSWERED:
                    self._acknowledged = True
                elif failures.is_temporary(error):
                    await asyncio.sleep(0.2 * attempt)
                elif uploads and code not in _EXPIRED:
                    screen, uploads = (
                        to_discord.without_pictures(screen, words("ui-no-picture")),
                        [],
                    )
                else:
                    break
        log.warning("%s: an answer was lost (%s)", self._request, problem)
        return False

    async def _send(self, screen: Screen, uploads: list[to_discord.Upload]) -> None:
        interaction = self._interaction
        message = to_discord.reply(screen)
        replaces = self._on_private_message and (screen.placement != "new" or self._shows_progress)
        if replaces or (self._acknowledged and not self._on_private_message):
            if screen.placement != "replace_text":
                message["attachments"] = to_discord.files(uploads)
            if self._acknowledged:
                self.message_id = (await interaction.edit_original_response(**message)).id
            else:
                await interaction.response.edit_message(**message)
                self.message_id = interaction.message.id if interaction.message else None
        elif self._acknowledged:
            await interaction.followup.send(
                files=to_discord.files(uploads), ephemeral=True, **message
            )
        elif self._pressed and screen.placement == "unneeded":
            await interaction.response.defer()
            self.is_private = False
        else:
            sent = await interaction.response.send_message(
                files=to_discord.files(uploads), ephemeral=True, **message
            )
            self.message_id = sent.message_id
