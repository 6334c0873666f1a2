"""The daily puzzle on the real panel, its board, its answer, and the result that is shared."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.options.declarations import TEXT_PANEL
from bot.puzzles.days import level_of, puzzle_of, start_of
from bot.puzzles.streaks import streak_on
from bot.storage.stores.puzzles import Attempt
from bot.tables.model.history import parse_turn
from bot.tables.model.limits import DAY
from bot.ui.routes.puzzles import PUZZLE_BOARD, SHARE_PUZZLE
from bot.ui.screens import views
from bot.ui.screens.exercises import ExerciseContext, exercise_panel
from bot.ui.screens.screen import Button, Screen, lines, only_if, paged, split_text
from bot.ui.screens.turns import progress
from bot.ui.screens.turns.in_words import full_text
from bot.ui.screens.turns.panel import pictured
from bot.ui.screens.widgets import home_button, puzzle_button
from bot.ui.screens.wording import mention, moment
from engine.formats.notation import NotationError
from engine.model.actions import Action
from engine.model.errors import IllegalAction
from engine.puzzles.model import Puzzle
from engine.puzzles.turns import after
from renderers.text.board_text import board_text
from renderers.text.reasons import reason_text
from renderers.text.review import deeds_text
from renderers.text.words import Words


def _board_button(context: ExerciseContext) -> Button:
    return Button(context.words("ui-look-board"), PUZZLE_BOARD(context.name, context.keys))


def puzzle_panel(context: ExerciseContext, notice: str = "") -> Screen:
    words = context.words
    goal = words("ui-puzzle-goal", level=level_of(int(context.name)))
    done = progress.done_in_brief(context, only_last=False)
    small = [context.label, *only_if(not (done or notice), words("ui-puzzle-one-try"))]
    text = lines(progress.standing(context), notice, f"-# {' · '.join(small)}")
    return exercise_panel(context, goal, text, _board_button(context), done)


def board(context: ExerciseContext, page: int | None) -> Screen:
    """Show what the panel leaves out: the far markets and the rivals' tiles. A page is in words."""
    words, scene = context.words, context.scene
    back = Button(words("ui-back"), context.back, "primary")
    page_id = partial(PUZZLE_BOARD, context.name, context.keys)

    def in_words(reason: str) -> Screen:
        pages = split_text(lines(reason, board_text(scene, words)))
        (shown,), page_buttons = paged(words, pages, 1, page or 0, page_id)
        return Screen(shown, [page_buttons, [back]])

    if page is not None or context.viewer.person[TEXT_PANEL]:
        return in_words("")
    rows = [[back, Button(words("ui-as-text"), page_id(0))]]
    picture = views.board_picture(words, context.game, scene)
    return Screen(words("ui-puzzle-board"), rows, [picture], in_words)


def answer(
    context: ExerciseContext,
    attempts: Mapping[int, Attempt],
    notice: str,
    today: int,
    *,
    in_dm: bool,
) -> Screen:
    """Show the verdict, the answer and why, over the position as it was before the turn."""
    words, scene, day = context.words, context.scene, int(context.name)
    puzzle, attempt = puzzle_of(day), attempts[day]
    lost = 0 if attempt.solved else streak_on(day - 1 - attempt.days_lost, attempts)
    turns = _compared(puzzle, attempt)
    better, worse = turns.values()
    told = [
        words(f"ui-puzzle-turn.{label}", turn=deeds_text(scene, words, turn))
        for label, turn in turns.items()
    ]
    footer = only_if(day == today, _next_puzzle(words, day, context.viewer.person.zone))
    footer += only_if(in_dm and not attempt.shared, words("ui-puzzle-share-elsewhere"))
    text = lines(
        words("ui-puzzle-missed.streak", n=lost) if lost else _verdict(words, day, attempts),
        *told,
        f"💡 {reason_text(words, scene.view, worse, better)}",
        words("ui-puzzle-denies") if _denies_more(puzzle, better, worse) else None,
        notice,
        f"-# {' · '.join([context.label, *only_if(not notice, *footer)])}",
    )
    share = Button(words("ui-share"), SHARE_PUZZLE(day), "primary", enabled=not attempt.shared)
    rows = [
        only_if(day != today, puzzle_button(words)),
        [*only_if(not in_dm, share), _board_button(context), home_button(words)],
    ]

    def in_words(reason: str) -> Screen:
        return Screen(full_text(context, "", text, reason and f"-# {reason}"), rows)

    return replace(pictured(context, text, rows, in_words), finished=True)


def _next_puzzle(words: Words, day: int, zone: str | None) -> str:
    return words("ui-puzzle-next", when=moment(start_of(day + 1, zone)))


def tried_before_erasure(words: Words, day: int, zone: str | None) -> Screen:
    return Screen(lines(words("ui-puzzle-tried-before-erasure"), _next_puzzle(words, day, zone)))


def _compared(puzzle: Puzzle, attempt: Attempt) -> dict[str, Sequence[Action]]:
    """Return a turn that passes and then one that does not, each by its label."""
    # A stored turn does not fit if an upgrade has changed the day's puzzle since.
    with suppress(IllegalAction, NotationError):
        own = parse_turn(attempt.turn)
        if puzzle.solved_by(own):
            return {"yours": own, "tempting": puzzle.tempting}
        return {"best": puzzle.answers[0], "yours": own}
    return {"best": puzzle.answers[0], "tempting": puzzle.tempting}


def _denies_more(puzzle: Puzzle, better: Sequence[Action], worse: Sequence[Action]) -> bool:
    """The explainer sees only the mover's gain, and half of a denial's worth is a rival's loss."""
    markets = (after(puzzle.position, turn).markets for turn in (better, worse))
    return puzzle.theme == "denial" and any(
        Counter(filter(None, left)) - Counter(taken) for taken, left in zip(*markets, strict=True)
    )


def _verdict(words: Words, day: int, attempts: Mapping[int, Attempt]) -> str:
    streak = streak_on(day, attempts)
    return words("ui-puzzle-solved", n=streak) if streak else words("ui-puzzle-missed")


def shared(words: Words, user_id: int, day: int, attempts: Mapping[int, Attempt]) -> Screen:
    noon = day * DAY + DAY // 2  # Its date is the same in nearly every reader's time zone.
    heading = words("post-puzzle", date=moment(noon, "D"), level=level_of(day))
    text = lines(heading, f"{mention(user_id)}: {_verdict(words, day, attempts)}")
    return Screen(text, [[puzzle_button(words)]], silent=True)
