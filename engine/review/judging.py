"""Judging one turn. It is given the mover's view, and so cannot know how the draws fell."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean, stdev
from typing import Final

from engine.computer.analysis import ValuedTurn, analyse, evaluate_turns, measure
from engine.model.actions import Action
from engine.review.model import LEAST_LOSS, Label, Verdict
from engine.review.seeds import seed_for
from engine.rules.view import View

_SEARCH_WORK: Final = 36_000
_LEAST_TO_SEARCH: Final = 0.25
"""With less effort than this, the best turn is chosen without a search."""
_MEASURING_WORK: Final = (10_000, 50_000)
"""The work of two measurements. The second is made only if the turn may earn a label."""
_STANDARD_ERRORS: Final = 2.0
"""A loss gets a label only if it is over this many standard errors."""
_FEWEST_WORLDS: Final = 4


def judge_turn(view: View, actions: Sequence[Action], seed: int, effort: float = 1) -> Verdict:
    """Compare the played turn with the best found. `effort` is the share of the usual work."""
    number, seat, played = view.turn.number, view.turn.seat, tuple(actions)
    if effort < _LEAST_TO_SEARCH:
        ranked = evaluate_turns(view)
    else:
        work = round(_SEARCH_WORK * effort)
        ranked = analyse(view, seed_for(seed, number, "search"), work, include=[played])
    if ranked[0].actions == played:
        return Verdict(number, seat, ranked[0].chance, played, 0.0, 0.0, None)
    own, best = _measure_on_fresh_worlds(view, (played, ranked[0].actions), seed, effort)
    if best.worth <= own.worth:
        return Verdict(number, seat, own.chance, played, 0.0, 0.0, None)
    loss, amber_loss = max(0.0, best.chance - own.chance), max(0.0, best.margin - own.margin)
    label = label_for(loss, _standard_error(own, best))
    return Verdict(number, seat, own.chance, best.actions, loss, amber_loss, label)


def label_for(loss: float, standard_error: float) -> Label | None:
    """Return the gravest label that the loss earns, unless it may be sampling noise."""
    earned = [label for label, least in LEAST_LOSS.items() if loss >= least]
    return earned[-1] if earned and loss > _STANDARD_ERRORS * standard_error else None


def _measure_on_fresh_worlds(
    view: View, turns: Sequence[Sequence[Action]], seed: int, effort: float
) -> tuple[ValuedTurn, ValuedTurn]:
    """Measure both turns anew, since the best of the search's noisy estimates is too high."""
    first, second = (
        (seed_for(seed, view.turn.number, f"measure {work}"), round(work * effort))
        for work in _MEASURING_WORK
    )
    own, best = measure(view, turns, *first)
    allowance = min(_STANDARD_ERRORS * _standard_error(own, best), LEAST_LOSS["inaccuracy"] / 2)
    if best.chance - own.chance + allowance < LEAST_LOSS["inaccuracy"]:
        return own, best
    more_own, more_best = measure(view, turns, *second)
    return _pooled(own, more_own), _pooled(best, more_best)


def _pooled(first: ValuedTurn, second: ValuedTurn) -> ValuedTurn:
    chances, margins = first.chances + second.chances, first.margins + second.margins
    return ValuedTurn(first.actions, fmean(chances), fmean(margins), chances, margins)


def _standard_error(own: ValuedTurn, best: ValuedTurn) -> float:
    """Return the loss's standard error. Both turns met the same worlds, so most noise cancels."""
    gaps = [better - worse for worse, better in zip(own.chances, best.chances, strict=True)]
    return stdev(gaps) / sqrt(len(gaps)) if len(gaps) >= _FEWEST_WORLDS else inf
