"""Contracts as records and component files write them."""

import unicodedata
from collections.abc import Iterable
from typing import Final, NamedTuple

from engine.formats.reading import FormatError, quote, read_count, read_fields, read_pairs
from engine.model.pieces import GOODS, Contract

_NEEDS: Final = (*GOODS, "any", "tiles")


class CardLimits(NamedTuple):
    cards: int
    id_length: int
    need: int
    named: int
    """Icons of different goods on one card: the work of checking a payment soars with them."""
    reward: int


def read_cards(table: object, limits: CardLimits, *, strict: bool) -> list[Contract]:
    """The cards in the file's order, each with its id exactly as written."""
    entries = read_pairs(table, "contracts")
    if len(entries) > limits.cards:
        raise FormatError(f"there are {len(entries)} contracts, over the limit of {limits.cards}")
    return [_read_card(name, card, limits, strict) for name, card in entries]


def _read_card(name: str, value: object, limits: CardLimits, strict: bool) -> Contract:
    what = f"card {quote(name)}"
    word = name.strip()
    if not word or not word.isprintable() or " " in word or "=" in word or "+" in word:
        raise FormatError(f"{what}: an id must be one word, without = or +")
    if len(word) > limits.id_length:
        raise FormatError(f"{what}: an id has at most {limits.id_length} characters")
    card = read_fields(value, what, ("needs", "coins", "amber"), strict=strict)
    needs = read_fields(card["needs"], f"{what}, needs", (), _NEEDS, strict=True)
    for kind, count in needs.items():
        read_count(count, f"{what}: {kind}", 0, limits.need)
    goods = tuple([needs.get(good, 0) for good in GOODS])
    amounts = sum(goods), needs.get("any", 0), needs.get("tiles", 0)
    if not any(amounts):
        raise FormatError(f"{what} needs nothing")
    if amounts.count(0) < 2:
        raise FormatError(f'{what} must need just one of: named goods, "any" or "tiles"')
    if max(goods) < sum(goods) > limits.named:
        raise FormatError(f"{what} needs {sum(goods)} goods, over the limit of {limits.named}")
    coins = read_count(card["coins"], f"{what}: coins", 0, limits.reward)
    amber = read_count(card["amber"], f"{what}: amber", 0, limits.reward)
    return Contract(name, goods, amounts[1], amounts[2], coins, amber)


def card_fields(card: Contract) -> dict[str, object]:
    counts = zip(_NEEDS, (*card.goods, card.any_goods, card.any_tiles), strict=True)
    needs = {kind: count for kind, count in counts if count}
    return {"needs": needs, "coins": card.coins, "amber": card.amber}


def loose_id(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip().casefold())


class CardIndex:
    """Finds a card by its id, forgiving letter case and stray spaces where only one card fits."""

    def __init__(self, cards: Iterable[Contract]) -> None:
        self._exact = {card.id: card for card in cards}
        self._loose: dict[str, list[Contract]] = {}
        for card in self._exact.values():
            self._loose.setdefault(loose_id(card.id), []).append(card)

    def find(self, name: object, what: str) -> Contract:
        if not isinstance(name, str):
            raise FormatError(f"{what}: a card's id must be text in quotes, not {quote(name)}")
        if card := self._exact.get(name) or self._exact.get(name.strip()):
            return card
        fitting = self._loose.get(loose_id(name), [])
        if not fitting:
            raise FormatError(f"{what}: there is no card {quote(name)} in contracts")
        if len(fitting) > 1:
            first, second = (quote(card.id) for card in fitting[:2])
            raise FormatError(f"{what}: {quote(name)} could be the card {first} or {second}")
        return fitting[0]
