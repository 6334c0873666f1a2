"""In random games, a plan plays exactly when it can give what its player saw."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from bot.storage.models.plans import Plan
from bot.tables.model.plan_checks import as_if_to_move, check_plan, seen_in
from engine import (
    IllegalAction,
    apply,
    default_components,
    legal_actions,
    make_deal,
    play_turn,
    start,
)
from engine.model.actions import END_TURN, Buy, Discard, Swap, Travel
from engine.rules.events import Bought, DecreeClaimed, apply_with_events

WEIGHTS = {Buy: 6, Travel: 4, Discard: 0.05}


def random_turn(position, rng):
    actions = []
    while not position.over and position.turn.actions_left:
        legal = [each for each in legal_actions(position) if each != END_TURN]
        actions += rng.choices(legal, [WEIGHTS.get(type(each), 1) for each in legal])
        position = apply(position, actions[-1])
    return actions, position.over


def outcome(position, actions):
    """For each action, its purchases and its other events; and the decrees won. Or None."""
    steps, decrees = [], set()
    for action, following in zip(actions, [*actions[1:], None], strict=True):
        try:
            position, events = apply_with_events(position, action)
        except IllegalAction:
            return None
        if isinstance(action, Swap) and isinstance(following, Buy):  # Its slots are a means.
            events = [sorted(events[0].tiles), *events[1:]]
        bought = sorted((e.tile, e.price) for e in events if isinstance(e, Bought))
        steps.append((bought, [e for e in events if not isinstance(e, Bought | DecreeClaimed)]))
        decrees |= {e.decree for e in events if isinstance(e, DecreeClaimed)}
    return None if position.over else (steps, decrees)


def is_as_good(real, shown):
    return (
        real is not None
        and real[1] >= shown[1]
        and all(
            others == shown_others
            and [tile for tile, _ in bought] == [tile for tile, _ in shown_bought]
            and all(a[1] <= b[1] for a, b in zip(bought, shown_bought, strict=True))
            for (bought, others), (shown_bought, shown_others) in zip(
                real[0], shown[0], strict=True
            )
        )
    )


def every_way(actions):
    def any_slots(action):
        if isinstance(action, Swap):
            return [Swap(*slots) for slots in combinations(range(8), 2)]
        if not isinstance(action, Buy):
            return [action]
        return {Buy(tuple(sorted(s))) for s in product(range(8), repeat=len(action.slots))}

    return product(*map(any_slots, actions))


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_plan_plays_if_and_only_if_it_gives_what_was_shown(players):
    box, fates = default_components(), Counter()
    for seed in range(12):
        rng, plans = Random(seed), {}
        deal = make_deal(
            box.tiles, box.contracts, players, str(seed), privileges=True, decrees=True
        )
        position = start(deal)
        while not position.over and position.turn.round < 25:
            seat = position.to_move
            if seat in plans:
                plan, actions, shown = plans.pop(seat)
                played, stopped = check_plan(plan, position)
                if stopped.changed:
                    ways = (outcome(position, way) for way in every_way(actions))
                    assert not any(is_as_good(each, shown) for each in ways), (seed, actions)
                else:
                    assert is_as_good(outcome(position, played), shown), (seed, actions)
                fates["stopped" if stopped.changed else list(played) == actions] += 1
            position = play_turn(position, random_turn(position, rng)[0])
            if not (position.over or position.drafting):
                then = as_if_to_move(position, seat)
                actions, ends = random_turn(then, rng)
                seen = seen_in(position)
                plan = Plan(actions=[*map(str, actions)], seen=seen)
                plans |= {} if ends else {seat: (plan, actions, outcome(then, actions))}
    assert min(fates["stopped"], fates[True], fates[False]) >= 3, fates
