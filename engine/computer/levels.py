"""The four levels. Easy and normal add biases to the evaluator; hard and master add search."""

from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Final, NamedTuple

from engine.computer.compiling import entries, warm_up
from engine.computer.guess import require_mover
from engine.model.actions import Action, Buy, Discard, Fulfil, Tax
from engine.payment.payments import pays
from engine.rules.view import View

if TYPE_CHECKING:
    from engine.computer.searcher import RankedTurn, Searcher

LEVELS: Final = ("easy", "normal", "hard", "master")
COMPILED_LEVELS: Final = LEVELS[2:]
"""The levels that need compiled code to play at full strength."""


class Biases(NamedTuple):
    """The mistakes that a level makes. All but the last are in amber."""

    noise: float
    """The most that its value of a turn is off, either way."""
    buy_bonus: float
    """The bonus for each purchase in a market, needed or not."""
    discard_penalty: float
    """The penalty for a turn with a Discard."""
    tax_bonus: float
    """The bonus for each Tax."""
    ignore_hand_rate: float
    """The share of turns that it plays as if it held random cards."""


_BIASES: Final = {
    "easy": Biases(
        noise=2.5, buy_bonus=1.0, discard_penalty=8.0, tax_bonus=1.6, ignore_hand_rate=0.9
    ),
    "normal": Biases(
        noise=0.9, buy_bonus=0.3, discard_penalty=1.0, tax_bonus=0.2, ignore_hand_rate=0.42
    ),
}
_DECREE_BONUS: Final = 2.5
"""The bonus, in amber, for claiming a decree now, which people seldom pass over."""
_CANDIDATES: Final = 10
"""Easy and normal choose among this many best turns, so no mistake is plainly silly."""
_WIN_IN_AMBER: Final = 6
_HARD_WORK: Final = 5000
_HARD_SEARCH_RATE: Final = 1 / 3
"""The share of its turns in which hard searches at all. It sets hard's strength."""


def choose_turn(view: View, level: str, seed: int) -> tuple[Action, ...]:
    """Choose the rest of the mover's turn, as a record writes it.

    The first time that hard or master is asked on a machine, it waits for the compiler.
    """
    if level in COMPILED_LEVELS:
        require_mover(view)
        warm_up()
    return choose_turn_now(view, level, seed)


def choose_turn_now(view: View, level: str, seed: int) -> tuple[Action, ...]:
    """Choose a turn without waiting for the compiler.

    Until this process has called `warm_up`, master searches far less, and hard not at all.
    """
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    if level == "master":
        return master_turn(view, seed)[0]
    if level == "hard":
        return _hard_turn(view, seed)
    return _biased_turn(view, seed, _BIASES[level])


def _biased_turn(view: View, seed: int, biases: Biases) -> tuple[Action, ...]:
    """Choose easy's or normal's turn."""
    from engine.computer.searcher import Searcher

    seat, rng = view.seats[require_mover(view)], Random(seed)
    # It may overlook a card that it could fulfil, but not two turns running.
    ready = view.turn.round % 2 and any(pays(c, seat.tiles, seat.privilege) for c in view.hand)
    if rng.random() < biases.ignore_hand_rate and not (ready or view.drafting or seat.home):
        random_hand = rng.sample(view.unseen_cards, min(len(view.hand), len(view.unseen_cards)))
        searcher = Searcher(view._replace(hand=tuple(random_hand)))
        turns: Iterable[RankedTurn] = (
            turn
            for turn in searcher.ranked_turns()
            if not {Discard, Fulfil} & set(map(type, searcher.actions(turn)))
        )
    else:
        searcher = Searcher(view)
        turns = searcher.ranked_turns()
    candidates = islice(turns, _CANDIDATES)
    best = max(candidates, key=lambda turn: _biased_value(searcher, turn, biases, rng))
    return searcher.actions(best)


def master_turn(view: View, seed: int) -> tuple[tuple[Action, ...], float]:
    """Return master's turn and its chance of winning."""
    from engine.computer.analysis import MASTER_WORK

    return _best_turn(view, seed, MASTER_WORK)


def _hard_turn(view: View, seed: int) -> tuple[Action, ...]:
    searching = entries().compiled and Random(f"hard:{seed}").random() < _HARD_SEARCH_RATE
    return _best_turn(view, seed, _HARD_WORK if searching else 0)[0]


def _best_turn(view: View, seed: int, work: int) -> tuple[tuple[Action, ...], float]:
    from engine.computer.analysis import search
    from engine.computer.fast.turns import LONG_GAME_ROUND
    from engine.computer.searcher import Searcher

    require_mover(view)
    searcher = Searcher(view)
    # A search that sees only defeat would put off the end for ever.
    if not work or view.turn.round > LONG_GAME_ROUND:
        ranked = searcher.ranked_turns()[0]
        return searcher.actions(ranked), ranked.evaluation.chance
    best = search(searcher, seed, work)[0]
    return best.actions, best.chance


def _biased_value(searcher: "Searcher", ranked: "RankedTurn", biases: Biases, rng: Random) -> float:
    """Value a turn in amber, so that mistakes are no larger in a game that is all but decided."""
    from engine.computer.fast.evaluator import MARGIN_WORTH

    actions, before = searcher.actions(ranked), searcher.position
    kinds, chance = [type(action) for action in actions], ranked.evaluation.chance
    value = (ranked.priority - chance) / MARGIN_WORTH + _WIN_IN_AMBER * chance
    if not before.seats[searcher.seat].home:
        value += biases.buy_bonus * kinds.count(Buy)
    value += biases.tax_bonus * kinds.count(Tax)
    if Discard in kinds:
        value -= biases.discard_penalty
    if before.decrees and searcher.after(actions).decrees != before.decrees:
        value += _DECREE_BONUS
    return value + biases.noise * rng.uniform(-1, 1)
