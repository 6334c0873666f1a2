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
from engine.computer.fast.evaluator import MARGIN_WORTH
from engine.computer.guess import require_mover
from engine.computer.mind import Mind, Standing
from engine.model.actions import Action, Discard, Fulfil
from engine.model.state import Position
from engine.rules.legal import legal_actions
from engine.rules.view import View

__all__ = ["MARGIN_WORTH", "Standing", "Valued", "analyse", "glance", "measure", "standing"]

MASTER_WORK: Final = 180_000
STAGES: Final = (10, 6, 4, 2)
"""At most this many turns are in the running at each stage. The stages share the work equally."""

_PLAIN_SLOWER: Final = 200
_HOPELESS: Final = 0.3
"""A turn that seems this much worse than the best at a glance is not played on."""
_ALIKE: Final = 3
"""At most this many candidates may differ only in what they discard."""
_GLANCE_WORLDS: Final = 12
"""The first glance counts as this many worlds. It steadies small samples."""
_CLEAR: Final = 3.0
"""A turn that trails the best by this many standard errors is dropped."""
_WORLDS: Final = range(2, 401)
"""How many worlds a stage may play."""


class Valued(NamedTuple):
    actions: tuple[Action, ...]
    chance: float
    margin: float
    chances: tuple[float, ...] = ()
    """One for each world. An index is the same world for every turn of one call."""
    margins: tuple[float, ...] = ()

    @property
    def worth(self) -> float:
        return Standing(self.chance, self.margin).worth


@dataclass(eq=False)
class _Candidate:
    actions: tuple[Action, ...]
    after: Position
    glance: Standing
    kept: bool = False
    worlds: list[Standing] = field(default_factory=list)

    def estimate(self) -> float:
        total = sum([each.worth for each in self.worlds]) + _GLANCE_WORLDS * self.glance.worth
        return total / (len(self.worlds) + _GLANCE_WORLDS)

    def wins(self) -> bool:
        return self.after.over and self.glance.chance == 1

    def valued(self) -> Valued:
        if not self.worlds:
            return Valued(self.actions, *self.glance)
        chances, margins = zip(*self.worlds, strict=True)
        return Valued(self.actions, fmean(chances), fmean(margins), chances, margins)


def standing(view: View) -> Standing:
    """Any seat's prospects at a glance: as a turn starts, or after its actions and before draws."""
    mind = Mind(view)
    return mind.standing(mind.position)


def glance(view: View) -> list[Valued]:
    """The mover's turns by the network alone, best first."""
    require_mover(view)
    mind = Mind(view)
    found = [Valued(mind.actions(idea), *idea.standing) for idea in mind.ideas()]
    return sorted(found, key=lambda each: -each.worth)


def analyse(
    view: View, seed: int, work: int = MASTER_WORK, include: Sequence[Sequence[Action]] = ()
) -> list[Valued]:
    """The mover's most promising turns, best first. Those in `include` meet every world."""
    require_mover(view)
    warm_up()
    return search(Mind(view), seed, work, include)


def measure(view: View, turns: Sequence[Sequence[Action]], seed: int, work: int) -> list[Valued]:
    """The given turns in their order, all played on in the same worlds."""
    require_mover(view)
    warm_up()
    mind = Mind(view)
    candidates = [_candidate(mind, turn) for turn in turns]
    if candidates:
        _play(mind, candidates, Random(seed), work)
    return [each.valued() for each in candidates]


def search(
    mind: Mind, seed: int, work: int = MASTER_WORK, include: Sequence[Sequence[Action]] = ()
) -> list[Valued]:
    running, rng = _shortlist(mind, include), Random(seed)
    dropped: list[_Candidate] = []
    for size in STAGES:
        best = running[0]
        staying = [each for each in running[:size] if not _outclassed(each, best)]
        staying += [each for each in running if each.kept and each not in staying]
        dropped[:0] = [each for each in running if each not in staying]
        running = staying
        if len(running) == 1 and (best.worlds or not best.kept):
            break
        _play(mind, running, rng, work // len(STAGES))
        running.sort(key=lambda each: (not each.wins(), -each.estimate()))
        if not mind.compiled:
            break  # Its work is spent on the fewest worlds that a stage may play.
    return [each.valued() for each in running + dropped]


def _candidate(mind: Mind, actions: Sequence[Action], kept: bool = False) -> _Candidate:
    after = mind.after(actions)
    if after.turn.actions_left and not after.over:
        raise ValueError("only a whole turn can be valued")
    return _Candidate(tuple(actions), after, mind.standing(after), kept)


def _shortlist(mind: Mind, include: Sequence[Sequence[Action]]) -> list[_Candidate]:
    listed = [_candidate(mind, turn, kept=True) for turn in include]
    outcomes = {_outcome(each.after) for each in listed}
    ideas, shapes = mind.ideas(), Counter[tuple[Action, ...]]()
    room = len(listed) + (STAGES[0] if mind.compiled else STAGES[-1] + 1)
    for idea in ideas:
        if len(listed) == room or idea.appeal < ideas[0].appeal - _HOPELESS:
            break
        actions = mind.actions(idea)
        shape = tuple(action for action in actions if not isinstance(action, Discard))
        if shapes[shape] < _ALIKE:
            found = _best_paid(mind, _Candidate(actions, mind.after(actions), idea.standing))
            if _outcome(found.after) not in outcomes:
                outcomes.add(_outcome(found.after))
                shapes[shape] += 1
                listed.append(found)
    return sorted(listed, key=lambda each: (not each.wins(), -each.glance.worth))


def _best_paid(mind: Mind, found: _Candidate) -> _Candidate:
    """The simulator pays by rule of thumb, so try the engine's payment for the same cards too."""
    for index, action in enumerate(found.actions):
        if isinstance(action, Fulfil):
            before, cards = found.actions[:index], {payment.card for payment in action.payments}
            for other in legal_actions(mind.after(before)):
                if isinstance(other, Fulfil) and {each.card for each in other.payments} == cards:
                    rival = _candidate(mind, (*before, other, *found.actions[index + 1 :]))
                    return max(rival, found, key=lambda each: (each.wins(), each.glance.worth))
    return found


def _outcome(after: Position) -> object:
    seat = after.seats[after.turn.seat]
    done = frozenset(seat.fulfilled), frozenset(seat.decrees)
    return seat._replace(fulfilled=(), decrees=()), done, after.markets


def _play(mind: Mind, candidates: list[_Candidate], rng: Random, work: int) -> None:
    left = work if mind.compiled else work // _PLAIN_SLOWER
    worlds = mind.worlds([each.after for each in candidates], rng)
    for count, (standings, spent) in enumerate(islice(worlds, _WORLDS[-1]), 1):
        for candidate, result in zip(candidates, standings, strict=True):
            candidate.worlds.append(result)
        left -= spent
        if left <= 0 and count in _WORLDS:
            return


def _outclassed(candidate: _Candidate, best: _Candidate) -> bool:
    gaps = [b.worth - c.worth for b, c in zip(best.worlds, candidate.worlds, strict=True)]
    if len(gaps) < _GLANCE_WORLDS:
        return False
    mean = fmean(gaps)
    return mean > _CLEAR * sqrt(fmean([(gap - mean) ** 2 for gap in gaps]) / len(gaps))
