"""Finding the reason why one turn is better. It rests on the mover's view alone."""

from collections.abc import Sequence
from typing import Final

from engine.computer.effects import Effects, effects_of
from engine.explaining.model import Clause, Reason
from engine.explaining.moves import done_instead, moves, plain_fact, with_its_purchase
from engine.model.actions import Action
from engine.rules.view import View

_SEED: Final = 0
"""With one seed for all, two turns get the same reason wherever they are compared."""


def explain(view: View, better: Sequence[Action], other: Sequence[Action]) -> Reason:
    """Name the move that makes the better turn better, and what comes of it.

    Actions that the `other` turn lacks count as wasted.
    It takes under a second, and never waits to compile.
    """
    good, bad = effects_of(view, better), effects_of(view, other)
    bad = bad._replace(after=bad.after._replace(turn=bad.after.turn._replace(actions_left=0)))
    if fact := plain_fact(good, bad):
        return Reason(fact)
    if not any(moves(good, bad)):
        return Reason(Clause("alike" if better else "done"))
    cause = _cause(view, good, bad)
    if cause is None:
        return Reason(Clause("unclear"))
    move, payoff = cause
    if move.kind == "fulfil":
        move = with_its_purchase(move, good, bad)
    instead = Clause("travel") if move.kind == "stay" else done_instead(good, bad)
    if instead and instead.kind == move.kind == "buy":
        instead = instead._replace(kind="other-tiles")
    return Reason(move, payoff, instead)


def _cause(view: View, good: Effects, bad: Effects) -> tuple[Clause, Clause | None] | None:
    """Return the weightiest move that has a clear payoff, or else one that is most of the gap."""
    # Only now is NumPy loaded.
    from engine.computer.searcher import Searcher
    from engine.explaining.futures import futures
    from engine.explaining.payoffs import Payoffs
    from engine.explaining.weighing import weighty_moves

    searcher = Searcher(view)
    if not searcher.compiled:  # Playing enough games on would take minutes.
        return next(moves(good, bad)), None
    payoffs = Payoffs(good, bad, futures(searcher, good, bad, _SEED))
    weighty = weighty_moves(searcher, good, bad, _SEED)
    for move, _ in weighty:
        if payoff := payoffs.of(move):
            return payoffs.misspent(move, payoff) or (move, payoff)
    return next(((move, Clause("spread")) for move, share in weighty if share > 1 / 2), None)
