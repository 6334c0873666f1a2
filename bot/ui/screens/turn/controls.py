"""The turn panel's buttons, and the menus behind them. Only what is legal can be pressed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from bot.tables.model.game import Draft, Game
from bot.ui.routes.turn import DO, HINT, MENU, PLAY
from bot.ui.routes.viewing import HAND, RULES
from bot.ui.screens.screen import MENU_LIMIT, Button, Menu, MenuOption, Row, in_rows, paged
from bot.ui.screens.turn.choices import Choices, amber_spent
from bot.ui.screens.turn.keys import Plan, card_numbers, key_of, read_plan
from engine.model.actions import TAX, TRAVEL, Buy, Discard, Fulfil, Pick, Swap
from engine.model.pieces import HOME, PLACE_AT
from engine.model.privileges import tax_income
from renderers.text import names
from renderers.text.words import Words


def play_button(words: Words, game_id: str) -> Button:
    return Button(words("ui-play"), PLAY(game_id), "primary", "▶️")


def game_buttons(words: Words, game_id: str) -> list[Button]:
    """Tied to the game and not to a turn, so they work on any old message."""
    return [play_button(words, game_id), Button(words("ui-my-hand"), HAND(game_id), emoji="📜")]


def rules_button(words: Words) -> Button:
    return Button(words("ui-rules"), RULES(), emoji="📖")


@dataclass
class Controls:
    words: Words
    game: Game
    draft: Draft

    def __post_init__(self) -> None:
        self.choices = Choices(self.words, self.draft.position)

    def _do(self, key: str) -> str:
        return DO(self.game.table.id, self.game.table.revision, key)

    def _menu(self, name: str, page: int = 0) -> str:
        return MENU(self.game.table.id, self.game.table.revision, name, page)

    def main(self, offers: list[Button]) -> list[Row]:
        """`offers` are the panel's own extras: at most two."""
        words, draft = self.words, self.draft
        last = [
            Button(words("ui-undo"), self._do("undo"), emoji="↩️", enabled=bool(draft.actions)),
            Button(
                words("ui-end-turn"),
                self._do("end"),
                "success" if draft.can_end else "secondary",
                "✅",
                draft.can_end,
            ),
        ]
        if draft.exhausted:
            return [last + offers]
        if self.game.hints_allowed:
            last.append(Button(words("ui-hint"), HINT(self.game.table.id), emoji="💡"))
        return [*self._actions(), *in_rows([*last, rules_button(words), *offers])]

    def _actions(self) -> list[Row]:
        if self.draft.position.drafting:
            picks = map(self.choices.option, self.choices.of(Pick))
            return in_rows(Button(o.label, self._do(o.value), "primary") for o in picks)
        if self.draft.can_end:
            return [[self._travel()]]
        # At the Inn nobody travels, so Tax and seven tiles share two rows.
        moves = [self._tax()] if self.choices.seat.home else [self._travel(), self._tax()]
        tiles = [self._tile(slot) for slot in self.choices.on_sale()]
        trade = in_rows(tiles + moves) if self.choices.seat.home else [moves, tiles]
        return [*trade, self._contracts() + self._privileges()]

    def _travel(self) -> Button:
        position = self.draft.position
        ahead = PLACE_AT[min(self.choices.seat.steps + 1, HOME)]
        to = names.place_name(self.words, self.game.history.dealt.places, ahead, "to")
        label = self.words("ui-travel-free" if position.turn.free_travel else "ui-travel", to=to)
        return Button(label, self._do("travel"), "primary", "👣", TRAVEL in self.choices.legal)

    def _tax(self) -> Button:
        label = self.words("ui-tax", n=tax_income(self.choices.seat.privilege))
        legal = TAX in self.choices.legal
        return Button(label, self._do("tax"), "primary", names.EMOJI["coin"], legal)

    def _tile(self, slot: int) -> Button:
        option = self.choices.option(Buy((slot,)))
        legal = Buy((slot,)) in self.choices.legal
        return Button(option.label, self._do(option.value), emoji=option.emoji, enabled=legal)

    def _opener(self, label: str, menu: str) -> Button:
        return Button(self.words(label), self._menu(menu))

    def _contracts(self) -> list[Button]:
        choices, buttons = self.choices, []
        if sets := choices.fulfilments():
            best = sets[0]
            numbers = card_numbers(best, choices.seat)
            label = self.words(
                "ui-fulfil",
                cards="+".join(str(number + 1) for number in numbers),
                gain=choices.gain(best) + amber_spent(best.payments),
                amber=amber_spent(best.payments),
            )
            buttons.append(Button(label, self._do(key_of(best, choices.seat)), "success", "📜"))
            if len(sets) > 1:
                buttons.append(self._opener("ui-open-fulfil", "fulfil"))
            elif len(read_plan(f"pay-{numbers[0]}", choices.seat).ways) > 1:
                buttons.append(self._opener("ui-open-pay", f"pay-{numbers[0]}"))
        if choices.of(Discard):
            buttons.append(self._opener("ui-open-discard", "discard"))
        return buttons

    def _privileges(self) -> list[Button]:
        if self.choices.of(Swap):
            return [self._opener("ui-open-swap", "swap")]
        if any(len(buy.slots) > 1 for buy in self.choices.of(Buy)):
            return [self._opener("ui-open-buy", "buy")]
        return []

    def menu(self, name: str, page: int) -> list[Row]:
        """Empty if it has nothing to offer."""
        back = Button(self.words("ui-back"), PLAY(self.game.table.id))
        choices = self.choices
        if name == "discard" and choices.of(Discard):
            cards = [
                MenuOption(
                    choices.cards([number]), str(number), names.reward_text(self.words, card)
                )
                for number, card in enumerate(choices.seat.hand)
            ]
            prompt = self.words("ui-choose-discard")
            return [Menu(prompt, self._do("discard"), cards, several=True), [back]]
        if name.startswith("pay-") and choices.fulfilments():
            return self._payments(read_plan(name, choices.seat), page, back)
        actions: dict[str, Sequence[Fulfil | Swap | Buy]] = {
            "fulfil": choices.fulfilments(),
            "swap": choices.of(Swap),
            "buy": choices.of(Buy),
        }
        listed = actions.get(name, ())
        if not listed:
            return []
        shown, turners = paged(self.words, listed, MENU_LIMIT, page, partial(self._menu, name))
        options = [choices.option(action) for action in shown]
        rows: list[Row] = [Menu(self.words(f"ui-choose-{name}"), self._do(""), options)]
        if name == "fulfil":
            own = [MenuOption(o.label, o.value.replace("fulfil", "pay")) for o in options]
            rows.append(Menu(self.words("ui-choose-own-payment"), self._do("own"), own))
        return [*rows, [back, *turners]]

    def _payments(self, plan: Plan, first_way: int, back: Button) -> list[Row]:
        """Paged by where the next page starts, since counting all the ways can take seconds."""
        steps = list(islice(plan.steps(first_way), MENU_LIMIT + 1)) if plan.waiting else []
        if not steps:
            return []
        options = [
            MenuOption(self.choices.paid(after.paid[-1:]), after.key)
            for _, after in steps[:MENU_LIMIT]
        ]
        prompt = self.words("ui-choose-payment", card=self.choices.cards(plan.waiting[:1]))
        buttons = [back]
        if first_way:
            buttons.append(Button(self.words("ui-best-payments"), self._menu(plan.key)))
        if len(steps) > MENU_LIMIT:
            more = self._menu(plan.key, steps[-1][0])
            buttons.append(Button(self.words("ui-more-payments"), more))
        return [Menu(prompt, self._do(""), options), buttons]
