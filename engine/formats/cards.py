"""Contracts as records and component files write them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from engine.formats.reading import Faults, FormatError, quote, read_count, read_fields, read_pairs
from engine.model.pieces import GOODS, Contract

PLAIN_ID: Final = re.compile(r"[\w.-]+")
NEEDS: Final = (*GOODS, "any", "tiles")


class CardLimits(NamedTuple):
    cards: int
    id_length: int
    need: int
    named: int
    """The most icons on a card that names several goods, which make a payment slow to check."""
    reward: int


def read_cards(table: object, limits: CardLimits, *, strict: bool) -> list[Contract]:
    """Read the cards in the file's order, each with its id exactly as written."""
    entries = read_pairs(table, "contracts")
    if len(entries) > limits.cards:
        raise FormatError(f"there are {len(entries)} contracts, over the limit of {limits.cards}")
    cards, faults = [], Faults()
    for name, card in entries:
        with faults:
            cards.append(_read_card(name, card, limits, strict))
    faults.raise_any()
    return cards


def _read_card(name: str, value: object, limits: CardLimits, strict: bool) -> Contract:
    what, word, faults = f"card {quote(name)}", name.strip(), Faults()
    if not word or not word.isprintable() or " " in word or "=" in word or "+" in word:
        faults.append(f"{what}: an id must be one word, without = or +")
    elif len(word) > limits.id_length:
        faults.append(f"{what}: an id has at most {limits.id_length} characters")
    elif strict and not PLAIN_ID.fullmatch(word):
        faults.append(f"{what}: an id takes letters, digits, _ . and - only")
    card = {}
    with faults:
        card = read_fields(value, what, ("needs", "coins", "amber"), strict=strict, faults=faults)
    if "needs" in card:
        with faults:
            needs = _read_needs(card["needs"], what, limits)
    for reward in ("coins", "amber"):
        with faults:
            read_count(card.get(reward, 0), f"{what}: {reward}", 0, limits.reward)
    faults.raise_any()
    return Contract(name, *needs, card["coins"], card["amber"])


def _read_needs(value: object, what: str, limits: CardLimits) -> tuple[tuple[int, ...], int, int]:
    faults = Faults()
    needs = read_fields(value, f"{what}, needs", (), NEEDS, strict=True, faults=faults)
    for kind, count in needs.items():
        with faults:
            read_count(count, f"{what}: {kind}", 0, limits.need)
    faults.raise_any()
    goods = tuple([needs.get(good, 0) for good in GOODS])
    read = goods, needs.get("any", 0), needs.get("tiles", 0)
    match fault_in_needs(*read, limits):
        case "needs-nothing":
            raise FormatError(f"{what} needs nothing")
        case "needs-mixed":
            raise FormatError(f'{what} must need just one of: named goods, "any" or "tiles"')
        case "needs-too-much":
            raise FormatError(f"{what} needs {sum(goods)} goods, over the limit of {limits.named}")
    return read


def fault_in_needs(
    goods: tuple[int, ...], any_goods: int, any_tiles: int, limits: CardLimits
) -> Literal["needs-nothing", "needs-mixed", "needs-too-much"] | None:
    kinds = sum(map(bool, (sum(goods), any_goods, any_tiles)))
    if kinds != 1:
        return "needs-mixed" if kinds else "needs-nothing"
    return "needs-too-much" if max(goods) < sum(goods) > limits.named else None


def card_fields(card: Contract) -> dict[str, object]:
    counts = zip(NEEDS, (*card.goods, card.any_goods, card.any_tiles), strict=True)
    needs = {kind: count for kind, count in counts if count}
    return {"needs": needs, "coins": card.coins, "amber": card.amber}


def loose_id(name: str) -> str:
    """Return an id without its letter case and stray spaces."""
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
