"""Positions from whole games, and the same positions with other secrets."""

from functools import cache
from random import Random

from engine import choose_turn, make_deal, play_turn, start, view_of
from engine.computer import warm_up
from engine.computer.training.boxes import varied_box
from tests.kit import position, with_seat


@cache
def positions(players, seed, privileges=True, decrees=True, held=()):
    """List the position before each turn of a game among easy merchants, with a made-up box.

    `held` gives the seats these privileges without a draft.
    """
    warm_up()
    box = varied_box(Random(seed))
    variants = {"privileges": privileges, "decrees": decrees, "head_start": seed % 2 == 1}
    game = [start(make_deal(box.tiles, box.contracts, players, str(seed), **variants))]
    for seat, privilege in enumerate(held):
        game[0] = with_seat(game[0], seat, privilege=privilege)
    while not game[-1].over:
        game.append(play_turn(game[-1], choose_turn(movers_view(game[-1]), "easy", seed)))
    return tuple(game[:-1])


def inn_race():
    """Seat 0 wins by "travel, buy 3". The evaluator alone prefers "travel, buy 1", which loses."""
    race = position(markets={0: "amber2 amber2 amber3 - - - -"}, steps=13, coins=4)
    return with_seat(race, 1, steps=13, coins=2, tiles="amber2")


def movers_view(current):
    return view_of(current, current.to_move)


def with_other_secrets(current, rng):
    rivals = [i for i in range(len(current.seats)) if i != current.to_move]
    cards = [*current.stock.deck, *(card for i in rivals for card in current.seats[i].hand)]
    rng.shuffle(cards)
    seats = list(current.seats)
    for i in rivals:
        seats[i] = seats[i]._replace(hand=tuple(sorted(cards.pop() for _ in seats[i].hand)))
    bag = tuple(rng.sample(current.stock.bag, len(current.stock.bag)))
    stock = current.stock._replace(bag=bag, deck=tuple(cards), salt="other")
    return current._replace(seats=tuple(seats), stock=stock)
