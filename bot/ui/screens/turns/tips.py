"""At most one tip or warning. A tip stays until the player has acted with it in view."""

from bot.options.declarations import TIPS
from bot.storage.models.people import Person
from bot.ui.screens.turns.choices import Choices
from engine.model.actions import TRAVEL, Buy
from engine.model.pieces import ACTIONS_PER_TURN, BAY, HOME, INN, STORM
from engine.model.privileges import BARGAIN, BULK_BUY, DISCOUNT, FREE_TRAVEL
from engine.model.state import Position, Seat
from renderers.wants import completing_tiles

_TWO_CHEAPEST = 3
"""What the Inn's first two slots cost together."""


def tip_for(person: Person, choices: Choices) -> str | None:
    position, seat = choices.position, choices.seat
    if not person[TIPS] or position.drafting or position.over:
        return None
    if not position.turn.actions_left or may_be_last_turn(position) or choices.best_offer_loses:
        return None
    completing = completing_tiles(seat.hand, seat.tiles, seat.privilege)
    basics = {
        "start": not seat.steps,
        "home": seat.home,
        "bay": seat.steps == BAY and TRAVEL in choices.legal,
        "payable": bool(choices.offers),
        "market": Buy((0,)) in choices.legal,
        "storm": STORM in choices.row.values(),
        "completes": bool(seat.steps) and not completing.isdisjoint(choices.row.values()),
    }
    variants = {"decrees": bool(position.decrees), "discount": seat.privilege == DISCOUNT}
    moments = variants if person.has_finished_a_game else basics | variants
    return next((tip for tip, now in moments.items() if now and tip not in person.tips_seen), None)


def may_be_last_turn(position: Position) -> bool:
    """Whether the rivals, with one turn each, might buy all that the Inn has left."""
    left = sum(map(bool, position.markets[INN]))
    rivals = [seat for index, seat in enumerate(position.seats) if index != position.turn.seat]
    return 0 < left <= sum(_most_bought(seat, left, bool(position.decrees)) for seat in rivals)


def _most_bought(seat: Seat, left: int, decrees: bool) -> int:
    """Bound a rival's purchases at the Inn in one turn. Hidden contracts may bring coins."""
    actions = ACTIONS_PER_TURN - max(0, HOME - seat.steps - (seat.privilege == FREE_TRAVEL))
    if actions <= 0 or (actions == 1 and not seat.coins and not decrees):
        return 0
    if seat.privilege == BULK_BUY:
        return left
    can_pay_twice = seat.coins >= _TWO_CHEAPEST - (seat.privilege == BARGAIN)
    return actions if can_pay_twice or decrees else 1
