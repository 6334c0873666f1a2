"""A puzzle on the real panel, its answer, and the daily result that is shared."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.puzzles import practice
from bot.puzzles.days import level_of, puzzle_of, start_of
from bot.puzzles.streaks import streak_on
from bot.storage.stores.puzzles import Attempt
from bot.tables.model.history import parse_turn
from bot.tables.model.limits import DAY
from bot.ui.routes.puzzles import ANOTHER_PUZZLE, PANEL, SHARE_PUZZLE
from bot.ui.screens.exercises import ExerciseContext, board_button, exercise_panel
from bot.ui.screens.screen import Button, Row, Screen, lines, only_if
from bot.ui.screens.turns import progress
from bot.ui.screens.turns.choices import steps_text
from bot.ui.screens.turns.in_words import full_text
from bot.ui.screens.turns.panel import pictured
from bot.ui.screens.widgets import home_button, puzzle_button
from bot.ui.screens.wording import mention, moment
from engine.explaining.model import Reason
from engine.formats.notation import NotationError
from engine.model.actions import Action
from engine.model.errors import IllegalAction
from engine.puzzles.model import Puzzle
from renderers.text.reasons import reason_text
from renderers.text.review import deeds_text
from renderers.text.words import Words

Compared = dict[str, Sequence[Action]]


def puzzle_panel(context: ExerciseContext, notice: str = "") -> Screen:
    words, number = context.words, int(context.name)
    level = level_of(number) if context.routes is PANEL else practice.level_of(number)
    goal = words("ui-puzzle-goal", level=level)
    done = progress.done_in_brief(context, only_last=False)
    small = [context.label, *only_if(not (done or notice), words("ui-puzzle-one-try"))]
    text = lines(progress.standing(context), notice, f"-# {' · '.join(small)}")
    return exercise_panel(context, goal, text, [board_button(context)], done)


def answer(
    context: ExerciseContext,
    attempts: Mapping[int, Attempt],
    reason: Reason | None,
    notice: str,
    today: int,
    *,
    in_dm: bool,
) -> Screen:
    """Show the verdict on the daily puzzle, its answer and why."""
    words, day = context.words, int(context.name)
    attempt = attempts[day]
    lost = 0 if attempt.solved else streak_on(day - 1 - attempt.days_lost, attempts)
    footer = only_if(day == today, _next_puzzle(words, day, context.viewer.person.zone))
    footer += only_if(in_dm and not attempt.shared, words("ui-puzzle-share-elsewhere"))
    text = lines(
        words("ui-puzzle-missed.streak", n=lost) if lost else _verdict(words, day, attempts),
        _told(context, compared(puzzle_of(day), attempt.turn), reason),
        notice,
        f"-# {' · '.join([context.label, *only_if(not notice, *footer)])}",
    )
    share = Button(words("ui-share"), SHARE_PUZZLE(day), "primary", enabled=not attempt.shared)
    onward = _another_button(words) if day == today else puzzle_button(words)
    rows = [[onward, *only_if(not in_dm, share)], [board_button(context), home_button(words)]]
    return _over_the_position(context, text, rows)


def practice_answer(
    context: ExerciseContext, turns: Compared, reason: Reason | None, *, counted: bool
) -> Screen:
    words, solved = context.words, "best" not in turns
    n = len(context.viewer.person.practice_solved)
    verdict = words("ui-practice-solved", n=n) if solved else words("ui-puzzle-missed")
    text = lines(
        verdict if counted else words("ui-practice-tried"),
        _told(context, turns, reason),
        f"-# {context.label}",
    )
    return _over_the_position(context, text, [[_another_button(words), home_button(words)]])


def none_left(words: Words) -> Screen:
    return Screen(words("ui-practice-none-left"), [[home_button(words)]])


def _another_button(words: Words) -> Button:
    return Button(words("ui-another-puzzle"), ANOTHER_PUZZLE(), "success", "🧩")


def _told(context: ExerciseContext, turns: Compared, reason: Reason | None) -> str:
    words = context.words
    worded = [steps_text(words, context.start, turn) for turn in turns.values()]
    if worded[0] == worded[1]:  # They differ only in what they pay with.
        worded = [deeds_text(context.scene, words, turn) for turn in turns.values()]
    told = (
        words(f"ui-puzzle-turn.{label}", turn=turn)
        for label, turn in zip(turns, worded, strict=True)
    )
    return lines(*told, reason and f"💡 {reason_text(words, reason)}")


def _over_the_position(context: ExerciseContext, text: str, rows: Sequence[Row]) -> Screen:
    def in_words(reason: str) -> Screen:
        return Screen(full_text(context, "", text, reason and f"-# {reason}"), rows)

    return replace(pictured(context, text, rows, in_words), finished=True)


def _next_puzzle(words: Words, day: int, zone: str | None) -> str:
    return words("ui-puzzle-next", when=moment(start_of(day + 1, zone)))


def tried_before_erasure(words: Words, day: int, zone: str | None) -> Screen:
    text = lines(words("ui-puzzle-tried-before-erasure"), _next_puzzle(words, day, zone))
    return Screen(text, [[_another_button(words)]])


def compared(puzzle: Puzzle, tried: Sequence[str]) -> Compared:
    """Return a turn that passes and then one that does not, each by its label."""
    # A stored turn does not fit if an upgrade has changed the day's puzzle since.
    with suppress(IllegalAction, NotationError):
        own = parse_turn(tried)
        if puzzle.solved_by(own):
            return {"yours": own, "tempting": puzzle.tempting}
        return {"best": puzzle.answers[0], "yours": own}
    return {"best": puzzle.answers[0], "tempting": puzzle.tempting}


def _verdict(words: Words, day: int, attempts: Mapping[int, Attempt]) -> str:
    streak = streak_on(day, attempts)
    return words("ui-puzzle-solved", n=streak) if streak else words("ui-puzzle-missed")


def shared(words: Words, user_id: int, day: int, attempts: Mapping[int, Attempt]) -> Screen:
    noon = day * DAY + DAY // 2  # Its date is the same in nearly every reader's time zone.
    heading = words("post-puzzle", date=moment(noon, "D"), level=level_of(day))
    text = lines(heading, f"{mention(user_id)}: {_verdict(words, day, attempts)}")
    return Screen(text, [[puzzle_button(words)]], silent=True)
