"""A box whose every card can be recognised in a text, and the check that no secret one is."""

import re
from functools import cache
from itertools import product

from engine.model.pieces import Contract
from renderers.text.names import needs_text
from renderers.text.words import words_in

SECRET_PRIZES = range(40, 100)
"""Each card has its own prize and its own needs, so either half gives it away."""


def marked(box):
    """No two cards ask for the same, and no card's needs lie within another's words."""
    needs = [goods for goods in product(range(4), repeat=4) if goods.count(0) == 1 and goods[0]]
    rows = zip(box.contracts, SECRET_PRIZES, sorted(needs, key=sum), strict=False)
    cards = (Contract(card.id, goods, 0, 0, 1, prize) for card, prize, goods in rows)
    return box._replace(contracts=tuple(cards))


@cache
def _needs(card):
    return [needs_text(words_in(each), card) for each in ("en", "pl")]


def gives_away(card, text):
    # What Fulfil would gain is a sum, with any decree, and may equal another card's prize.
    text = re.sub(r"Fulfil [^:]+: \+\d+ 🔶", "", text)
    text = re.sub(r": \d+ 🔶, ", "", text)  # So may a merchant's score.
    prize = re.search(rf"\b{card.amber} (amber \+|bursztyn\w* \+|🔶)", text)
    return bool(prize) or any(each in text for each in _needs(card))


def check_secrecy(game, reader, text):
    if not (game.table.open and game.dealt_history):
        return
    position = game.history.position
    own = game.table.seat_of(reader.id) if reader else None
    hands = [c for seat, each in enumerate(position.seats) if seat != own for c in each.hand]
    # After a reshuffle, a secret card may be one that the log rightly shows as discarded.
    for card in [*hands, *position.stock.deck] * (not position.stock.reshuffles):
        assert not gives_away(card, text), f"a secret card is shown: {text}"
