"""Answering an interaction: always privately, always in time, whatever the handler does."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, Final, TypeAlias

import discord
from discord import app_commands

from bot.runtime import Runtime
from bot.storage.errors import StorageUnavailable
from bot.storage.models.people import Person
from bot.tables.model.refusals import Refusal
from bot.ui import failures, to_discord
from bot.ui.interactions import last_panel, panels
from bot.ui.interactions.private_answer import PrivateAnswer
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
    runtime, answer = request.runtime, PrivateAnswer(request.interaction)
    request.progress = partial(_show_progress, answer)
    with _work_on(request, handler) as work:
        await asyncio.wait([work], timeout=_ANSWER_DIRECTLY_WITHIN)
        if not work.done():
            await answer.acknowledge()
        screen = _with_dm_notice(request, await work)
        if screen.pictures or screen.file:
            await answer.acknowledge()  # Drawing and a slow upload must not eat into the 3 seconds.
        shown, uploads = await to_discord.drawn(
            runtime, screen, request.words, request.may_attach, request.user_id
        )
    front = await last_panel.note(request, screen)
    if not await _send(request, answer, shown, uploads):
        return
    if front:
        front.note_arrival()
    panels.note_answer(request, answer, screen.panel_of)
    if request.learned:
        with suppress(StorageUnavailable):
            await runtime.store.people.remember(request.user_id, **request.learned)


@contextmanager
def _work_on(request: Request, handler: Handler) -> Iterator[asyncio.Task[Screen]]:
    """Start the handler. A press that repeats one not yet answered shares its work and answer."""
    data: dict[str, Any] = dict(request.interaction.data or {})
    pressed = request.pressed_button or str(request.interaction.id)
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
    request.learned["told_dms_closed"] = True
    return replace(screen, text=paragraphs(request.words("ui-dms-closed"), screen.text))


async def _show_progress(answer: PrivateAnswer, screen: Screen) -> None:
    with suppress(*failures.ANY):
        await answer.write(replace(screen, placement="replace_text"), [])


async def _send(
    request: Request, answer: PrivateAnswer, screen: Screen, uploads: list[to_discord.Upload]
) -> bool:
    """Write a screen, as text if its pictures are refused. Return whether it arrived."""
    try:
        await answer.write(screen, uploads)
    except failures.ANY as error:
        if uploads and not failures.is_temporary(error) and failures.code_of(error) not in _EXPIRED:
            text = to_discord.without_pictures(screen, request.words("ui-no-picture"))
            return await _send(request, answer, text, [])
        log.warning("%s: an answer was lost (%s)", request, failures.describe(error))
        return False
    return True
