"""The legal actions in words, for menus and autocomplete alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from bot.ui.screens.screen import MenuOption, length
from bot.ui.screens.turns.keys import card_numbers, key_of
from engine.model import errors
from engine.model.actions import TRAVEL, Action, Buy, Discard, Fulfil, Payment, Pick, Swap
from engine.model.pieces import AMBER, Tile, first_slot
from engine.model.privileges import price
from engine.model.state import Position, Seat
from engine.rules.apply import apply
from engine.rules.legal import legal_actions
from renderers.offers import Offer, offer_of, offers
from renderers.text import names
from renderers.text.user_text import shortened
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

    @property
    def bulk_buys(self) -> list[Buy]:
        return [buy for buy in self.of(Buy) if len(buy.slots) > 1]

    @property
    def offers(self) -> tuple[Offer, ...]:
        """The sets of contracts that can be fulfilled, the best first."""
        return offers(self.seat, self.position.decrees) if self.of(Fulfil) else ()

    @property
    def best_offer_loses(self) -> bool:
        """Whether even the best Fulfil lowers the score, since amber tiles pay for it."""
        return bool(self.offers) and self.offers[0].amber < 0

    def check_can_act(self) -> None:
        if self.position.over:
            raise errors.GameOver
        if not self.position.turn.actions_left:
            raise errors.NoActionsLeft
        if self.position.drafting:
            raise errors.PickFirst

    def reward(self, offer: Offer) -> str:
        return (
            f"{names.signed(offer.amber)} {names.EMOJI[AMBER]} +{offer.coins} {names.EMOJI['coin']}"
        )

    def reward_of(self, action: Fulfil) -> str:
        return self.reward(offer_of(action, self.seat, self.position.decrees))

    def net_reward(self, action: Fulfil | None) -> str | None:
        return self.words("ui-net-reward", reward=self.reward_of(action)) if action else None

    def step(self, action: Action) -> str:
        words = self.words
        match action:
            case Buy(slots):
                return words("ui-step-buy", purchase=self.purchase(slots))
            case Fulfil() | Discard():
                verb = words("ui-fulfil" if isinstance(action, Fulfil) else "ui-open-discard")
                return f"{verb} {numbered(card_numbers(action, self.seat))}"
            case Swap():
                return f"{words('ui-open-swap')} {self.option(action).label}"
            case Pick():
                return self.option(action).label
        return words("ui-travel" if action == TRAVEL else "ui-tax")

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
                cards = self.cards(card_numbers(action, self.seat))
                label = f"{shortened(cards, _ROOM)} → {self.reward_of(action)}"
                return MenuOption(label, key, self.paid(payments))

    def purchase(self, slots: Sequence[int]) -> str:
        tiles = [self.row[slot] for slot in slots]
        cost = sum(price(self.row[slot], slot, self.seat.privilege) for slot in slots)
        return self.words("ui-purchase", tiles=self.tiles(tiles), price=cost, n=len(tiles))

    def cards(self, numbers: Sequence[int]) -> str:
        needs = "; ".join(names.needs_text(self.words, self.seat.hand[n]) for n in numbers)
        return f"{numbered(numbers)}: {needs}"

    def tiles(self, tiles: Sequence[Tile], room: int = _ROOM) -> str:
        spelled = names.tiles_text(self.words, tiles)
        if length(spelled) <= room:
            return spelled
        return " ".join(map(names.tile_icons, sorted(tiles)))

    def paid(self, payments: Sequence[Payment], room: int = _ROOM) -> str:
        tiles = " | ".join(self.tiles(each.tiles, room // len(payments)) for each in payments)
        return self.words("ui-paid", tiles=tiles)


def numbered(cards: Sequence[int]) -> str:
    """Places in the hand, as the picture numbers them."""
    return "+".join(str(number + 1) for number in cards)


def steps_text(words: Words, position: Position, actions: Sequence[Action]) -> str:
    """Word a turn as the buttons that play it."""
    steps = []
    for action in actions:
        steps.append(Choices(words, position).step(action))
        position = apply(position, action)
    return " → ".join(steps)
