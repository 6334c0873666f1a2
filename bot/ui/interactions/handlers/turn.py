"""Playing a turn. Slash commands and buttons meet in `perform`."""

from collections.abc import Callable
from typing import TypeAlias

from bot.tables.model.change import Change
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.operations import turns
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.request import Request
from bot.ui.routes.turn import DO, HINT, MENU, PLAY, TIPS_OFF
from bot.ui.screens.screen import Screen, lines
from bot.ui.screens.turn import panel
from bot.ui.screens.turn.choices import Choices
from bot.ui.screens.turn.controls import game_buttons
from bot.ui.screens.turn.keys import action_of, read_plan
from bot.ui.screens.wording import refusal_text, scene_of, status_line
from bot.workers import WorkerCrashed
from engine.computer import hint as find_hint
from engine.model.actions import Action
from engine.model.errors import IllegalAction
from engine.rules.events import apply_all_with_events
from engine.rules.view import view_of
from renderers.text.hints import hint_reason
from renderers.text.narration import narrate_own

Reader: TypeAlias = Callable[[Choices], str | Action]
"""Makes a key, or an action, of what was typed."""


class _OpenMenu(Exception):
    """The key leaves something to be chosen."""

    def __init__(self, name: str) -> None:
        self.name = name


@answers(PLAY)
async def play(request: Request, game_id: str) -> Screen:
    return panel.current(request, await request.watch(game_id))


async def refused(request: Request, game_id: str, refusal: Refusal | IllegalAction) -> Screen:
    """The reason, over a current panel."""
    if isinstance(refusal, Unloadable):
        raise refusal
    return panel.current(
        request, await request.watch(game_id), refusal_text(request.words, refusal)
    )


async def perform(
    request: Request, game_id: str, choice: str | Reader, revision: str | None = None
) -> Screen:
    try:
        async with request.tables.edit(game_id) as change:
            _check_turn(request, change.game, choice, revision)
            _carry_out(request, change, choice)
    except _OpenMenu as menu:
        return panel.turn_panel(request, change.game, menu=menu.name)
    except (Refusal, IllegalAction) as refusal:
        return await refused(request, game_id, refusal)
    game = change.game
    if game.waits_for == request.user_id:
        return panel.turn_panel(request, game)
    words = request.words
    text = lines(words("ui-turn-ended"), status_line(words, game, request.user_id))
    return Screen(text, [game_buttons(words, game_id) * game.table.open])


def _check_turn(request: Request, game: Game, choice: str | Reader, revision: str | None) -> None:
    try:
        turns.seat_to_play(game, request.user_id, revision)
    except Refusal as refusal:
        if choice == "undo" and refusal.reason == "not-your-turn":
            raise Refusal("turn-is-final") from None
        raise


def _carry_out(request: Request, change: Change, choice: str | Reader) -> None:
    if choice == "undo":
        turns.undo(change)
        return
    if choice == "end":
        turns.end(change, request.actor())
        return
    choices = Choices(request.words, change.game.draft().position)
    key = choice if isinstance(choice, str) else choice(choices)
    if not isinstance(key, str):
        turns.act(change, key)
    elif key in ("discard", "fulfil", "swap", "buy") or (
        key.startswith("pay-") and read_plan(key, choices.seat).waiting
    ):
        raise _OpenMenu(key)
    else:
        turns.act(change, action_of(key, choices.seat))


@answers(DO)
async def press(request: Request, game_id: str, revision: str, key: str) -> Screen:
    """A menu's values complete its key. ``own`` only tells two menus on one message apart."""
    parts = [key] if key not in ("", "own") else []
    return await perform(request, game_id, "-".join(parts + sorted(request.values)), revision)


@answers(MENU)
async def open_menu(request: Request, game_id: str, revision: str, name: str, page: str) -> Screen:
    game = await request.watch(game_id)
    try:
        turns.seat_to_play(game, request.user_id, revision)
        return panel.turn_panel(request, game, menu=name, page=int(page))
    except Refusal as refusal:
        return await refused(request, game_id, refusal)


@answers(HINT)
async def hint(request: Request, game_id: str) -> Screen:
    words, game = request.words, await request.watch(game_id)
    try:
        if not game.hints_allowed:
            raise Refusal("hints-off")
        seat = turns.seat_to_play(game, request.user_id)
        position = game.draft().position
        if game.draft().exhausted:
            raise Refusal("nothing-to-hint")
        view = view_of(position, seat)
        found = await request.runtime.thinker.run(find_hint, view, request.tables.chance.thought())
        thought_about, game = game.table.revision, await request.tables.load(game_id)
        turns.seat_to_play(game, request.user_id, thought_about)
    except WorkerCrashed:
        return await refused(request, game_id, Refusal("no-hint"))
    except Refusal as refusal:
        return await refused(request, game_id, refusal)
    _, events = apply_all_with_events(position, found.actions)
    steps = " ".join(narrate_own(scene_of(game, seat), words, events)) or words("ui-hint-end")
    advice = words("ui-hint-text", steps=steps, reason=hint_reason(words, found))
    return panel.turn_panel(request, game, advice=advice)


@answers(TIPS_OFF)
async def tips_off(request: Request, game_id: str) -> Screen:
    game = await request.watch(game_id)
    await request.runtime.store.people.remember(request.user_id, tips=False)
    request.person.tips = False
    return panel.current(request, game, request.words("ui-tips-are-off"))
