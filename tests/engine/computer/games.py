"""Positions from whole games, and the same positions with other secrets."""

from random import Random

from engine import choose_turn, make_deal, play_turn, start, view_of
from engine.computer import warm_up
from engine.computer.training.boxes import varied_box


def positions(players, seed, privileges=True, decrees=True):
    """Before each turn of a game among easy merchants, with a made-up box."""
    warm_up()
    box = varied_box(Random(seed))
    variants = {"privileges": privileges, "decrees": decrees}
    current = start(make_deal(box.tiles, box.contracts, players, str(seed), **variants))
    while not current.over:
        yield current
        current = play_turn(current, choose_turn(movers_view(current), "easy", seed))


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
