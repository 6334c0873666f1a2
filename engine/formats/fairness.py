"""Checking that a record's deal is the one that its seed gives."""

from collections import Counter
from itertools import chain

from engine.formats.components import Components
from engine.formats.record import Record, RecordError
from engine.model.pieces import STORM, Tile
from engine.rules.deal import Deal, make_deal


def check_shuffle(record: Record) -> bool:
    """Check the deal against the seed, and tell whether there was a seed to check.

    Raises ``RecordError`` if the seed gives another deal.
    """
    deal = record.deal
    if record.seed is None:
        return False
    try:
        expected = make_deal(
            _tiles(deal),
            deal.deck,
            deal.players,
            record.seed,
            privileges=bool(deal.privileges),
            decrees=bool(deal.decrees),
        )
    except ValueError as error:
        raise RecordError(f"the seed does not give this deal: {error}") from None
    expected = expected._replace(head_start=deal.head_start)  # It is not left to chance.
    parts = zip(Deal._fields, deal, expected, strict=True)
    if differing := [name for name, written, derived in parts if written != derived]:
        raise RecordError(f"the seed does not give this deal's {', '.join(differing)}")
    return True


def is_dealt_from(deal: Deal, box: Components) -> bool:
    """Tell whether the deal holds just this set's tiles and cards, which no seed can show."""
    return Counter(_tiles(deal)) == Counter(box.tiles) and set(deal.deck) == set(box.contracts)


def _tiles(deal: Deal) -> list[Tile]:
    return [tile for tile in chain(*deal.markets, deal.bag) if tile != STORM]
