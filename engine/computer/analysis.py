"""What turns are worth from a seat's view, for master, hints and reviews.

The most promising turns are played on for a few turns in worlds sampled to fit the view. All meet
the same worlds, and the worst are dropped in stages, so most work goes into the closest choices.
Work is counted in positions valued, never in time, so that a seed gives one answer anywhere.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from engine.computer.compiling import warm_up
from engine.computer.guess import require_mover
from engine.computer.searcher import Evaluation, Searcher
from engine.model.actions import Action, Discard, Fulfil
from engine.model.state import Position
from engine.rules.legal import legal_actions
from engine.rules.view import View

MASTER_WORK: Final = 180_000
"""Master's budget for a turn, in positions valued."""
STAGES: Final = (10, 6, 4, 2)
"""At most this many turns are in the running at each stage. The stages share the work equally."""

_PLAIN_SLOWDOWN: Final = 200
"""Without compiled code, a budget is divided by this."""
_SHORTLIST_GAP: Final = 0.3
"""A turn whose static worth trails the best by this much is not searched."""
_MOST_DISCARD_VARIANTS: Final = 3
"""At most this many candidates may differ only in what they discard."""
_STATIC_WORLDS: Final = 12
"""The static evaluation counts as this many worlds. It steadies small samples."""
_STANDARD_ERRORS: Final = 3.0
"""A turn that trails the best by this many standard errors is dropped."""
_WORLDS: Final = range(2, 401)
"""How many worlds a stage may play."""


class ValuedTurn(NamedTuple):
    """A turn with its mean chance of winning and margin of amber."""

    actions: tuple[Action, ...]
    chance: float
    margin: float
    chances: tuple[float, ...] = ()
    """The chance in each world. An index is the same world for every turn of one call."""
    margins: tuple[float, ...] = ()

    @property
    def worth(self) -> float:
        return Evaluation(self.chance, self.margin).worth


@dataclass(eq=False)
class _Candidate:
    actions: tuple[Action, ...]
    after: Position
    static: Evaluation
    """The network's evaluation of `after`, with no search."""
    included: bool = False
    """Whether the caller asked for this turn, so that it is never dropped."""
    worlds: list[Evaluation] = field(default_factory=list)

    def estimate(self) -> float:
        total = sum([each.worth for each in self.worlds]) + _STATIC_WORLDS * self.static.worth
        return total / (len(self.worlds) + _STATIC_WORLDS)

    def wins(self) -> bool:
        return self.after.over and self.static.chance == 1

    def valued(self) -> ValuedTurn:
        if not self.worlds:
            return ValuedTurn(self.actions, *self.static)
        chances, margins = zip(*self.worlds, strict=True)
        return ValuedTurn(self.actions, fmean(chances), fmean(margins), chances, margins)


def evaluate_turns(view: View) -> list[ValuedTurn]:
    """Evaluate each of the mover's turns with no search. The best comes first."""
    require_mover(view)
    searcher = Searcher(view)
    found = [
        ValuedTurn(searcher.actions(ranked), *ranked.evaluation)
        for ranked in searcher.ranked_turns()
    ]
    return sorted(found, key=lambda each: -each.worth)


def analyse(
    view: View, seed: int, work: int = MASTER_WORK, include: Sequence[Sequence[Action]] = ()
) -> list[ValuedTurn]:
    """Search the mover's most promising turns, best first. Those in `include` meet every world."""
    require_mover(view)
    warm_up()
    return search(Searcher(view), seed, work, include)


def measure(
    view: View, turns: Sequence[Sequence[Action]], seed: int, work: int, to_the_end: bool = False
) -> list[ValuedTurn]:
    """Play the given turns on in the same worlds, and return their values in the same order."""
    require_mover(view)
    warm_up()
    searcher = Searcher(view)
    candidates = [_candidate(searcher, turn) for turn in turns]
    if candidates:
        _play(searcher, candidates, Random(seed), work, to_the_end)
    return [each.valued() for each in candidates]


def search(
    searcher: Searcher, seed: int, work: int = MASTER_WORK, include: Sequence[Sequence[Action]] = ()
) -> list[ValuedTurn]:
    """Do the work of `analyse`, without waiting for the compiler."""
    running, rng = _shortlist(searcher, include), Random(seed)
    dropped: list[_Candidate] = []
    for size in STAGES:
        best = running[0]
        staying = [each for each in running[:size] if not _clearly_worse(each, best)]
        staying += [each for each in running if each.included and each not in staying]
        dropped[:0] = [each for each in running if each not in staying]
        running = staying
        if len(running) == 1 and (best.worlds or not best.included):
            break
        _play(searcher, running, rng, work // len(STAGES))
        running.sort(key=lambda each: (not each.wins(), -each.estimate()))
        if not searcher.compiled:
            break  # Its work is spent on the fewest worlds that a stage may play.
    return [each.valued() for each in running + dropped]


def _candidate(searcher: Searcher, actions: Sequence[Action], included: bool = False) -> _Candidate:
    after = searcher.after(actions)
    if after.turn.actions_left and not after.over:
        raise ValueError("only a whole turn can be valued")
    return _Candidate(tuple(actions), after, searcher.evaluate(after), included)


def _shortlist(searcher: Searcher, include: Sequence[Sequence[Action]]) -> list[_Candidate]:
    """Pick the turns to search: those in `include`, and the best with distinct outcomes."""
    listed = [_candidate(searcher, turn, included=True) for turn in include]
    outcomes = {_outcome(each.after) for each in listed}
    ranked_turns, variants = searcher.ranked_turns(), Counter[tuple[Action, ...]]()
    limit = len(listed) + (STAGES[0] if searcher.compiled else STAGES[-1] + 1)
    for ranked in ranked_turns:
        if len(listed) == limit or ranked.priority < ranked_turns[0].priority - _SHORTLIST_GAP:
            break
        actions = searcher.actions(ranked)
        without_discards = tuple(action for action in actions if not isinstance(action, Discard))
        if variants[without_discards] < _MOST_DISCARD_VARIANTS:
            found = _best_paid(
                searcher, _Candidate(actions, searcher.after(actions), ranked.evaluation)
            )
            if _outcome(found.after) not in outcomes:
                outcomes.add(_outcome(found.after))
                variants[without_discards] += 1
                listed.append(found)
    return sorted(listed, key=lambda each: (not each.wins(), -each.static.worth))


def _best_paid(searcher: Searcher, found: _Candidate) -> _Candidate:
    """Take the engine's payment for the turn's cards, if it beats the simulator's rule of thumb."""
    for index, action in enumerate(found.actions):
        if isinstance(action, Fulfil):
            before, cards = found.actions[:index], {payment.card for payment in action.payments}
            for other in legal_actions(searcher.after(before)):
                if isinstance(other, Fulfil) and {each.card for each in other.payments} == cards:
                    repaid = _candidate(searcher, (*before, other, *found.actions[index + 1 :]))
                    return max(repaid, found, key=lambda each: (each.wins(), each.static.worth))
    return found


def _outcome(after: Position) -> object:
    """Return a key that is equal for turns that differ only in the order of their actions."""
    seat = after.seats[after.turn.seat]
    done = frozenset(seat.fulfilled), frozenset(seat.decrees)
    return seat._replace(fulfilled=(), decrees=()), done, after.markets


def _play(
    searcher: Searcher,
    candidates: list[_Candidate],
    rng: Random,
    work: int,
    to_the_end: bool = False,
) -> None:
    """Play every candidate on in more worlds, until the work is spent."""
    left = work if searcher.compiled else work // _PLAIN_SLOWDOWN
    worlds = searcher.worlds([each.after for each in candidates], rng, to_the_end)
    for count, (evaluations, spent) in enumerate(islice(worlds, _WORLDS[-1]), 1):
        for candidate, result in zip(candidates, evaluations, strict=True):
            candidate.worlds.append(result)
        left -= spent
        if left <= 0 and count in _WORLDS:
            return


def _clearly_worse(candidate: _Candidate, best: _Candidate) -> bool:
    gaps = [b.worth - c.worth for b, c in zip(best.worlds, candidate.worlds, strict=True)]
    if len(gaps) < _STATIC_WORLDS:
        return False
    mean = fmean(gaps)
    return mean > _STANDARD_ERRORS * sqrt(fmean([(gap - mean) ** 2 for gap in gaps]) / len(gaps))
