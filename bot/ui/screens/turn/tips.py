"""One short tip at the moment that it matters, in a person's first game."""

from bot.storage.models.people import Person
from bot.ui.screens.turn.choices import Choices
from engine.model.actions import Fulfil
from engine.model.pieces import BAY, STORM


def tip_for(person: Person, choices: Choices) -> str | None:
    position, seat = choices.position, choices.seat
    if not person.tips or person.has_finished_a_game or position.drafting or position.over:
        return None
    can_act = position.turn.actions_left > 0
    moments = {
        "start": not seat.steps and can_act,
        "home": seat.home,
        "bay": seat.steps == BAY,
        "payable": bool(choices.of(Fulfil)),
        "market": bool(seat.place) and can_act,
        "storm": STORM in choices.row.values(),
    }
    return next((tip for tip, now in moments.items() if now and tip not in person.tips_seen), None)
