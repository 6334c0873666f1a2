"""Playing a puzzle's turn by the controls that its panel really offers."""

import re

from bot.puzzles.days import day_at, puzzle_of
from bot.ui.screens.turns.keys import card_numbers, key_of
from bot.ui.screens.turns.payments import PaymentChoice
from engine import apply
from engine.model.actions import Discard, Fulfil
from renderers.text.words import words_in


def todays(club, zone=None):
    return puzzle_of(day_at(int(club.clock.time), zone))


def payment_keys(action, seat):
    """The choices in the Pay menus that lead to this payment, one for each menu."""
    wanted = {payment.card: tuple(sorted(payment.tiles)) for payment in action.payments}
    paying = PaymentChoice.begin(seat, card_numbers(action, seat))
    keys = [paying.key]
    while (paying := paying.at_next_choice()).waiting:
        steps = (step for _, step in paying.steps())
        paying = next(step for step in steps if wanted[step.paid[-1].card] == step.paid[-1].tiles)
        keys.append(paying.key)
    return keys


async def draft(person, panel, position, turn):
    words = words_in(person.locale)

    async def press(key):
        wanted = re.compile(f"(puzzle|practice)-do:[0-9]+:[^:]*:{key}")
        (control,) = [each for each in panel.controls if wanted.fullmatch(each["custom_id"])]
        assert not control.get("disabled")
        await person.forge(panel, control["custom_id"])

    def offered(value):
        options = [option for each in panel.controls for option in each.get("options", [])]
        return any(option["value"] == value for option in options)

    for action in turn:
        seat = position.seats[position.turn.seat]
        if isinstance(action, Discard):
            await press("discard:0")
            if offered("0"):
                numbers = map(str, card_numbers(action, seat))
                await person.press(panel, words("ui-choose-discard"), *numbers)
        elif isinstance(action, Fulfil) and words("ui-open-pay") in panel.labels:
            await press("fulfil:0")
            for key in filter(offered, payment_keys(action, seat)):
                menu = [each for each in panel.controls if "options" in each][-1]
                await person.press(panel, menu["placeholder"], key)
        else:
            await press(key_of(action, seat))
        position = apply(position, action)
    return panel


async def attempt(club, person, *, right=True, place=None, zone=None):
    puzzle, panel = todays(club, zone), await person.slash(place or club.channel, "puzzle")
    await draft(person, panel, puzzle.position, puzzle.answers[0] if right else puzzle.tempting)
    return await person.press(panel, words_in(person.locale)("ui-end-turn"))
