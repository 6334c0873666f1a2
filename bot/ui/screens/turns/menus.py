"""The menus behind the panel's buttons. One that would have a single option is skipped."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from bot.tables.model.refusals import Refusal
from bot.ui.screens.screen import MENU_LIMIT, Button, Menu, MenuOption, Row, lines, only_if, paged
from bot.ui.screens.turns.choices import Choices
from bot.ui.screens.turns.context import PanelContext
from bot.ui.screens.turns.keys import action_of
from bot.ui.screens.turns.payments import PaymentChoice
from engine.model.actions import Action, Buy, Discard, Fulfil, Swap
from renderers.text import names


class Question(NamedTuple):
    """A key that leaves something to be chosen."""

    menu: str


class MenuPrompt(NamedTuple):
    text: str
    rows: list[Row]


def chosen_key(key: str, values: Sequence[str]) -> str:
    """Complete a control's key with a menu's values. ``own`` only tells two menus apart."""
    return "-".join([*only_if(key not in ("", "own"), key), *sorted(values)])


def meaning_of(key: str, choices: Choices) -> Action | Question:
    if key == "fulfil" and len(choices.offers) == 1:
        key = PaymentChoice.begin(choices.seat, choices.offers[0].cards).key
    if key.startswith("pay-"):
        choices.check_can_act()
        paying = PaymentChoice.read(key, choices.seat).at_next_choice()
        return Question(paying.key) if paying.waiting else Fulfil(paying.paid)
    if key not in ("discard", "fulfil", "swap", "buy"):
        return action_of(key, choices.seat)
    listed = _listed(key, choices)
    if not listed:
        choices.check_can_act()
        raise Refusal(f"nothing-to-{key}")
    return listed[0] if len(listed) == 1 else Question(key)


def _listed(menu: str, choices: Choices) -> Sequence[Discard | Fulfil | Swap | Buy]:
    match menu:
        case "discard":
            return choices.of(Discard)
        case "fulfil":
            return [offer.action for offer in choices.offers]
        case "swap":
            return choices.of(Swap)
    return choices.bulk_buys or choices.of(Buy)


def menu_prompt(context: PanelContext, question: Question, page: int) -> MenuPrompt:
    words, choices, name = context.words, context.choices, question.menu
    back = Button(words("ui-back"), context.back)
    if name.startswith("pay-"):
        return _payments(context, PaymentChoice.read(name, choices.seat), page, back)
    prompt = words(f"ui-choose-{name}")
    if name == "discard":
        cards = [
            MenuOption(choices.cards([number]), str(number), names.reward_text(words, card))
            for number, card in enumerate(choices.seat.hand)
        ]
        menu = Menu(prompt, context.do("discard"), cards, several=True)
        return MenuPrompt(words("ui-discard-note"), [menu, [back]])
    listed = _listed(name, choices)
    shown, page_buttons = paged(words, listed, MENU_LIMIT, page, partial(context.menu, name))
    options = [choices.option(action) for action in shown]
    rows: list[Row] = [Menu(prompt, context.do(""), options)]
    if name == "fulfil":
        own = [MenuOption(o.label, o.value.replace("fulfil", "pay")) for o in options]
        rows.append(Menu(words("ui-choose-own-payment"), context.do("own"), own))
    return MenuPrompt("", [*rows, [back, *page_buttons]])


def _payments(
    context: PanelContext, paying: PaymentChoice, first_way: int, back: Button
) -> MenuPrompt:
    """Offer ways to pay, paged by where the next page starts, since they are never counted."""
    words, choices = context.words, context.choices
    steps = list(islice(paying.steps(first_way), MENU_LIMIT + 1))
    if not steps:
        raise Refusal("unknown-choice")
    options = [
        MenuOption(choices.paid(after.paid[-1:]), after.key, choices.net_reward(after.at_best()))
        for _, after in steps[:MENU_LIMIT]
    ]
    chosen = [
        f"✔ {choices.cards([int(part.partition('.')[0])])} · {choices.paid([payment])}"
        for part, payment in zip(paying.chosen, paying.paid, strict=True)
    ]
    prompt = words("ui-choose-payment", card=choices.cards(paying.waiting[:1]))
    buttons = [back]
    if first_way:
        buttons.append(Button(words("ui-best-payments"), context.menu(paying.key)))
    if len(steps) > MENU_LIMIT:
        buttons.append(Button(words("ui-more-payments"), context.menu(paying.key, steps[-1][0])))
    return MenuPrompt(lines(*chosen), [Menu(prompt, context.do(""), options), buttons])
