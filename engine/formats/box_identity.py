"""What makes two boxes the same. The cards' ids and their order are no part of it."""

import json
from collections import Counter
from collections.abc import Iterable
from functools import cache
from hashlib import sha256

from engine.formats.components import Components, default_components
from engine.formats.record import Record
from engine.model.pieces import STORM, Contract


def counted_cards(cards: Iterable[Contract]) -> Counter[Contract]:
    """Count equal cards together, from those that need least."""

    def order(card: Contract) -> tuple[int, ...]:
        needs = card.any_tiles, card.any_goods, sum(map(bool, card.goods)), sum(card.goods)
        return *needs, *(-n for n in card.goods), card.amber, card.coins

    return Counter(sorted((card._replace(id="") for card in cards), key=order))


def box_id(box: Components) -> str:
    content = sorted(box.tiles), list(counted_cards(box.contracts).items()), box.places
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]


@cache
def shipped_id() -> str:
    return box_id(default_components())


def box_of(record: Record) -> Components:
    """Return the box that a game was dealt from."""
    laid = (tile for row in (*record.deal.markets, record.deal.bag) for tile in row)
    return Components(tuple(t for t in laid if t != STORM), record.deal.deck, record.places)
