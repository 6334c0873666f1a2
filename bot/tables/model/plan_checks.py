"""A seat's next turn, seen from before it comes, and whether a plan for it still holds."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import permutations, product
from typing import NamedTuple

from bot.storage.models.plans import LostTile, Plan, Seen, StoppedPlan
from bot.tables.model.history import parse_turn
from engine.model.actions import Action, Buy, Pick, Swap
from engine.model.errors import IllegalAction
from engine.model.pieces import ACTIONS_PER_TURN, first_slot
from engine.model.privileges import FREE_TRAVEL, price
from engine.model.state import Position, Turn
from engine.rules.apply import apply
from engine.rules.events import (
    Bought,
    DecreeClaimed,
    Event,
    Swapped,
    apply_all_with_events,
    apply_with_events,
)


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


def seen_in(position: Position) -> Seen:
    return Seen(
        markets=[list(market) for market in position.markets],
        decrees=list(position.decrees),
    )


class Checked(NamedTuple):
    actions: tuple[Action, ...]
    """As much of the plan as can be played, with the slots on which its tiles lie now."""
    stopped: StoppedPlan


def check_plan(plan: Plan, start: Position) -> Checked:
    """Hold a plan against the position in which its turn begins."""
    actions = parse_turn(plan.actions)
    if plan.seen is None:
        return Checked(_legal_part(start, actions), StoppedPlan())
    markets = tuple(tuple(row) for row in plan.seen.markets)
    then = start._replace(markets=markets, decrees=tuple(plan.seen.decrees))
    checked = _follow(actions, then, start)
    _, shown = apply_all_with_events(then, _legal_part(then, actions))
    claimed = (event.decree for event in shown if isinstance(event, DecreeClaimed))
    checked.stopped.lost_decree = next((e for e in claimed if e not in start.decrees), None)
    return checked


def _follow(actions: Sequence[Action], then: Position, now: Position) -> Checked:
    """Find actions that give `now` what the planned ones gave `then`, or as many as there are."""
    if not actions:
        return Checked((), StoppedPlan())
    if not _legal_part(then, planned := actions[:1]):
        picked = planned[0].privilege if isinstance(planned[0], Pick) else None
        return Checked((), StoppedPlan(lost_privilege=picked))
    then_after, shown = apply_with_events(then, planned[0])
    attempts = []
    for action in _equivalents(actions, shown, then, now):
        with suppress(IllegalAction):
            if (after := apply(now, action)).over:
                return Checked((), StoppedPlan(ends_game=True))
            rest = _follow(actions[1:], then_after, after)
            attempts.append(Checked((action, *rest.actions), rest.stopped))
    if attempts:
        return max(attempts, key=lambda attempt: len(attempt.actions))
    return Checked((), StoppedPlan(lost_tile=_lost_tile(shown, now)))


def _equivalents(
    actions: Sequence[Action], shown: Sequence[Event], then: Position, now: Position
) -> list[Action]:
    """List the actions that do what the first of these did, the cheapest first."""
    place = now.seats[now.turn.seat].place
    if not isinstance(actions[0], Buy | Swap) or then.markets[place] == now.markets[place]:
        return [actions[0]]
    if not isinstance(swap := shown[0], Swapped):
        choices = [_slots_for(event, now) for event in shown if isinstance(event, Bought)]
        return [Buy(tuple(sorted(slots))) for slots in product(*choices)]
    # A swap for a purchase is judged by that purchase. Any other is about where the tiles end up.
    for_a_purchase = any(isinstance(each, Buy) for each in actions[1:2])
    row = enumerate(now.markets[place], first_slot(place))
    return [
        Swap(first, second)
        for (first, one), (second, other) in permutations(row, 2)
        if (one, other) == swap.tiles and (for_a_purchase or (first, second) == swap.slots)
    ]


def _slots_for(bought: Bought, now: Position) -> list[int]:
    """List the slots that sell the same tile for the same coins or fewer."""
    privilege = now.seats[bought.seat].privilege
    return [
        slot
        for slot, tile in enumerate(now.markets[bought.place], first_slot(bought.place))
        if tile == bought.tile and price(bought.tile, slot, privilege) <= bought.price
    ]


def _lost_tile(shown: Sequence[Event], now: Position) -> LostTile | None:
    purchases = [event for event in shown if isinstance(event, Bought)]
    for bought in purchases:
        wanted = sum(e.tile == bought.tile and e.price <= bought.price for e in purchases)
        if len(_slots_for(bought, now)) < wanted:
            in_all = sum(each.tile == bought.tile for each in purchases)
            dearer = now.markets[bought.place].count(bought.tile) >= in_all
            return LostTile(
                tile=bought.tile, place=bought.place, fate="dearer" if dearer else "gone"
            )
    for swap in (event for event in shown if isinstance(event, Swapped)):
        row = now.markets[swap.place]
        for slot, tile in zip(swap.slots, swap.tiles, strict=True):
            if row[slot - first_slot(swap.place)] != tile:
                return LostTile(
                    tile=tile, place=swap.place, fate="moved" if tile in row else "gone"
                )
    return None


def _legal_part(position: Position, actions: Sequence[Action]) -> tuple[Action, ...]:
    """Return the actions before the first that is refused or would end the game."""
    for count, action in enumerate(actions):
        try:
            position = apply(position, action)
        except IllegalAction:
            return tuple(actions[:count])
        if position.over:
            return tuple(actions[:count])
    return tuple(actions)
