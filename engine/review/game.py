"""Reviewing a whole game, at once or in parts that any worker can do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from engine.formats.record import Record, replay
from engine.model.actions import Action
from engine.model.state import Position
from engine.review.chart import charted
from engine.review.luck import weigh_deal, weigh_draws
from engine.review.model import Draw, Luck, Review, Verdict
from engine.rules.apply import play_turn
from engine.rules.deal import start
from engine.rules.view import view_of

USUAL_SEED: Final = 0
"""With one seed for all, a game's review is the same whenever and wherever it is worked out."""
_LAST_ROUNDS: Final = 3
"""The rounds at the end that even an evenly thinned game spends full effort on."""
_FULL_ROUNDS: Final = 25
"""The rounds that get full effort: a little more than a usual game has."""


class Task(NamedTuple):
    """One turn to review. `effort` is the share of the usual work to spend on it."""

    before: Position
    actions: tuple[Action, ...]
    effort: float


def review_game(
    record: Record,
    seed: int | None = None,
    progress: Callable[[list[Task]], Iterable[Task]] = iter,
) -> Review:
    """Judge every turn of a game, finished or not, and weigh the luck of every draw.

    With a `seed`, a turn's verdict depends only on that turn and on what its player could see.
    With none, it is the review that the bot shows.
    `progress` may wrap the list of turns, as ``tqdm`` does. Raises ``RecordError`` if a turn
    breaks the rules.
    """
    end = replay(record)
    tasks = list(tasks_of(record, evenly=seed is None))
    seed = USUAL_SEED if seed is None else seed
    done = do_tasks(progress(tasks), seed)
    return assembled(weigh_deal(record.deal), done, end)


def tasks_of(record: Record, *, evenly: bool) -> Iterator[Task]:
    """Yield a task for each turn, with less effort in a long game.

    The effort is cut `evenly`, or else only in late turns, so that none depends on the game's
    length.
    """
    full = _FULL_ROUNDS * record.deal.players
    position = start(record.deal)
    for number, actions in enumerate(record.turns, 1):
        if not evenly:
            effort = (full / number) ** 3
        elif len(record.turns) - number < _LAST_ROUNDS * record.deal.players:
            effort = 1.0
        else:
            effort = (full / len(record.turns)) ** 1.5
        yield Task(position, actions, min(1.0, effort))
        position = play_turn(position, actions)


def do_tasks(tasks: Iterable[Task], seed: int) -> list[tuple[Verdict, Luck]]:
    """Judge each task's turn, and weigh the luck of its draws."""
    from engine.review.judging import judge_turn  # Only now is NumPy loaded.

    return [
        (
            judge_turn(view_of(before, before.turn.seat), actions, seed, effort),
            weigh_draws(before, actions),
        )
        for before, actions, effort in tasks
    ]


def assembled(deal: Draw, turns: Sequence[tuple[Verdict, Luck]], end: Position) -> Review:
    """Put the deal's luck and the tasks' results together as a review."""
    verdicts = tuple(verdict for verdict, _ in turns)
    return Review(verdicts, charted(deal, verdicts, [luck for _, luck in turns], end))
