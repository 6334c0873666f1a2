"""The panel's buttons. Each keeps its place through a turn, and only what is legal is enabled."""

from dataclasses import dataclass

from bot.storage.models.tables import Table
from bot.tables.model.game import Game
from bot.tables.operations import claims, slowing
from bot.tables.operations.rewinding import can_take_back
from bot.ui.routes.solo import ASK_TO_REWIND
from bot.ui.routes.tables import CLAIM, RESIGN, SLOW_DOWN, TAKE_BREAK
from bot.ui.routes.turns import HINT, PLAY
from bot.ui.routes.views import HAND, RULES
from bot.ui.screens.screen import Button, Row, only_if
from bot.ui.screens.turns.choices import numbered
from bot.ui.screens.turns.context import PanelContext
from bot.ui.screens.turns.keys import key_of
from bot.ui.screens.turns.payments import PaymentChoice
from engine.model.actions import TAX, TRAVEL, Buy, Discard, Pick, Swap
from engine.model.pieces import (
    HOME,
    ICONS,
    INN,
    INN_TILES,
    MARKET_SLOTS,
    PLACE_AT,
    STORM,
    first_slot,
)
from engine.model.privileges import BULK_BUY, ON_OFFER, SWAP, tax_income
from renderers.text import names
from renderers.text.words import Words

_NO_TILE = "▫️"
_NOT_FOR_SALE = "−−"
"""As wide as "×2", so that the row's other buttons stay where they are."""


def play_button(words: Words, game_id: str) -> Button:
    return Button(words("ui-play"), PLAY(game_id), "primary", "▶️")


def table_buttons(words: Words, game: Game) -> list[Button]:
    """Return the buttons that are tied to no turn, and so work on any old message."""
    table = game.table
    hand = Button(words("ui-my-hand"), HAND(table.id), emoji="📜")
    others = claim_button(words, game) or break_button(words, table)
    return [play_button(words, table.id), hand, *others]


def claim_button(words: Words, game: Game) -> list[Button]:
    claim = Button(words("ui-claim"), CLAIM(game.table.id), "success", "🏆")
    return only_if(claims.claimant(game), claim)


def resign_button(words: Words, table: Table) -> Button:
    return Button(words("ui-resign"), RESIGN(table.id), "danger", "🏳️")


def slow_down_button(words: Words, table: Table) -> list[Button]:
    slow_down = Button(words("ui-slow-down"), SLOW_DOWN(table.id), emoji="🌙")
    return only_if(slowing.may_slow_down(table), slow_down)


def break_button(words: Words, table: Table) -> list[Button]:
    return only_if(table.has_breaks, Button(words("ui-break"), TAKE_BREAK(table.id), emoji="☕"))


def rules_button(words: Words) -> Button:
    return Button(words("ui-rules"), RULES(), emoji="📖")


def look_buttons(context: PanelContext) -> list[Button]:
    looks = {"board": "ui-look-board", "rivals": "ui-look-rivals", "more": "ui-more"}
    return [Button(context.words(label), context.look(at)) for at, label in looks.items()]


@dataclass
class Controls:
    context: PanelContext
    spelled: bool = False
    """With labels that need no picture."""

    def __post_init__(self) -> None:
        self.words, self.choices = self.context.words, self.context.choices

    def rows(self, under_hint: bool = False) -> list[Row]:
        actions = self.action_rows(with_discard=self.spelled or not self._privilege())
        return [*actions, [*look_buttons(self.context), *self._extra(under_hint)]]

    def under_more(self) -> list[Button]:
        """Return Discard if a privilege has its place, since a phone's line cannot hold both."""
        return only_if(self._privilege() and self.choices.of(Discard), self._discard())

    def action_rows(self, with_discard: bool = True) -> list[Row]:
        if self.context.start.drafting:
            return [self._picks(), [self._end(), self._undo()]]
        moves = [self._travel(), self._tax(), self._fulfil(), self._other_payments()]
        others = [*only_if(with_discard, self._discard()), *self._privilege()]
        # Undo is last, since it becomes the wider Take back.
        return [*self._tiles(), moves, [*others, self._end(), self._undo()]]

    def _picks(self) -> list[Button]:
        return [
            Button(
                names.privilege_name(self.words, privilege),
                self.context.do(f"pick-{privilege}"),
                "primary",
                enabled=Pick(privilege) in self.choices.legal,
            )
            for privilege in self.context.start.privileges[:ON_OFFER]
        ]

    def _tiles(self) -> list[Row]:
        """Lay out the tiles.

        The Inn's three dearest have a row in any turn that could reach them.
        """
        start = self.context.start
        reach = start.seats[self.context.seat].steps + 1 + start.turn.free_travel
        long_row = reach >= HOME and any(start.markets[INN][MARKET_SLOTS:])
        buttons = list(map(self._tile, range(len(INN_TILES) if long_row else MARKET_SLOTS)))
        return [row for row in (buttons[:MARKET_SLOTS], buttons[MARKET_SLOTS:]) if row]

    def _tile(self, index: int) -> Button:
        choices, seat = self.choices, self.choices.seat
        slot = index + (first_slot(seat.place) if seat.steps else 0)
        tile = choices.row.get(slot) if seat.steps else None
        legal = Buy((slot,)) in choices.legal
        if not self.spelled:  # Its price is above its column in the picture.
            label = f"×{ICONS[tile]}" if tile in ICONS else _NOT_FOR_SALE
        elif tile:
            label = names.tile_name(self.words, tile) if tile == STORM else choices.purchase([slot])
        else:
            label = self.words("ui-no-tile")
        emoji = names.tile_emoji(tile) if tile else _NO_TILE
        return Button(label, self.context.do(f"buy-{slot}"), emoji=emoji, enabled=legal)

    def _travel(self) -> Button:
        label, steps = self.words("ui-travel"), self.choices.seat.steps
        if self.spelled and steps < HOME:
            to = names.place_name(self.words, self.context.scene.places, PLACE_AT[steps + 1], "to")
            free = "yes" if self.choices.position.turn.free_travel else "no"
            label = self.words("ui-travel.spelled", to=to, free=free)
        legal = TRAVEL in self.choices.legal
        return Button(label, self.context.do("travel"), "primary", enabled=legal)

    def _tax(self) -> Button:
        income = tax_income(self.choices.seat.privilege)
        label = self.words("ui-tax.spelled", n=income) if self.spelled else self.words("ui-tax")
        return Button(label, self.context.do("tax"), "primary", enabled=TAX in self.choices.legal)

    def _fulfil(self) -> Button:
        choices, label = self.choices, self.words("ui-fulfil")
        if not choices.offers:
            return Button(label, self.context.do("fulfil"), enabled=False)
        best = choices.offers[0]
        if self.spelled:
            label += f" {numbered(best.cards)}: {choices.reward(best)}"
        custom_id = self.context.do(key_of(best.action, choices.seat))
        return Button(label, custom_id, "secondary" if choices.best_offer_loses else "success")

    def _other_payments(self) -> Button:
        offers, seat = self.choices.offers, self.choices.seat
        others = len(offers) > 1 or any(
            PaymentChoice.begin(seat, offer.cards).at_next_choice().waiting for offer in offers
        )
        return self._opener("ui-open-pay", "fulfil", others)

    def _discard(self) -> Button:
        return self._opener("ui-open-discard", "discard", bool(self.choices.of(Discard)))

    def _privilege(self) -> list[Button]:
        choices = self.choices
        if choices.seat.privilege == SWAP:
            return [self._opener("ui-open-swap", "swap", bool(choices.of(Swap)))]
        if choices.seat.privilege == BULK_BUY:
            return [self._opener("ui-open-buy", "buy", bool(choices.bulk_buys))]
        return []

    def _opener(self, label: str, menu: str, enabled: bool) -> Button:
        return Button(self._label(label), self.context.menu(menu), enabled=enabled)

    def _label(self, key: str) -> str:
        return self.words(f"{key}.spelled" if self.spelled else key)

    def _undo(self) -> Button:
        context, table = self.context, self.context.game.table
        anything = bool(context.draft.actions)
        if not (anything or context.planning) and can_take_back(table, context.seat):
            return Button(self.words("ui-take-turn-back"), ASK_TO_REWIND(table.id, table.revision))
        return Button(self.words("ui-undo"), self.context.do("undo"), enabled=anything)

    def _end(self) -> Button:
        context = self.context
        ready = context.draft.can_end and not (context.planning and context.plan_will_play)
        label = self.words("ui-arm-plan" if context.planning else "ui-end-turn")
        return Button(label, context.do("end"), "success" if ready else "secondary", enabled=ready)

    def _extra(self, under_hint: bool) -> list[Button]:
        context = self.context
        if context.planning:
            return [Button(self.words("ui-withdraw-plan"), context.do("withdraw"))]
        if under_hint and (given := context.game.table.turn.hint) and given.actions:
            return [Button(self._label("ui-play-hint"), context.do("hint"), "success")]
        hint = HINT(context.game.table.id)
        button = Button(self._label("ui-hint"), hint, enabled=not context.draft.exhausted)
        return only_if(context.game.hints_allowed, button)
