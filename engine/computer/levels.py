"""The four levels: one evaluator, trusted more or less."""

from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Final, NamedTuple

from engine.computer.compiling import entries, warm_up
from engine.computer.guess import require_mover
from engine.model.actions import Action, Buy, Discard, Fulfil, Tax
from engine.payment.payments import pays
from engine.rules.view import View

if TYPE_CHECKING:
    from engine.computer.mind import Idea, Mind

LEVELS: Final = ("easy", "normal", "hard", "master")
COMPILED_LEVELS: Final = LEVELS[2:]
"""Those that `choose_turn` warms up for."""


class Habits(NamedTuple):
    """How a level errs, in amber."""

    doubt: float
    """How far its opinion of a turn can be off, either way."""
    shopping: float
    """Its liking for a purchase in a market, needed or not."""
    clinging: float
    """Its dislike of discarding."""
    hoarding: float
    """Its liking for a Tax."""
    distraction: float
    """Not in amber: the share of turns in which it shops without a look at its cards."""


_HABITS: Final = {
    "easy": Habits(doubt=2.5, shopping=1.0, clinging=8.0, hoarding=1.6, distraction=0.9),
    "normal": Habits(doubt=0.9, shopping=0.3, clinging=1.0, hoarding=0.2, distraction=0.42),
}
_DECREE_LURE: Final = 2.5
"""Like people, they jump at a decree that they can claim now."""
_NOTICED: Final = 10
"""Only this many of the best turns come to mind, so no mistake is plainly silly."""
_WIN_IN_AMBER: Final = 6
_HARD_WORK: Final = 5000
_HARD_SEARCHES: Final = 1 / 3
"""The share of its turns in which hard searches at all. It sets hard's strength."""


def choose_turn(view: View, level: str, seed: int) -> tuple[Action, ...]:
    """The rest of the turn of the seat to move, as a record writes it.

    The first time that hard or master is asked on a machine, it waits for a compiler.
    """
    if level in COMPILED_LEVELS:
        require_mover(view)
        warm_up()
    return choose_turn_now(view, level, seed)


def choose_turn_now(view: View, level: str, seed: int) -> tuple[Action, ...]:
    """Never waits: before `warm_up`, master searches far less, and hard not at all."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    if level == "master":
        return master_turn(view, seed)[0]
    if level == "hard":
        return _hard_turn(view, seed)
    from engine.computer.mind import Mind

    seat, rng, habits = view.seats[require_mover(view)], Random(seed), _HABITS[level]
    # It may overlook a card that it could fulfil, but not two turns running.
    ready = view.turn.round % 2 and any(pays(c, seat.tiles, seat.privilege) for c in view.hand)
    if rng.random() < habits.distraction and not (ready or view.drafting or seat.home):
        imagined = rng.sample(view.unseen_cards, min(len(view.hand), len(view.unseen_cards)))
        mind = Mind(view._replace(hand=tuple(imagined)))
        ideas = (i for i in mind.ideas() if not {Discard, Fulfil} & set(map(type, mind.actions(i))))
    else:
        mind = Mind(view)
        ideas = (idea for idea in mind.ideas())
    return mind.actions(max(islice(ideas, _NOTICED), key=lambda i: _feel(mind, i, habits, rng)))


def master_turn(view: View, seed: int) -> tuple[tuple[Action, ...], float]:
    """With its chance of winning."""
    from engine.computer.analysis import MASTER_WORK

    return _best_turn(view, seed, MASTER_WORK)


def _hard_turn(view: View, seed: int) -> tuple[Action, ...]:
    searching = entries().compiled and Random(f"hard:{seed}").random() < _HARD_SEARCHES
    return _best_turn(view, seed, _HARD_WORK if searching else 0)[0]


def _best_turn(view: View, seed: int, work: int) -> tuple[tuple[Action, ...], float]:
    from engine.computer.analysis import search
    from engine.computer.fast.turns import PATIENCE
    from engine.computer.mind import Mind

    require_mover(view)
    mind = Mind(view)
    # A search that sees only defeat would put it off for ever.
    if not work or view.turn.round > PATIENCE:
        idea = mind.ideas()[0]
        return mind.actions(idea), idea.standing.chance
    best = search(mind, seed, work)[0]
    return best.actions, best.chance


def _feel(mind: "Mind", idea: "Idea", habits: Habits, rng: Random) -> float:
    """In amber, so that mistakes are no wilder in a game that is all but decided."""
    from engine.computer.fast.evaluator import MARGIN_WORTH

    actions, before = mind.actions(idea), mind.position
    kinds, chance = [type(action) for action in actions], idea.standing.chance
    feel = (idea.appeal - chance) / MARGIN_WORTH + _WIN_IN_AMBER * chance
    if not before.seats[mind.seat].home:
        feel += habits.shopping * kinds.count(Buy)
    feel += habits.hoarding * kinds.count(Tax)
    feel -= habits.clinging * (Discard in kinds)
    if before.decrees and mind.after(actions).decrees != before.decrees:
        feel += _DECREE_LURE
    return feel + habits.doubt * rng.uniform(-1, 1)
