"""Seeded random games, checked at every step."""

import random
from collections import Counter
from itertools import chain, combinations

import pytest

from engine.formats.record import Record, read_record, replay, write_record
from engine.model.actions import END_TURN, TAX, TRAVEL, Buy, Discard, Fulfil, Payment, Pick, Swap
from engine.model.errors import IllegalAction
from engine.model.privileges import PRIVILEGES
from engine.rules.apply import apply
from engine.rules.deal import start
from engine.rules.events import play_turn_with_events
from engine.rules.legal import legal_actions
from tests.kit import dealt, random_turns

DEALS = [
    pytest.param(dealt(players, f"game {players}", privileges=on, decrees=on), id=f"{players} {on}")
    for players in range(2, 7)
    for on in (False, True)
]


def tiles_in(game):
    held = (seat.tiles for seat in game.seats)
    return Counter(filter(None, chain(*game.markets, game.stock.bag, *held)))


def cards_in(game):
    held = (seat.hand + seat.fulfilled for seat in game.seats)
    return sorted(chain(game.stock.deck, game.stock.discards, *held))


@pytest.mark.parametrize("deal", DEALS)
def test_nothing_is_lost_and_the_record_replays_to_the_same_position(deal):
    before = start(deal)
    tiles, turns = tiles_in(before), []
    for actions, game in random_turns(deal, seed=1):
        paid = [pay for action in actions if type(action) is Fulfil for pay in action.payments]
        tiles -= Counter(tile for payment in paid for tile in payment.tiles)
        assert tiles_in(game) == tiles
        assert cards_in(game) == sorted(deal.deck)
        assert min(seat.coins for seat in game.seats) >= 0
        assert sorted(chain(game.decrees, *(s.decrees for s in game.seats))) == sorted(deal.decrees)
        assert play_turn_with_events(before, actions)[0] == game
        before = game
        turns.append(actions)
    record = Record(deal, tuple(turns))
    assert read_record(write_record(record)) == record
    assert replay(record) == before
    assert before.over


def allowed(game, action):
    try:
        apply(game, action)
    except IllegalAction:
        return False
    return True


def candidates(seat):
    slots = range(8)
    yield from (TRAVEL, TAX, END_TURN, *map(Pick, PRIVILEGES))
    yield from (Swap(*pair) for pair in combinations(slots, 2))
    for size in (1, 2):
        yield from map(Buy, combinations(slots, size))
        yield from map(Discard, combinations([card.id for card in seat.hand], size))


@pytest.mark.parametrize("privilege", PRIVILEGES)
def test_the_list_of_legal_actions_is_just_what_apply_allows(privilege):
    others = tuple(other for other in PRIVILEGES if other != privilege)
    deal = dealt(2, privilege, decrees=True)
    game = start(deal._replace(privileges=(privilege, *others)))
    rng = random.Random(2)
    for step in range(400):
        seat, listed = game.seats[game.turn.seat], legal_actions(game)
        assert len(set(listed)) == len(listed)
        assert all(allowed(game, action) for action in listed)
        assert [a for a in candidates(seat) if a not in listed and allowed(game, a)] == []
        alone = {a.payments[0].card for a in listed if type(a) is Fulfil and len(a.payments) == 1}
        everything = {card.id: Fulfil((Payment(card.id, seat.tiles),)) for card in seat.hand}
        assert alone == {name for name, action in everything.items() if allowed(game, action)}
        if game.over:
            break
        # Discards outnumber all else, and a merchant who only discards never gets home.
        lively = [action for action in listed if type(action) is not Discard]
        game = apply(game, rng.choice(lively) if step else Pick(privilege))
