"""A hint: its steps in the words of their buttons, and why."""

from contextlib import suppress
from functools import reduce

from bot.tables.model.history import parse_turn
from bot.ui.screens.turns.choices import Choices, steps_text
from bot.ui.screens.turns.context import PanelContext
from engine.explaining.model import Reason
from engine.model.actions import TAX, Action, Discard, Fulfil
from engine.model.errors import IllegalAction
from engine.rules.apply import apply
from renderers.text.reasons import reason_text


def advised(context: PanelContext) -> tuple[Action, ...]:
    hint = context.game.table.turn.hint
    assert hint is not None
    return parse_turn(hint.actions)


def compared_turn(context: PanelContext) -> tuple[Action, ...]:
    """Return the turn that a hint is explained against: the same without its least obvious part."""
    turn = advised(context)
    if otherwise := _other_payment(context):
        return otherwise
    if any(isinstance(action, Discard) for action in turn):
        return tuple(TAX if isinstance(action, Discard) else action for action in turn)
    only_tax = (TAX,) * context.draft.position.turn.actions_left
    return () if turn == only_tax or context.start.drafting else only_tax


def _other_payment(context: PanelContext) -> tuple[Action, ...]:
    """Return the hint's turn with the Fulfil button's own choice, or nothing if they agree."""
    position, turn, differs = context.draft.position, [], False
    with suppress(IllegalAction):  # The button's choice may leave the rest unpaid for.
        for action in advised(context):
            offers = Choices(context.words, position).offers
            if isinstance(action, Fulfil) and offers and _paid(offers[0].action) != _paid(action):
                action, differs = offers[0].action, True
            position = apply(position, action)
            turn.append(action)
    return tuple(turn) if differs else ()


def _paid(action: Fulfil) -> object:
    cards = sorted(payment.card for payment in action.payments)
    return cards, sorted(tile for payment in action.payments for tile in payment.tiles)


def hint_text(context: PanelContext, reason: Reason | None) -> str:
    words, position, hint = context.words, context.draft.position, context.game.table.turn.hint
    assert hint is not None
    told = [reason_text(words, reason, "this")] if reason else []
    if _other_payment(context):
        told.append(words("ui-hint-pay", button=words("ui-open-pay")))
    if not reduce(apply, advised(context), position).over:
        percent = max(1, min(99, round(100 * hint.chance)))  # Nothing is sure until the end.
        told.append(words("ui-hint-chance", percent=percent))
    turn = steps_text(words, position, advised(context)) or words("ui-end-turn")
    return words("ui-hint-text", steps=turn, reason=" ".join(told))
