"""Judging another try at a turn that a review found costly."""

from engine.computer.effects import effects_of, outcome
from engine.model.actions import Action
from engine.review.game import USUAL_SEED
from engine.review.model import LEAST_COST, Verdict
from engine.rules.view import View

Turn = tuple[Action, ...]


def judge_retry(view: View, first: Turn, verdict: Verdict, retry: Turn) -> Verdict:
    """Judge `retry` by the `verdict` on the `first` try. It costs nothing if it is as good as any.

    Its chances agree with that verdict's, so that the moment keeps its one figure.
    """
    from engine.review.judging import judge_against  # Only now is NumPy loaded.

    best_chance = verdict.chance + verdict.loss
    if outcome(effects_of(view, retry).after) == outcome(effects_of(view, first).after):
        return verdict
    found = judge_against(view, retry, verdict.best, USUAL_SEED)
    if found.cost < min(LEAST_COST["inaccuracy"], verdict.cost / 2):
        return Verdict(verdict.turn, verdict.seat, best_chance, retry, 0.0, 0.0, None)
    loss = min(found.loss, best_chance)
    return found._replace(chance=best_chance - loss, loss=loss)
