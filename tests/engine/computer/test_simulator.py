"""The engine is the judge of every turn that the fast simulator lists, and of what follows it."""

from functools import cache, reduce
from random import Random

import pytest

from engine import apply, legal_actions
from engine.computer.encoding import TILE_CODES, Encoded
from engine.computer.fast import layout as at
from engine.computer.fast.paying import lacking
from engine.computer.fast.simulator import end_turn, lead_of, make_turn, share_of_win
from engine.computer.searcher import Searcher
from engine.model.actions import END_TURN, Discard, Fulfil
from engine.model.privileges import PRIVILEGES
from engine.payment.payments import lack
from engine.rules.scoring import score, winners
from tests.engine.computer.games import movers_view, positions

GAMES = [(2 + seed % 5, seed, seed % 4 != 0, seed % 3 != 0) for seed in range(15)]
GAMES.insert(0, (4, 15, False, True, ("double_tax", "swap", "bargain", "big_hand")))
QUICK = [GAMES[0], GAMES[1], GAMES[3]]


def games(count):
    slow = pytest.mark.slow
    return [game if game in QUICK else pytest.param(game, marks=slow) for game in GAMES[:count]]


@cache
def turns_of(*game):
    """List each position after the draft, with its searcher, encoding and ranked turns."""
    found = []
    for current in positions(*game):
        if not current.drafting:
            view = movers_view(current)
            searcher = Searcher(view)
            found.append(
                (current, searcher, Encoded(view, compiled=False), searcher.ranked_turns())
            )
    return found


def test_the_quick_games_have_every_privilege_and_none():
    held = {seat.privilege for game in QUICK for seat in positions(*game)[-1].seats}
    assert held == {None, *PRIVILEGES}


def facts(game):
    """With hands as sets, since the simulator leaves a card in its slot."""
    seats = [game[at.seat_at(seat) : at.seat_at(seat + 1)] for seat in range(game[at.PLAYERS])]
    hands = [{card for card in seat[at.HAND : at.HELD] if card >= 0} for seat in seats]
    holdings = [seat[: at.HAND] + seat[at.HELD :] for seat in seats]
    return game[: at.BOUGHT_SECOND + 1], game[at.INN : at.SEATS], holdings, hands


@pytest.mark.parametrize("game", games(16))
def test_every_listed_turn_is_legal_and_ends_where_the_engine_does(game):
    for current, searcher, encoded, ranked_turns in turns_of(*game):
        for ranked in ranked_turns[:2] + Random(0).sample(ranked_turns, min(len(ranked_turns), 12)):
            after, row = reduce(apply, searcher.actions(ranked), current), encoded.row(current)
            make_turn(row, encoded.cards, ranked.code)
            assert facts(row) == facts(encoded.row(after))
            assert after.over or not after.turn.actions_left
            amber = [score(seat).amber for seat in after.seats]
            assert lead_of(row, searcher.seat) == amber.pop(searcher.seat) - max(amber)
            if won := winners(after):
                assert share_of_win(row, searcher.seat) == (searcher.seat in won) / len(won)


@pytest.mark.parametrize("game", games(16))
def test_draws_and_refills_are_the_engines(game):
    for current, searcher, encoded, ranked_turns in turns_of(*game):
        ranked = Random(current.turn.number).choice(ranked_turns)
        after = reduce(apply, searcher.actions(ranked), current)
        if after.over or len(after.stock.deck) < 6:  # A reshuffle rests on the secret salt.
            continue
        numbers = {card: number for number, card in enumerate(encoded.contracts)}
        piles = [[TILE_CODES[t] for t in after.stock.bag], [numbers[c] for c in after.stock.deck]]
        row = encoded.row(current)
        row[at.SPREAD], row[at.DECK_SIZE], row[at.DECK_LEFT] = 0, len(piles[1]), len(piles[1])
        make_turn(row, encoded.cards, ranked.code)
        end_turn(row, [*piles, [0] * 100])
        following = apply(after, END_TURN)
        hand = {numbers[card] for card in following.seats[searcher.seat].hand}
        expected = Encoded(movers_view(following), compiled=False).row(following)
        assert facts(row)[:3] == facts(expected)[:3]
        assert facts(row)[3][searcher.seat] == hand
        assert row[at.BAG_LEFT : at.BAG_ICONS + 1] == expected[at.BAG_LEFT : at.BAG_ICONS + 1]
        assert row[at.DISCARDED] == len(following.stock.discards)


def outcomes(current, done=()):
    """The engine's own ways to finish the turn without cards."""
    for action in legal_actions(current) or [END_TURN]:
        if action is END_TURN:
            yield outcome(current)
        elif not isinstance(action, Discard | Fulfil):
            yield from outcomes(apply(current, action), (*done, action))


def outcome(after):
    seat = after.seats[after.turn.seat]
    return seat.steps, seat.coins, seat.tiles, after.markets


@pytest.mark.parametrize("game", games(9))
def test_it_misses_no_purchase_and_no_card_that_can_be_paid(game):
    for current, searcher, encoded, ranked_turns in turns_of(*game):
        seat = current.seats[current.turn.seat]
        for number, card in enumerate(seat.hand):
            found = lacking(encoded.row(current), at.seat_at(searcher.seat), encoded.cards, number)
            slack = seat.privilege == "all_wild"
            assert 0 <= found - lack(card, seat.tiles, seat.privilege).missing <= slack
        if seat.privilege not in ("swap", "bulk_buy"):  # It leaves out their roundabout uses.
            listed = {outcome(searcher.after(searcher.actions(ranked))) for ranked in ranked_turns}
            assert set(outcomes(current)) <= listed
