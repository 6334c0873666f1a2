"""Playing a turn, or planning the next. Slash commands and buttons meet in `perform`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final, TypeAlias

from bot.tables.model.change import Change
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.operations import plans, turns
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.request import Request
from bot.ui.routes.personal import OFFER_ZONES
from bot.ui.routes.turn import DO, LOOK, MENU, NEXT_GAME, PLAN, PLAY, TIPS_OFF
from bot.ui.screens.screen import Button, Screen, lines
from bot.ui.screens.turn import looks, panel
from bot.ui.screens.turn.choices import Choices
from bot.ui.screens.turn.menus import Question, meaning_of
from bot.ui.screens.turn.sitting import Sitting
from bot.ui.screens.turn.tips import tip_for
from bot.ui.screens.wording import refusal_text
from engine.model.actions import Action
from engine.model.errors import IllegalAction
from renderers.text import guide

Reader: TypeAlias = Callable[[Choices], str | Action]
"""Makes a key, or an action, of what was typed."""

_BACKLOG: Final = 40
"""Pictures waiting to be drawn: about a quarter of a second's work."""


def promptly(request: Request, screen: Screen) -> Screen:
    """The text is enough to play by, so in a rush the panel's picture gives way to the boards."""
    if screen.without_pictures and request.runtime.painter.jobs >= _BACKLOG:
        return screen.without_pictures("")
    return screen


def sitting_of(request: Request, game: Game, revision: str | None = None) -> Sitting:
    """A button's revision says whether it is a plan's. A command plans once /plan has been used."""
    seat = turns.seat_in_play(game, request.user_id)
    if revision is not None:
        planning = revision.startswith("0.")
    else:
        planning = seat != game.to_move and game.table.seats[seat].plan.opened
    (plans.seat_to_plan if planning else turns.seat_to_play)(game, request.user_id, revision)
    return Sitting(request, game, seat, planning)


@answers(PLAY)
async def play(request: Request, game_id: str) -> Screen:
    return promptly(request, panel.current(request, await request.watch(game_id)))


@answers(PLAN)
async def plan(request: Request, game_id: str) -> Screen:
    try:
        async with request.tables.edit(game_id) as change:
            seat = plans.seat_to_plan(change.game, request.user_id)
            plans.begin(change, seat)
    except Refusal as refusal:
        return await refused(request, game_id, refusal)
    return promptly(request, panel.turn_panel(Sitting(request, change.game, seat, planning=True)))


@answers(NEXT_GAME)
async def next_game(request: Request) -> Screen:
    if not (waiting := await _waiting(request)):
        return Screen(request.words("ui-no-next-game"))
    return promptly(request, panel.current(request, waiting[0]))


async def _waiting(request: Request, besides: str = "") -> list[Game]:
    """The games that wait for this person, the most pressing first."""
    listed = await request.runtime.store.games.open_of_person(request.user_id)
    if all(summary.id == besides for summary in listed):
        return []
    games = await request.tables.of_person(request.user_id)
    return [game for game in games if game.waits_for == request.user_id]


async def refused(
    request: Request, game_id: str, refusal: Refusal | IllegalAction, planning: bool = False
) -> Screen:
    """The reason, over a current panel."""
    if isinstance(refusal, Unloadable):
        raise refusal
    game, notice = await request.watch(game_id), refusal_text(request.words, refusal)
    if isinstance(refusal, Refusal) and refusal.reason == "computer-has-seat":
        return panel.current(request, game)
    return promptly(request, _panel(request, game, planning, notice))


def _panel(request: Request, game: Game, planning: bool, notice: str | None = None) -> Screen:
    if sitting := planning and _planner(request, game):
        return panel.turn_panel(sitting, notice)
    return panel.current(request, game, notice)


def _planner(request: Request, game: Game) -> Sitting | None:
    try:
        return Sitting(request, game, plans.seat_to_plan(game, request.user_id), planning=True)
    except Refusal:
        return None


async def perform(
    request: Request, game_id: str, choice: str | Reader, revision: str | None = None, page: int = 0
) -> Screen:
    planning = bool(revision and revision.startswith("0."))
    try:
        async with request.tables.edit(game_id) as change:
            sitting = _sitting_for(request, change.game, choice, revision)
            planning = sitting.planning
            if isinstance(choice, str) and choice in ("undo", "end", "withdraw"):
                outcome = _conclude(request, change, sitting, choice)
            elif question := _act(request, change, sitting, choice, pressed=revision is not None):
                return panel.menu_panel(sitting, question, page)
            else:
                outcome = ""
    except (Refusal, IllegalAction) as refusal:
        return await refused(request, game_id, refusal, planning)
    game = change.game
    if outcome == "ui-plan-look-again":
        return promptly(request, _panel(request, game, planning, request.words(outcome)))
    if not outcome or game.waits_for == request.user_id:
        return promptly(request, _panel(request, game, planning))
    waiting = len(await _waiting(request, besides=game_id))
    return _with_offers(
        request, game, panel.afterwards(request, game, request.words(outcome), waiting)
    )


def _sitting_for(
    request: Request, game: Game, choice: str | Reader, revision: str | None
) -> Sitting:
    try:
        return sitting_of(request, game, revision)
    except Refusal as refusal:
        if choice == "undo" and refusal.reason == "not-your-turn":
            raise Refusal("turn-is-final") from None
        raise


def _conclude(request: Request, change: Change, sitting: Sitting, key: str) -> str:
    """The message that says what came of it, if the panel itself does not."""
    match key, sitting.planning:
        case "undo", False:
            turns.undo(change)
        case "undo", True:
            plans.undo(change, sitting.seat)
        case "end", False:
            turns.end(change, request.actor())
            return "ui-turn-ended"
        case "end", True:
            return "ui-plan-saved" if plans.arm(change, sitting.seat) else "ui-plan-look-again"
        case "withdraw", True:
            plans.withdraw(change, sitting.seat)
            return "ui-plan-withdrawn"
        case _:
            raise Refusal("unknown-choice")
    return ""


def _act(
    request: Request, change: Change, sitting: Sitting, choice: str | Reader, pressed: bool
) -> Question | None:
    choices, person = sitting.choices, request.person
    key = choice if isinstance(choice, str) else choice(choices)
    meant = meaning_of(key, choices) if isinstance(key, str) else key
    if isinstance(meant, Question):
        return meant
    if sitting.planning:
        plans.act(change, sitting.seat, meant)
        return None
    turns.act(change, meant)
    # A turn's first command can be typed without any panel having been seen.
    if (pressed or sitting.draft.actions) and (tip := tip_for(person, choices)):
        request.learned["tips_seen"] = person.tips_seen = [*person.tips_seen, tip]
    return None


def _with_offers(request: Request, game: Game, screen: Screen) -> Screen:
    """Settings are offered between turns, when nothing else asks for attention."""
    words, person, text, offers = request.words, request.person, screen.text, []
    if person.zone is None and not person.offered_zone:
        request.learned["offered_zone"] = True
        text = lines(text, f"-# {words('ui-offer-zone')}")
        offers.append(Button(words("ui-set-zone"), OFFER_ZONES(), emoji="🌙"))
    if person.tips and person.tips_seen and not person.has_finished_a_game and game.table.open:
        offers.append(Button(words("ui-tips-off"), TIPS_OFF(game.table.id)))
    return replace(screen, text=text, rows=[*screen.rows, offers])


@answers(DO)
async def press(request: Request, game_id: str, revision: str, key: str) -> Screen:
    """A menu's values complete its key. ``own`` only tells two menus on one message apart."""
    parts = [key] if key not in ("", "own") else []
    return await perform(request, game_id, "-".join(parts + sorted(request.values)), revision)


@answers(MENU)
async def open_menu(request: Request, game_id: str, revision: str, name: str, page: str) -> Screen:
    return await perform(request, game_id, name, revision, int(page))


@answers(LOOK)
async def look(request: Request, game_id: str, during: str, at: str) -> Screen:
    game = await request.watch(game_id)
    try:
        sitting = Sitting(request, game, turns.seat_in_play(game, request.user_id))
    except Refusal:
        return panel.current(request, game)
    if during == "plan":
        sitting = _planner(request, game) or sitting
    if at == "rules":
        topic = next((each for each in request.values if each in guide.TOPICS), guide.TOPICS[0])
        return looks.rules(sitting, topic)
    return looks.board(sitting) if at == "board" else looks.latest_turns(sitting)


@answers(TIPS_OFF)
async def tips_off(request: Request, game_id: str) -> Screen:
    game = await request.watch(game_id)
    await request.runtime.store.people.remember(request.user_id, tips=False)
    request.person.tips = False
    return panel.current(request, game, request.words("ui-tips-are-off"))
