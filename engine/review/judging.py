"""Judging one turn. It is given the mover's view, and so cannot know how the draws fell."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean, stdev
from typing import Final, NamedTuple

from engine.computer.analysis import ValuedTurn, analyse, evaluate_turns, measure
from engine.computer.compiling import warm_up
from engine.computer.effects import effects_of
from engine.model.actions import TAX, Action
from engine.review.ending import LEAST_TO_SEARCH, plays_out
from engine.review.model import LEAST_COST, Verdict, cost_of, label_for
from engine.review.seeds import seed_for
from engine.rules.view import View

Turn = tuple[Action, ...]

_SEARCH_WORK: Final = 30_000
_MEASURING_WORK: Final = (12_000, 40_000)
"""The work of two measurements. The second is made only if the turn may earn a label."""
_PLAYING_OUT_WORK: Final = (36_000, 70_000)
"""The same near the end, where a world is a win or a loss, and so says less."""
_STANDARD_ERRORS: Final = 2.0
"""A loss counts only if it is over this many standard errors."""
_FEWEST_WORLDS: Final = 4
_LEAST_LOSS: Final = 0.01
_LEAST_AMBER_LOSS: Final = 0.1
"""Less than these would show as nothing on a page, so it costs nothing."""


class _Gap(NamedTuple):
    """How far one turn is ahead of another in one currency."""

    mean: float
    noise: float

    def beyond_noise(self, least: float) -> float:
        return self.mean if self.mean > self.noise and self.mean >= least else 0.0


def judge_turn(view: View, actions: Sequence[Action], seed: int, effort: float = 1) -> Verdict:
    """Compare the played turn with the best found. `effort` is the share of the usual work."""
    warm_up()
    played = tuple(actions)
    return judge_against(view, played, _best_found(view, played, seed, effort), seed, effort)


def judge_against(view: View, played: Turn, found: Turn, seed: int, effort: float = 1) -> Verdict:
    """Measure what the played turn costs against another."""
    idle = _idlest(view)
    # Fresh worlds, since the best of the search's noisy estimates is too high.
    first = _measured(view, (played, found, idle), seed, effort, 0)
    own, best = first[played], first[found]
    if _may_earn_a_label(own, best):
        more = _measured(view, (played, found), seed, effort, 1)
        own, best = _pooled(own, more[played]), _pooled(best, more[found])
    loss, amber_loss = _losses(own, best)
    cost = cost_of(own.chance, loss, amber_loss)
    better = found if cost else played
    stake = cost if played == idle else _raw_cost(first[idle], first[better])
    number, seat = view.turn.number, view.turn.seat
    return Verdict(number, seat, own.chance, better, loss, amber_loss, label_for(cost), stake)


def _best_found(view: View, played: Turn, seed: int, effort: float) -> Turn:
    own = effects_of(view, played)
    if own.wins_alone:
        return played
    if effort < LEAST_TO_SEARCH:
        ranked = evaluate_turns(view)
    else:
        work = round(_SEARCH_WORK * effort)
        ranked = analyse(view, seed_for(seed, view.turn.number, "search"), work, include=[played])
    # Nobody who played on is told to end the game as a loss, even a narrower one.
    sound = (t.actions for t in ranked if own.loses or not effects_of(view, t.actions).loses)
    return next(sound, played)


def _idlest(view: View) -> Turn:
    return evaluate_turns(view)[-1].actions if view.drafting else (TAX, TAX)


def _measured(
    view: View, turns: Sequence[Turn], seed: int, effort: float, stage: int
) -> dict[Turn, ValuedTurn]:
    to_the_end, distinct = plays_out(view.seats, effort), list(dict.fromkeys(turns))
    work = round((_PLAYING_OUT_WORK if to_the_end else _MEASURING_WORK)[stage] * effort)
    worlds = seed_for(seed, view.turn.number, f"measure {stage}")
    return dict(zip(distinct, measure(view, distinct, worlds, work, to_the_end), strict=True))


def _may_earn_a_label(own: ValuedTurn, best: ValuedTurn) -> bool:
    chance, amber = _gaps(own, best)
    least = LEAST_COST["inaccuracy"]
    allowance = min(cost_of(own.chance, chance.noise, amber.noise), least / 2)
    return _raw_cost(own, best) + allowance >= least


def _losses(own: ValuedTurn, best: ValuedTurn) -> tuple[float, float]:
    """Return the chance and the amber lost. Amber given up for a better chance is not lost."""
    chance, amber = _gaps(own, best)
    if best.worth <= own.worth or -chance.mean > max(chance.noise, _LEAST_LOSS):
        return 0.0, 0.0
    # Rounded as a page shows it, so that one figure always has one label.
    return chance.beyond_noise(_LEAST_LOSS), round(amber.beyond_noise(_LEAST_AMBER_LOSS), 1)


def _raw_cost(worse: ValuedTurn, better: ValuedTurn) -> float:
    return cost_of(worse.chance, better.chance - worse.chance, better.margin - worse.margin)


def _pooled(first: ValuedTurn, second: ValuedTurn) -> ValuedTurn:
    chances, margins = first.chances + second.chances, first.margins + second.margins
    return ValuedTurn(first.actions, fmean(chances), fmean(margins), chances, margins)


def _gaps(own: ValuedTurn, best: ValuedTurn) -> tuple[_Gap, _Gap]:
    return _gap(own.chances, best.chances), _gap(own.margins, best.margins)


def _gap(own: Sequence[float], best: Sequence[float]) -> _Gap:
    """Compare world by world. Both turns met the same ones, so most noise cancels."""
    gaps = [better - worse for worse, better in zip(own, best, strict=True)]
    error = stdev(gaps) / sqrt(len(gaps)) if len(gaps) >= _FEWEST_WORLDS else inf
    return _Gap(fmean(gaps), _STANDARD_ERRORS * error)
