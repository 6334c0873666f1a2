"""What comes of a move in the end: the largest gain that a move of its kind can bring."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from engine.computer.effects import Effects, amber_in, missing
from engine.explaining.futures import Compared
from engine.explaining.model import Clause
from engine.explaining.moves import moves
from engine.model.pieces import Contract
from engine.rules.decrees import DECREES, Decree

_COIN_WORTH: Final = 0.25
"""About what a coin is worth in amber."""
_LEAST_AMBER: Final = 0.25
_LEAST_IN_TEN: Final = 2
_SELDOM: Final = 0.45
_MOSTLY: Final = 0.6
_INDIRECT: Final = 0.5
"""What a gain counts for if it is harder to learn from, because the move only prepares it."""
_DECREE_MOVES: Final = {
    "three_contracts": ("fulfil", "buy", "discard"),
    "eight_tiles": ("wait", "buy"),
    "reach_bay": ("travel",),
    "eight_coins": ("fulfil", "coins"),
    "eight_amber": ("fulfil", "buy"),
    "return_home": ("travel",),
}


class Gain(NamedTuple):
    amber: float
    payoff: Clause


@dataclass
class Payoffs:
    good: Effects
    bad: Effects
    future: Mapping[str, Compared]

    def of(self, move: Clause) -> Clause | None:
        gains = [*self._decrees(move), *self._gains(move)]
        large = (gain for gain in gains if gain.amber >= _LEAST_AMBER)
        best = max(large, key=lambda gain: gain.amber, default=None)
        return best.payoff if best else None

    def misspent(self, move: Clause, payoff: Clause) -> tuple[Clause, Clause] | None:
        """Blame the other turn's Fulfil, if it used up what the payoff's contract needed.

        If another `move` weighs more, that takes a larger contract which is then mostly lost.
        """
        bad, wait = self.bad, next(moves(self.good, self.bad))
        if wait.kind != "wait" or payoff.kind not in ("card", "put-off"):
            return None
        (card,) = payoff.cards
        fate = self.future[f"card {card.id}"]
        set_back = card in bad.new.hand and missing(card, bad.new) > missing(card, bad.old)
        is_larger = card.amber > sum(each.amber for each in wait.cards)
        if set_back and (move == wait or (is_larger and fate.gain > _MOSTLY)):
            return wait._replace(kind="misspent"), Clause("needed", _in_ten(fate), (card,))
        return None

    def _gains(self, move: Clause) -> list[Gain]:
        # A card that the other turn discards is saved by keeping it, and by no other move.
        hand = [card for card in self.good.old.hand if card not in self.bad.discarded]
        amber = self._amber
        match move.kind:
            case "travel":
                return [self._race(), *_indirect(*self._cards(hand), amber("new"), amber("road"))]
            case "buy" if self.good.bought_at_inn > self.bad.bought_at_inn:
                return [amber("inn"), self._denied("hurry")]
            case "buy" if all(amber_in([tile]) for tile in move.tiles):
                return [*self._cards(self._helped()), amber("road")]
            case "buy":
                road = [amber("road")] if amber_in(move.tiles) else []
                later = _indirect(amber("new"), amber("inn"), self._denied("deny"))
                return [*self._cards(self._helped()), *road, *later]
            case "wait" | "payment":
                return [*self._cards(self._helped()), amber("road"), *_indirect(amber("new"))]
            case "fulfil":
                later = [amber("new", "room"), amber("inn", "spend")]
                return [*map(_put_off, self._cards(move.cards)), *later]
            case "keep":
                return [
                    Gain(g.amber, g.payoff._replace(kind="kept")) for g in self._cards(move.cards)
                ]
            case "discard":
                return [self._replaced(move.cards), *_indirect(*self._cards(hand))]
            case "swap" | "leave":
                return [*self._cards(hand), amber("inn"), self._denied("deny")]
        return [*self._cards(hand), amber("inn"), amber("road"), *_indirect(amber("new"))]

    def _helped(self) -> list[Contract]:
        good, bad = self.good, self.bad
        nearer = [
            card for card in good.new.hand if missing(card, good.new) < missing(card, bad.new)
        ]
        return [card for card in (*good.fulfilled, *nearer) if card not in bad.discarded]

    def _cards(self, cards: Iterable[Contract]) -> Iterator[Gain]:
        for card in cards:
            fate = self.future[f"card {card.id}"]
            if odds := _in_ten(fate):
                yield Gain(fate.gain * _worth(card), Clause("card", odds, (card,)))

    def _decrees(self, move: Clause) -> Iterator[Gain]:
        for name in self.good.before.decrees:
            fate = self.future[f"decree {name}"]
            if move.kind in _DECREE_MOVES[name] and (odds := _in_ten(fate)):
                yield Gain(fate.gain * _worth(DECREES[name]), Clause("decree", odds, names=(name,)))

    def _amber(self, source: str, kind: str = "") -> Gain:
        gain = self.future[source].gain
        return Gain(gain, Clause(kind or source, (gain,)))

    def _denied(self, kind: str) -> Gain:
        lost = -self.future["rival"].gain
        return Gain(lost, Clause(kind, (lost,)))

    def _race(self) -> Gain:
        """Being sooner wins amber at the Inn, and also takes amber and time from the rivals."""
        both = self._amber("inn", "sooner"), self._denied("hurry")
        amber = sum(max(0.0, gain.amber) for gain in both)
        if odds := _in_ten(self.future["first"]):
            return Gain(amber, Clause("first", odds))
        sooner, hurry = both
        return Gain(amber, (sooner if 2 * sooner.amber >= hurry.amber else hurry).payoff)

    def _replaced(self, cards: Iterable[Contract]) -> Gain:
        """Say why the likeliest discarded card should go: it is too hard, or pays too little."""
        done = {card: self.future[f"card {card.id}"].other for card in cards}
        card, amber = max(done, key=done.__getitem__), self.future["new"].gain
        return Gain(amber, Clause("stuck" if done[card] < _SELDOM else "poor", (amber,), (card,)))


def _indirect(*gains: Gain) -> list[Gain]:
    return [gain._replace(amber=_INDIRECT * gain.amber) for gain in gains]


def _put_off(gain: Gain) -> Gain:
    return Gain(gain.amber, Clause("put-off", (10 - gain.payoff.numbers[1],), gain.payoff.cards))


def _worth(prize: Contract | Decree) -> float:
    return prize.amber + _COIN_WORTH * prize.coins


def _in_ten(fate: Compared) -> tuple[int, ...]:
    """Return in how many games of ten it happens after each turn, if the better has far more."""
    better, other = round(10 * fate.better), round(10 * fate.other)
    return (better, other) if fate.gain > 0 and better - other >= _LEAST_IN_TEN else ()
