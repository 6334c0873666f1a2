"""What the recent turns changed, for the marks on the board."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.model.pieces import AMBER_POINTS, INN, INN_TILES, MARKET_SLOTS, Tile, first_slot
from engine.rules import events as ev
from engine.rules.decrees import DECREES


@dataclass(slots=True)
class SeatChanges:
    amber: int = 0
    coins: int = 0
    fulfilled: int = 0
    discarded: int = 0
    steps: int = 0
    picked: bool = False
    bought: Counter[Tile] = field(default_factory=Counter)


class Changes:
    def __init__(self, turns: Iterable[ev.PlayedTurn]) -> None:
        self.seats: defaultdict[int, SeatChanges] = defaultdict(SeatChanges)
        self.decrees: set[str] = set()
        # By place and slot: whether its tile is new there, or None for a gap that is yet to close.
        self._rows: dict[int, list[bool | None]] = {}
        for turn in turns:
            for event in turn.events:
                self._add_event(self.seats[turn.seat], event)

    def traded_at(self, place: int) -> bool:
        return place in self._rows

    def is_new(self, place: int, index: int) -> bool:
        return self.traded_at(place) and bool(self._rows[place][index])

    def _add_event(self, seat: SeatChanges, event: ev.Event) -> None:
        match event:
            case ev.Travelled():
                seat.steps += 1
            case ev.Taxed(coins=coins):
                seat.coins += coins
            case ev.Bought(place=place, slot=slot, tile=tile, price=price):
                seat.coins -= price
                seat.amber += AMBER_POINTS[tile]
                seat.bought[tile] += 1
                self._mark(place, slot, None)
            case ev.Swapped(place=place, slots=slots):
                for slot in slots:
                    self._mark(place, slot, True)
            case ev.Fulfilled(card=card, tiles=tiles):
                seat.coins += card.coins
                seat.amber += card.amber - sum(AMBER_POINTS[tile] for tile in tiles)
                seat.fulfilled += 1
                seat.bought -= Counter(tiles)
            case ev.Discarded(cards=cards):
                seat.discarded += len(cards)
            case ev.Picked():
                seat.picked = True
            case ev.DecreeClaimed(decree=decree):
                seat.coins += DECREES[decree].coins
                seat.amber += DECREES[decree].amber
                self.decrees.add(decree)
            case ev.Refilled(place=place, tiles=tiles):
                self._slide(place, len(tiles))

    def _mark(self, place: int, slot: int, mark: bool | None) -> None:
        slots = len(INN_TILES) if place == INN else MARKET_SLOTS
        self._rows.setdefault(place, [False] * slots)[slot - first_slot(place)] = mark

    def _slide(self, place: int, drawn: int) -> None:
        row = self._rows.get(place, [])
        kept = [mark for mark in row if mark is not None]
        # Tiles are drawn only while the bag lasts, and until then a row has no gaps of its own.
        row[:] = kept + [gap < drawn for gap in range(len(row) - len(kept))]
