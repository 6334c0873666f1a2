"""A fast, mutable copy of a game for playing turns out. It trusts its caller.

The engine alone decides what is legal; a property test replays these turns through it.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, Final, NamedTuple, TypeAlias

from engine.computer.outlook import Moment, Outlook, terms_for
from engine.computer.packing import AMBER_OF, CODES, Card, Packing, Spend, card_for, packing_for
from engine.computer.weights import Weights
from engine.model.pieces import BAY, ICONS, INN, KIND, MARKET_SLOTS, PLACE_AT, STORM, Contract
from engine.model.privileges import hand_size
from engine.model.state import Position, Seat
from engine.rules.decrees import DECREES
from engine.rules.scoring import score

TRAVEL, TAX, BUY, SWAP, FULFIL, DISCARD = range(6)
Move: TypeAlias = tuple[int, Any]
"""One of the above, with: the slots, for BUY and SWAP; (card, spend) pairs; or the cards."""

_SOLD: Final = -1
_PROGRESS: Final = {
    "three_contracts": "fulfilled",
    "eight_tiles": "tiles_held",
    "reach_bay": "steps",
    "eight_coins": "coins",
    "eight_amber": "amber",
    "return_home": "steps",
}


class Mind:
    """What stays the same for a seat all game: its privilege, its values and their tables."""

    __slots__ = ("cards", "hand_size", "outlooks", "packing", "players", "privilege", "weights")

    def __init__(self, weights: Weights, players: int, packing: Packing) -> None:
        self.weights = weights
        self.players = players
        self.packing = packing
        self.privilege = packing.privilege
        self.hand_size = hand_size(packing.privilege)
        self.cards: dict[str, Card] = {}
        self.outlooks: dict[tuple[int, int, int, tuple[str, ...], int], Outlook] = {}

    def card(self, contract: Contract) -> Card:
        try:
            return self.cards[contract.id]
        except KeyError:
            return self.cards.setdefault(contract.id, card_for(contract, self.packing))

    def outlook(self, moment: tuple[int, int, int, tuple[str, ...], int]) -> Outlook:
        try:
            return self.outlooks[moment]
        except KeyError:
            now = Moment(*moment)
            terms = terms_for(self.weights, self.players, self.privilege, now)
            return self.outlooks.setdefault(moment, Outlook(terms, now.steps, now.decrees))


def minds_for(position: Position, weights: Weights) -> list[Mind]:
    """One for each seat, with fields wide enough for one merchant to hold every tile."""
    piles = [position.stock.bag, *position.markets, *(seat.tiles for seat in position.seats)]
    tiles = [tile for pile in piles for tile in pile if tile and tile != STORM]
    icons = sum(ICONS[tile] for tile in tiles if KIND[tile] != "amber")
    width = max(icons, len(tiles), 127).bit_length()
    minds = {
        seat.privilege: Mind(weights, len(position.seats), packing_for(width, seat.privilege))
        for seat in position.seats
    }
    return [minds[seat.privilege] for seat in position.seats]


class Merchant:
    __slots__ = ("amber", "coins", "counts", "fulfilled", "hand", "mind", "steps", "supply")

    def __init__(
        self,
        mind: Mind,
        steps: int,
        coins: int,
        amber: int,
        fulfilled: int,
        supply: int,
        counts: int,
        hand: list[Card],
    ) -> None:
        self.mind = mind
        self.steps = steps
        self.coins = coins
        self.amber = amber
        self.fulfilled = fulfilled
        self.supply = supply
        self.counts = counts
        self.hand = hand
        """Replaced, never changed in place, so that copies can share it."""

    @classmethod
    def of(cls, seat: Seat, mind: Mind) -> "Merchant":
        held = mind.packing.spend([CODES[tile] for tile in seat.tiles])
        hand = [mind.card(contract) for contract in seat.hand]
        facts = seat.steps, seat.coins, score(seat).amber, len(seat.fulfilled)
        return cls(mind, *facts, held.supply, held.counts, hand)

    def copy(self, mind: Mind, hand: list[Card]) -> "Merchant":
        return Merchant(
            mind, self.steps, self.coins, self.amber, self.fulfilled, self.supply, self.counts, hand
        )

    @property
    def tiles_held(self) -> int:
        return self.mind.packing.tiles_held(self.supply)

    @property
    def standing(self) -> tuple[int, int, int]:
        return self.amber, self.coins, self.tiles_held


class Secrets(NamedTuple):
    """A bag for each place and a deck for each seat, drawn from the end.

    Split like this they are as random as one pile, but two lines of play meet the same luck, which
    makes the difference between them far quicker to measure.
    """

    bags: list[list[int]]
    decks: list[list[Contract]]


def shuffle_secrets(bag: list[int], cards: list[Contract], players: int, rng: Random) -> Secrets:
    draw = rng.random
    bag, cards = sorted(bag, key=lambda _: draw()), sorted(cards, key=lambda _: draw())
    bags = [[], *[bag[place::BAY] for place in range(BAY)]]
    return Secrets(bags, [cards[seat::players] for seat in range(players)])


class World:
    __slots__ = (
        "bags",
        "bought_at",
        "decks",
        "decrees",
        "discards",
        "markets",
        "merchants",
        "round",
        "seat",
    )

    def __init__(
        self,
        merchants: list[Merchant],
        markets: list[list[int]],
        decrees: tuple[str, ...],
        discards: list[Contract],
        turn: tuple[int, int, list[int]],
        secrets: Secrets,
    ) -> None:
        self.merchants = merchants
        self.markets = markets
        self.decrees = decrees
        self.discards = discards
        self.round, self.seat, self.bought_at = turn
        self.bags, self.decks = secrets

    @classmethod
    def of(cls, position: Position, minds: Sequence[Mind]) -> "World":
        """The position exactly, once its mover has acted or before they have begun."""
        stock, turn = position.stock, position.turn
        bag, deck = [CODES[tile] for tile in stock.bag[::-1]], list(stock.deck[::-1])
        return cls(
            [Merchant.of(seat, mind) for seat, mind in zip(position.seats, minds, strict=True)],
            [[CODES[tile] for tile in market if tile] for market in position.markets],
            position.decrees,
            list(stock.discards),
            (turn.round, turn.seat, list(turn.bought_at)),
            Secrets([bag] * len(position.markets), [deck] * len(minds)),
        )

    def redealt(self, secrets: Secrets, minds: Sequence[Mind], knowing: int | None) -> "World":
        """A copy with those secrets, and new hands for all but the seat `knowing`."""
        decks = [deck[:] for deck in secrets.decks]
        merchants = []
        for seat, merchant in enumerate(self.merchants):
            mind, hand = minds[seat], merchant.hand
            if seat != knowing:
                hand = [mind.card((decks[seat] or max(decks, key=len)).pop()) for _ in hand]
            merchants.append(merchant.copy(mind, hand))
        return World(
            merchants,
            [row[:] for row in self.markets],
            self.decrees,
            self.discards[:],
            (self.round, self.seat, self.bought_at[:]),
            Secrets([bag[:] for bag in secrets.bags], decks),
        )

    def play(self, moves: Sequence[Move]) -> None:
        """A whole turn, with its end."""
        me = self.merchants[self.seat]
        for kind, detail in moves:
            if kind == TRAVEL:
                me.steps += 1
            elif kind == BUY:
                self._buy(me, detail)
            elif kind == TAX:
                me.coins += me.mind.packing.tax
            elif kind == FULFIL:
                self._fulfil(me, detail)
            elif kind == DISCARD:
                me.hand = [card for card in me.hand if card not in detail]
                self.discards += [card.contract for card in detail]
            else:
                place = PLACE_AT[me.steps]
                row, (a, b) = self.markets[place], (slot - (place == INN) for slot in detail)
                row[a], row[b] = row[b], row[a]
            if self.decrees:
                self._claim(me)
        self.end_turn()

    def _buy(self, me: Merchant, slots: tuple[int, ...]) -> None:
        place, packing = PLACE_AT[me.steps], me.mind.packing
        row = self.markets[place]
        for slot in slots:
            index = slot if place else slot - 1
            tile, row[index] = row[index], _SOLD
            me.coins -= packing.prices[tile][slot]
            me.supply += packing.supplies[tile]
            me.counts += packing.counts[tile]
            me.amber += AMBER_OF[tile]
        if place not in self.bought_at:
            self.bought_at.append(place)

    def _fulfil(self, me: Merchant, payments: list[tuple[Card, Spend]]) -> None:
        me.hand = me.hand[:]
        for card, spend in payments:
            me.hand.remove(card)
            me.supply -= spend.supply
            me.counts -= spend.counts
            me.amber += card.contract.amber - spend.amber
            me.coins += card.contract.coins
            me.fulfilled += 1

    def _claim(self, me: Merchant) -> None:
        for name in self.decrees:
            decree = DECREES[name]
            if getattr(me, _PROGRESS[name]) >= decree.target:
                me.amber += decree.amber
                me.coins += decree.coins
                self.decrees = tuple(other for other in self.decrees if other != name)
                self._claim(me)
                return

    def end_turn(self) -> None:
        if self.bought_at:
            for place in self.bought_at:
                row = self.markets[place]
                while _SOLD in row:
                    row.remove(_SOLD)
                while place and len(row) < MARKET_SLOTS:
                    bag = self.bags[place] or max(self.bags, key=len)
                    if not bag:
                        break
                    row.append(bag.pop())
            self.bought_at = []
        seat = self.seat
        me = self.merchants[seat]
        if len(me.hand) < me.mind.hand_size and self.markets[INN]:
            self.draw_up(seat)
        if seat + 1 < len(self.merchants):
            self.seat = seat + 1
        else:
            self.seat = 0
            self.round += 1

    def draw_up(self, seat: int) -> None:
        me = self.merchants[seat]
        hand = me.hand = me.hand[:]
        while len(hand) < me.mind.hand_size:
            deck = self.decks[seat] or max(self.decks, key=len)
            if not deck:
                if not self.discards:
                    return
                deck += self.discards[::-1]  # Oldest first: as good as any order this late.
                self.discards = []
            hand.append(me.mind.card(deck.pop()))
