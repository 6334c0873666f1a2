"""A seat's next turn, seen from before it comes, and whether a plan for it still holds."""

from collections.abc import Sequence

from bot.storage.models.plans import Plan, Seen, StoppedPlan
from bot.tables.model.history import parse_turn
from engine.model.actions import TRAVEL, Action
from engine.model.errors import IllegalAction
from engine.model.pieces import ACTIONS_PER_TURN, INN, PLACE_AT
from engine.model.privileges import FREE_TRAVEL
from engine.model.state import Position, Turn
from engine.rules.apply import apply


def as_if_to_move(position: Position, seat: int) -> Position:
    """The position with that seat's next turn just begun, and nothing else changed."""
    now = position.turn
    if position.drafting and seat <= now.seat:
        return position._replace(turn=Turn(now.number + now.seat - seat, 0, seat, 1))
    if position.drafting:
        number, round_ = now.number + now.seat + 1 + seat, 1
    else:
        number = now.number + (seat - now.seat) % len(position.seats)
        round_ = now.round + (seat < now.seat)
    free_travel = position.seats[seat].privilege == FREE_TRAVEL
    turn = Turn(number, round_, seat, ACTIONS_PER_TURN, free_travel)
    return position._replace(turn=turn, privileges=())


def legal_part(position: Position, actions: Sequence[Action]) -> tuple[Action, ...]:
    """Return the actions before the first that is refused or would end the game."""
    for count, action in enumerate(actions):
        try:
            position = apply(position, action)
        except IllegalAction:
            return tuple(actions[:count])
        if position.over:
            return tuple(actions[:count])
    return tuple(actions)


def seen_in(position: Position, seat: int) -> Seen:
    return Seen(
        markets=[list(market) for market in position.markets],
        decrees=list(position.decrees),
        hand=[card.id for card in position.seats[seat].hand],
    )


def changes_since(plan: Plan, position: Position, seat: int) -> StoppedPlan:
    """Return what has changed, of what bears on the plan. Markets elsewhere do not count."""
    if plan.seen is None:
        return StoppedPlan()
    then, now, steps = plan.seen, seen_in(position, seat), position.seats[seat].steps
    visited = PLACE_AT[steps : steps + parse_turn(plan.actions).count(TRAVEL) + 1]
    return StoppedPlan(
        places=[p for p in dict.fromkeys([*visited, INN]) if then.markets[p] != now.markets[p]],
        decrees=then.decrees != now.decrees,
        hand=then.hand != now.hand,
    )
