"""The legal actions in words, for menus and autocomplete alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from bot.ui.screens.screen import MenuOption, length
from bot.ui.screens.turn.keys import card_numbers, key_of
from engine.model.actions import Action, Buy, Discard, Fulfil, Payment, Pick, Swap
from engine.model.pieces import AMBER_POINTS, ICONS, STORM, Tile, first_slot
from engine.model.privileges import price
from engine.model.state import Position, Seat
from engine.rules.legal import legal_actions
from renderers.text import names
from renderers.text.words import Words

Kind = TypeVar("Kind", bound=Action)

_ROOM = 70
"""Of a label's 100 characters. Longer lists of tiles are written as emoji, to stay distinct."""


@dataclass
class Choices:
    words: Words
    position: Position

    @property
    def seat(self) -> Seat:
        return self.position.seats[self.position.turn.seat]

    @cached_property
    def legal(self) -> list[Action]:
        return legal_actions(self.position)

    @cached_property
    def row(self) -> dict[int, Tile]:
        """The tiles where the merchant stands, by slot."""
        place = self.seat.place
        market = enumerate(self.position.markets[place], first_slot(place))
        return {slot: tile for slot, tile in market if tile}

    def of(self, kind: type[Kind]) -> list[Kind]:
        return [action for action in self.legal if isinstance(action, kind)]

    def fulfilments(self) -> list[Fulfil]:
        """The most amber gained first."""
        return sorted(self.of(Fulfil), key=lambda action: -self.gain(action))

    def gain(self, action: Fulfil) -> int:
        cards = [self.seat.hand[number] for number in card_numbers(action, self.seat)]
        return sum(card.amber for card in cards) - amber_spent(action.payments)

    def option(self, action: Buy | Swap | Pick | Discard | Fulfil) -> MenuOption:
        key, words = key_of(action, self.seat), self.words
        match action:
            case Buy(slots):
                return MenuOption(
                    self.purchase(slots), key, emoji=names.tile_emoji(self.row[slots[0]])
                )
            case Swap(low, high):
                first, second = (names.tile_name(words, self.row[slot]) for slot in (low, high))
                label = words("ui-swap-pair", first=first, low=low, second=second, high=high)
                return MenuOption(label, key)
            case Pick(privilege):
                name = names.privilege_name(words, privilege)
                return MenuOption(name, key, names.privilege_text(words, privilege))
            case Discard():
                return MenuOption(self.cards(card_numbers(action, self.seat)), key)
            case Fulfil(payments):
                return MenuOption(
                    self.cards(card_numbers(action, self.seat)), key, self.paid(payments)
                )

    def purchase(self, slots: Sequence[int]) -> str:
        tiles = [self.row[slot] for slot in slots]
        cost = sum(price(self.row[slot], slot, self.seat.privilege) for slot in slots)
        return self.words("ui-purchase", tiles=self.tiles(tiles), price=cost)

    def on_sale(self) -> list[int]:
        return [slot for slot, tile in self.row.items() if tile != STORM] if self.seat.steps else []

    def cards(self, numbers: Sequence[int]) -> str:
        needs = "; ".join(names.needs_text(self.words, self.seat.hand[n]) for n in numbers)
        return f"{'+'.join(str(number + 1) for number in numbers)}: {needs}"

    def tiles(self, tiles: Sequence[Tile], room: int = _ROOM) -> str:
        spelled = names.tiles_text(self.words, tiles)
        if length(spelled) <= room:
            return spelled
        return " ".join(
            f"{ICONS[tile]}{names.tile_emoji(tile)}" + (f"×{copies}" if copies > 1 else "")
            for tile, copies in names.counted_tiles(tiles)
        )

    def paid(self, payments: Sequence[Payment], room: int = _ROOM) -> str:
        tiles = " | ".join(self.tiles(each.tiles, room // len(payments)) for each in payments)
        return self.words("ui-paid", tiles=tiles, amber=amber_spent(payments))


def amber_spent(payments: Sequence[Payment]) -> int:
    return sum(AMBER_POINTS[tile] for payment in payments for tile in payment.tiles)
