"""Luck: how the real draws compare with those that might have come instead."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from random import Random
from statistics import fmean
from typing import Final

from engine.model.actions import END_TURN, Action
from engine.model.state import Position
from engine.review.ending import plays_out
from engine.review.model import Draw
from engine.review.seeds import seed_for
from engine.rules.apply import apply
from engine.rules.deal import Deal, start
from engine.rules.view import view_of

_OTHER_DRAWS: Final = 12
_PLAYING_OUT_WORK: Final = 32_000


def chances_in(position: Position) -> tuple[float, ...]:
    """Return each seat's chance of winning, judged from its own view and scaled to add up to 1."""
    from engine.computer.analysis import evaluate_view  # Only now is NumPy loaded.

    own = [evaluate_view(view_of(position, seat)).chance for seat in range(len(position.seats))]
    total = sum(own)
    return tuple(chance / total if total else 1 / len(own) for chance in own)


def weigh_deal(deal: Deal, seed: int) -> Draw:
    """Compare the dealt hands with those of other shuffles of the deck."""
    rng = Random(seed_for(seed, 0, "luck"))
    decks = (tuple(rng.sample(deal.deck, len(deal.deck))) for _ in range(2 * _OTHER_DRAWS))
    return _compared(start(deal), (start(deal._replace(deck=deck)) for deck in decks))


def weigh_draws(before: Position, actions: Sequence[Action], seed: int, effort: float = 1) -> Draw:
    """Compare the cards and tiles that the turn drew with others that it might have drawn."""
    played = reduce(apply, actions, before)
    real = played if played.over else apply(played, END_TURN)
    if plays_out(real.seats, effort) and not real.over:
        return _played_out(played, real, seed_for(seed, before.turn.number, "chart"), effort)
    if real.stock == played.stock:
        return Draw(chances_in(real), (0.0,) * len(real.seats))
    rng = Random(seed_for(seed, before.turn.number, "luck"))
    others = _reshuffled(played, rng, max(1, round(_OTHER_DRAWS * effort)))
    return _compared(real, (apply(other, END_TURN) for other in others))


def _played_out(undrawn: Position, real: Position, seed: int, effort: float) -> Draw:
    """Play the game out from after the draw and from before it, where it is still unknown."""
    from engine.computer.playouts import play_out

    work = round(_PLAYING_OUT_WORK * effort)
    chances = play_out(real, seed, work)
    means = chances if real.stock == undrawn.stock else play_out(undrawn, seed, work)
    return _draw(chances, means)


def _reshuffled(position: Position, rng: Random, count: int) -> Iterator[Position]:
    stock = position.stock
    bag, deck = list(stock.bag), list(stock.deck)
    for _ in range(count):
        rng.shuffle(bag)
        rng.shuffle(deck)
        other = stock._replace(bag=tuple(bag), deck=tuple(deck), salt=str(rng.random()))
        yield position._replace(stock=other)


def _compared(real: Position, others: Iterable[Position]) -> Draw:
    return _draw(chances_in(real), map(fmean, zip(*map(chances_in, others), strict=True)))


def _draw(chances: tuple[float, ...], means: Iterable[float]) -> Draw:
    return Draw(chances, tuple(own - mean for own, mean in zip(chances, means, strict=True)))
