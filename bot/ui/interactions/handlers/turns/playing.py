"""Playing a turn, or planning the next. Slash commands and buttons meet in `perform`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final, TypeAlias

from bot.options.declarations import TIPS
from bot.storage.models.plans import StoppedPlan, is_plan_revision
from bot.tables.model.change import Change
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.operations import plans, turns
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import game_here, slash
from bot.ui.routes.people import OFFER_ZONES
from bot.ui.routes.turns import DO, LOOK, MENU, NEXT_GAME, PLAN, PLAY, TIPS_OFF
from bot.ui.screens import views
from bot.ui.screens.screen import Button, Screen, lines
from bot.ui.screens.turns import panel, progress, side_views
from bot.ui.screens.turns.choices import Choices
from bot.ui.screens.turns.context import PanelContext
from bot.ui.screens.turns.controls import play_button
from bot.ui.screens.turns.menus import Question, chosen_key, meaning_of
from bot.ui.screens.turns.tips import tip_for
from bot.ui.screens.wording import refusal_text
from engine.model.actions import Action
from engine.model.errors import IllegalAction
from renderers.text import guide

Reader: TypeAlias = Callable[[Choices], str | Action]
"""Makes a key, or an action, of what was typed."""

_SIDE_VIEWS: Final = {
    "board": side_views.board,
    "rivals": side_views.rivals,
    "more": side_views.more,
}
_LONGEST_RUN: Final = 120
"""Seconds for which a panel waits for computer merchants. After that it offers Play."""


def context_of(request: Request, game: Game, revision: str | None = None) -> PanelContext:
    """Return the turn or plan that a request is for. A command plans once /plan has been used."""
    seat = turns.seat_in_play(game, request.user_id)
    if revision is not None:
        planning = is_plan_revision(revision)
    else:
        planning = seat != game.to_move and game.table.seats[seat].plan.opened
    (plans.seat_to_plan if planning else turns.seat_to_play)(game, request.user_id, revision)
    return PanelContext(request, game, seat, planning)


@slash("play", game_here())
@answers(PLAY)
async def play(request: Request, game_id: str) -> Screen:
    game = await request.load_visible(game_id)
    if game.table.solo:
        return await _after_the_computers(request, game)
    return panel.current(request, await _noting_return(request, game))


async def _noting_return(request: Request, game: Game) -> Game:
    """Start a clock that has been waiting for this person, since they now know that it runs."""
    index = game.table.seat_of(request.user_id)
    if index is None or game.table.status != "playing" or game.expected_at(index) <= game.now:
        return game
    async with request.tables.edit(game.table.id) as change:
        if not change.table.stopped and not change.table.turn.clock.on_holiday:
            change.note_presence(index)
    return change.game


async def _after_the_computers(request: Request, game: Game) -> Screen:
    """Show a solo game's next turn, or its results, once its computer merchants have played."""
    words, game_id = request.words, game.table.id
    if game.computer_level:
        thinking = Screen(words("ui-computers-think"), [[play_button(words, game_id)]])
        async with request.saying_if_slow(thinking):
            await request.runtime.computers.until_played(game_id, _LONGEST_RUN)
        game = await request.tables.load(game_id)
    if game.table.status == "finished":
        return views.board(words, await request.tables.load(game_id, full_history=True), "")
    return panel.current(request, game)


async def _game_to_plan(request: Request) -> str:
    return await request.game_here(
        prefer=lambda game: game.to_move is not None and game.waits_for != request.user_id
    )


@slash("plan", _game_to_plan)
@answers(PLAN)
async def plan(request: Request, game_id: str) -> Screen:
    try:
        async with request.tables.edit(game_id) as change:
            seat = plans.seat_to_plan(change.game, request.user_id)
            plans.begin(change, seat)
    except Refusal as refusal:
        return await refused(request, game_id, refusal)
    return panel.turn_panel(PanelContext(request, change.game, seat, planning=True))


@answers(NEXT_GAME)
async def next_game(request: Request) -> Screen:
    if not (waiting := await _waiting(request)):
        return Screen(request.words("ui-no-next-game"))
    request.game_id = waiting[0].table.id
    return panel.current(request, waiting[0])


async def _waiting(request: Request, besides: str = "") -> list[Game]:
    """The games that wait for this person, the most pressing first."""
    listed = await request.runtime.store.games.open_of_person(request.user_id, solo=False)
    if all(summary.id == besides for summary in listed):
        return []
    games = await request.tables.of_person(request.user_id, solo=False)
    return [game for game in games if game.waits_for == request.user_id]


async def refused(
    request: Request, game_id: str, refusal: Refusal | IllegalAction, planning: bool = False
) -> Screen:
    """Show a refusal's reason over a current panel."""
    if isinstance(refusal, Unloadable):
        raise refusal
    game, notice = await request.load_visible(game_id), refusal_text(request.words, refusal)
    if isinstance(refusal, Refusal) and refusal.reason == "computer-has-seat":
        return panel.current(request, game)
    has_played = isinstance(refusal, Refusal) and refusal.reason == "plan-played"
    return _panel(request, game, planning and not has_played, notice)


def _panel(request: Request, game: Game, planning: bool, notice: str | None = None) -> Screen:
    if context := planning and _plan_context(request, game):
        return panel.turn_panel(context, notice)
    return panel.current(request, game, notice)


def _plan_context(request: Request, game: Game) -> PanelContext | None:
    try:
        return PanelContext(request, game, plans.seat_to_plan(game, request.user_id), planning=True)
    except Refusal:
        return None


async def perform(
    request: Request, game_id: str, choice: str | Reader, revision: str | None = None, page: int = 0
) -> Screen:
    planning = is_plan_revision(revision)
    try:
        async with request.tables.edit(game_id) as change:
            context = _context_for(request, change.game, choice, revision)
            planning = context.planning
            changes = change.game.plan_changes(context.seat) if planning else StoppedPlan()
            if isinstance(choice, str) and choice in ("undo", "end", "withdraw", "hint"):
                outcome = _conclude(request, change, context, choice)
            elif question := _act(request, change, context, choice, revision):
                return panel.menu_panel(context, question, page)
            else:
                outcome = ""
    except (Refusal, IllegalAction) as refusal:
        return await refused(request, game_id, refusal, planning)
    game = change.game
    if outcome == "ui-plan-look-again":
        why = progress.what_changed(request.words, game, changes)
        notice = f"📝 {why} {request.words(outcome)}"
        return _panel(request, game, planning, notice)
    if not outcome or game.waits_for == request.user_id:
        return _panel(request, game, planning)
    if game.table.solo:
        return await _after_the_computers(request, game)
    waiting = len(await _waiting(request, besides=game_id))
    return _with_offers(
        request, game, panel.afterwards(request, game, request.words(outcome), waiting)
    )


def _context_for(
    request: Request, game: Game, choice: str | Reader, revision: str | None
) -> PanelContext:
    try:
        return context_of(request, game, revision)
    except Refusal as refusal:
        if choice == "undo" and refusal.reason == "not-your-turn":
            raise Refusal("turn-is-final") from None
        raise


def _conclude(request: Request, change: Change, context: PanelContext, key: str) -> str:
    """Undo, end, withdraw or load a hint. Return the message, if the panel does not say it."""
    match key, context.planning:
        case "undo", False:
            turns.undo(change)
        case "undo", True:
            plans.undo(change, context.seat)
        case "hint", False:
            _note_tip_seen(request, context)
            turns.load_hint(change)
        case "end", False:
            turns.end(change, request.actor())
            return "ui-turn-ended"
        case "end", True:
            return "ui-plan-saved" if plans.arm(change, context.seat) else "ui-plan-look-again"
        case "withdraw", True:
            plans.withdraw(change, context.seat)
            return "ui-plan-withdrawn"
        case _:
            raise Refusal("unknown-choice")
    return ""


def _act(
    request: Request,
    change: Change,
    context: PanelContext,
    choice: str | Reader,
    revision: str | None,
) -> Question | None:
    choices = context.choices
    key = choice if isinstance(choice, str) else choice(choices)
    names_a_slot = isinstance(key, str) and key.startswith(("buy", "swap"))
    if context.planning and names_a_slot and revision not in (None, context.revision):
        raise Refusal("market-changed")
    meant = meaning_of(key, choices) if isinstance(key, str) else key
    if isinstance(meant, Question):
        return meant
    if context.planning:
        plans.act(change, context.seat, meant)
        return None
    turns.act(change, meant)
    # A turn's first command can be typed without any panel having been seen.
    if revision or context.draft.actions:
        _note_tip_seen(request, context)
    return None


def _note_tip_seen(request: Request, context: PanelContext) -> None:
    person = request.person
    if tip := tip_for(person, context.choices):
        request.learned["tips_seen"] = person.tips_seen = [*person.tips_seen, tip]


def _with_offers(request: Request, game: Game, screen: Screen) -> Screen:
    """Offer settings. That is done between turns, when nothing else asks for attention."""
    words, person, text, offers = request.words, request.person, screen.text, []
    if person.zone is None and not person.offered_zone:
        request.learned["offered_zone"] = True
        text = lines(text, f"-# {words('ui-offer-zone')}")
        offers.append(Button(words("ui-set-zone"), OFFER_ZONES(), emoji="🌙"))
    if person[TIPS] and person.tips_seen and not person.has_finished_a_game and game.table.open:
        offers.append(Button(words("ui-tips-off"), TIPS_OFF(game.table.id)))
    return replace(screen, text=text, rows=[*screen.rows, offers])


@answers(DO)
async def press(request: Request, game_id: str, revision: str, key: str) -> Screen:
    return await perform(request, game_id, chosen_key(key, request.values), revision)


@answers(MENU)
async def open_menu(request: Request, game_id: str, revision: str, name: str, page: str) -> Screen:
    return await perform(request, game_id, name, revision, int(page))


@answers(LOOK)
async def look(request: Request, game_id: str, during: str, at: str) -> Screen:
    game = await request.load_visible(game_id)
    try:
        context = PanelContext(request, game, turns.seat_in_play(game, request.user_id))
    except Refusal:
        return panel.current(request, game)
    if during == "plan":
        context = _plan_context(request, game) or context
    if at == "rules":
        topic = next((each for each in request.values if each in guide.TOPICS), guide.TOPICS[0])
        view = side_views.rules(context, topic)
    else:
        view = _SIDE_VIEWS[at](context)
    return replace(view, panel_of=game_id)


@answers(TIPS_OFF)
async def tips_off(request: Request, game_id: str) -> Screen:
    game = await request.load_visible(game_id)
    await request.runtime.store.people.remember(request.user_id, tips=False)
    request.person = request.person.changed(tips=False)
    return panel.current(request, game, request.words("ui-tips-are-off"))
