"""Which of the better turn's moves matter: each is given to the other turn, to see what it adds."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from engine.computer.effects import Effects
from engine.computer.searcher import Searcher
from engine.explaining.model import Clause
from engine.explaining.moves import moves, only
from engine.model.pieces import Contract, Tile
from engine.model.state import Position, Seat
from engine.review.ending import plays_out
from engine.review.model import cost_of

_WORK: Final = 200_000
_MOST_WORLDS: Final = 400
_LEAST_SHARE: Final = 1 / 3
"""A move matters if it closes this much of the gap between the turns."""
_ERROR_SHARE: Final = 2 / 3
"""Undoing a harmful Fulfil or Discard comes first if it closes this much, as it teaches most."""


class WeighedMove(NamedTuple):
    move: Clause
    share: float
    """How much of the gap between the turns it closes."""


def weighty_moves(searcher: Searcher, good: Effects, bad: Effects, seed: int) -> list[WeighedMove]:
    """List the moves that matter, the weightiest first."""
    found = list(moves(good, bad))
    if len(found) < 2:
        return [WeighedMove(move, 1.0) for move in found]
    gifts = [_given(move, good, bad) for move in found]
    gap, *gains = _gains(searcher, bad.after, [good.after, *gifts], seed)
    weighed = [
        WeighedMove(move, gain / gap) for move, gain in zip(found, gains, strict=True) if gap
    ]
    return sorted((each for each in weighed if each.share >= _LEAST_SHARE), key=_rank, reverse=True)


def _rank(weighed: WeighedMove) -> tuple[bool, float]:
    return weighed.move.kind in ("wait", "keep") and weighed.share >= _ERROR_SHARE, weighed.share


def _gains(
    searcher: Searcher, base: Position, others: Sequence[Position], seed: int
) -> list[float]:
    """Return how much better than `base` each position is, as a review counts a turn's cost."""
    worlds, work = [], 0
    to_the_end = any(plays_out(each.seats, effort=1) for each in (base, *others))
    for world, spent in searcher.worlds([base, *others], Random(seed), to_the_end):
        worlds.append(world)
        work += spent
        if work >= _WORK or len(worlds) == _MOST_WORLDS:
            break
    (chance, margin), *means = (
        (fmean(each.chance for each in results), fmean(each.margin for each in results))
        for results in zip(*worlds, strict=True)
    )
    return [cost_of(chance, better - chance, lead - margin) for better, lead in means]


def _given(move: Clause, good: Effects, bad: Effects) -> Position:
    """Return the position after the other turn, had it also made this move of the better."""
    seat, after, cards = bad.new, bad.after, move.cards
    coins = sum(card.coins for card in cards)
    match move.kind:
        case "travel" | "stay":
            seat = seat._replace(steps=good.new.steps)
        case "coins":
            seat = seat._replace(coins=good.new.coins)
        case "swap" | "leave":
            after = after._replace(markets=good.after.markets)
        case "buy":
            seat = with_tiles(seat, more=move.tiles)
        case "payment":
            seat = with_tiles(seat, more=move.other_tiles, less=move.tiles)
        case "discard":
            seat = with_cards(seat, less=cards)
        case "keep":
            seat = with_cards(seat, more=cards)
        case "fulfil":
            seat = with_cards(with_tiles(seat, less=good.paid_for(cards)), less=cards)
            seat = seat._replace(coins=seat.coins + coins, fulfilled=seat.fulfilled + cards)
        case "wait":
            seat = with_cards(with_tiles(seat, more=move.tiles), more=cards)
            left = max(0, seat.coins - coins)
            seat = seat._replace(coins=left, fulfilled=only(seat.fulfilled, cards))
    return with_mover(after, seat)


def with_tiles(seat: Seat, *, more: Sequence[Tile] = (), less: Sequence[Tile] = ()) -> Seat:
    return seat._replace(tiles=tuple(sorted((*only(seat.tiles, less), *more))))


def with_cards(seat: Seat, *, more: Sequence[Contract] = (), less: Sequence[Contract] = ()) -> Seat:
    return seat._replace(hand=tuple(sorted((*only(seat.hand, less), *more))))


def with_mover(position: Position, seat: Seat) -> Position:
    seats = [*position.seats]
    seats[position.turn.seat] = seat
    return position._replace(seats=tuple(seats))
