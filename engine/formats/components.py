"""A set of tiles, cards and place names, and the stand-in set that ships with the game."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple, TypeAlias

from engine.formats.cards import CardLimits, loose_id, read_cards
from engine.formats.lenient_toml import parse_toml
from engine.formats.reading import (
    FormatError,
    check_distinct,
    decode,
    quote,
    read_count,
    read_fields,
    read_pairs,
    read_text,
    read_tile,
)
from engine.model.pieces import BAY, HAND_SIZE, MAX_PLAYERS, STORM, TILES, Contract, Tile
from engine.rules.deal import ALL_SLOTS, MODEST_SLOTS, is_modest

PlaceNames: TypeAlias = Mapping[str, Mapping[str, str]]
"""Names that replace the catalogue's: place number as text, then language (``*`` for any)."""

PLACE_NUMBERS: Final = tuple(str(place) for place in range(BAY + 1))
MAX_COMPONENTS_BYTES: Final = 256 * 1024
MAX_TILES: Final = 1000
MAX_PLACE_NAME: Final = 32
CARD_LIMITS: Final = CardLimits(cards=500, id_length=16, need=12, named=12, reward=99)
MIN_CARDS: Final = MAX_PLAYERS * HAND_SIZE


class Components(NamedTuple):
    tiles: tuple[Tile, ...]
    contracts: tuple[Contract, ...]
    places: PlaceNames = {}  # noqa: RUF012 - read-only by type; a MappingProxyType cannot pickle


class ComponentsError(FormatError):
    """A component file is unreadable, or no game could be dealt from it."""


def default_file() -> bytes:
    return files("engine").joinpath("data/components.toml").read_bytes()


@cache
def default_components() -> Components:
    return read_components(default_file())


def read_components(data: bytes | str) -> Components:
    """Read a component file. Every table of 2 to 6 can be dealt from what it returns."""
    try:
        document = parse_toml(decode(data, MAX_COMPONENTS_BYTES))
        top = read_fields(document, "the file", ("tiles", "contracts"), ("places",), strict=True)
        return Components(
            _tiles(top["tiles"]), _contracts(top["contracts"]), _places(top.get("places", {}))
        )
    except FormatError as error:
        raise ComponentsError(str(error)) from None


def _tiles(table: object) -> tuple[Tile, ...]:
    for name, _ in read_pairs(table, "[tiles]"):
        if read_tile(name, "[tiles]") in (STORM, "amber3"):
            raise FormatError(
                f"[tiles]: leave out {quote(name)}; the game adds the storms and the Inn's 7 "
                "amber tiles itself"
            )
    counts = read_fields(table, "[tiles]", (), TILES, strict=True)
    tiles = tuple(
        tile
        for tile in TILES
        for _ in range(read_count(counts.get(tile, 0), f"[tiles]: {tile}", 0, MAX_TILES))
    )
    if len(tiles) > MAX_TILES:
        raise FormatError(f"there are {len(tiles)} tiles, over the limit of {MAX_TILES}")
    if len(tiles) < ALL_SLOTS:
        raise FormatError(f"the markets take {ALL_SLOTS} tiles, and the set has {len(tiles)}")
    if (modest := sum(map(is_modest, tiles))) < MODEST_SLOTS:
        raise FormatError(
            f"places 1 to 3 start with {MODEST_SLOTS} tiles that are not a 3-icon good, a double "
            f"gem or a double amber, and the set has {modest}"
        )
    return tiles


def _contracts(table: object) -> tuple[Contract, ...]:
    cards = read_cards(table, CARD_LIMITS, strict=True)
    check_distinct([loose_id(card.id) for card in cards], "[contracts], letter case aside,")
    for card in cards:
        if not re.fullmatch(r"[\w.-]+", card.id.strip()):
            raise FormatError(f"card {quote(card.id)}: an id takes letters, digits, _ . and - only")
    if len(cards) < MIN_CARDS:
        raise FormatError(
            f"{MAX_PLAYERS} players are dealt {MIN_CARDS} contracts, and the set has {len(cards)}"
        )
    return tuple(card._replace(id=card.id.strip()) for card in cards)


def _places(table: object) -> PlaceNames:
    places = read_fields(table, "[places]", (), PLACE_NUMBERS, strict=True)
    return {place: _names(places[place], f"place {place}") for place in sorted(places)}


def _names(value: object, what: str) -> dict[str, str]:
    entries = read_pairs(value, what) if isinstance(value, dict) else [("*", value)]
    check_distinct([language.strip().lower() for language, _ in entries], what)
    names = {}
    for language, written in entries:
        if not re.fullmatch(r"\*|[a-z]{2}(-[a-z0-9]{2,3})?", language.strip().lower()):
            raise FormatError(f"{what}: {quote(language)} is not a language's code, like pl or en")
        spaced = " ".join(written.split()) if isinstance(written, str) else written
        name = read_text(spaced, f"the name of {what}", MAX_PLACE_NAME)
        if not name or not name.isprintable():
            raise FormatError(f"the name of {what}, {quote(name)}, is empty or cannot be shown")
        code, dash, region = language.strip().partition("-")
        names[code.lower() + dash + region.upper()] = name
    return names
