"""A set of tiles, cards and place names, and the stand-in set that ships with the game."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple, TypeAlias

from engine.formats.cards import CardLimits, loose_id, read_cards
from engine.formats.lenient_toml import parse_toml
from engine.formats.reading import (
    Faults,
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
from engine.formats.spelling import tidied
from engine.model.pieces import BAY, HAND_SIZE, MAX_PLAYERS, TILES, Contract, Tile
from engine.rules.deal import ALL_SLOTS, MODEST_SLOTS, is_modest

PlaceNames: TypeAlias = Mapping[str, Mapping[str, str]]
"""Names that replace the catalogue's: place number as text, then language (``*`` for any)."""

PLACE_NUMBERS: Final = tuple(str(place) for place in range(BAY + 1))
MAX_COMPONENTS_BYTES: Final = 256 * 1024
MAX_TILES: Final = 1000
MAX_PLACE_NAME: Final = 32
CARD_LIMITS: Final = CardLimits(cards=500, id_length=16, need=12, named=12, reward=99)
MIN_CARDS: Final = MAX_PLAYERS * HAND_SIZE

TYPED_TILES: Final = tuple(tile for tile in TILES if tile != "amber3")
"""Those that a set lists. The game adds the storms and the Inn's tiles itself."""
PRINTED_TILES: Final = 92
PRINTED_CARDS: Final = 52
"""The totals that the rulebook gives."""

_TABLES: Final = ("tiles", "contracts", "places")
_EMOJI_JOINERS: Final = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")


class Components(NamedTuple):
    tiles: tuple[Tile, ...]
    contracts: tuple[Contract, ...]
    places: PlaceNames = {}  # noqa: RUF012 - read-only by type; a MappingProxyType cannot pickle


class ComponentsError(FormatError):
    """A component file is unreadable, or no game could be dealt from it. See ``faults``."""


def default_file() -> bytes:
    return files("engine").joinpath("data/components.toml").read_bytes()


@cache
def default_components() -> Components:
    return read_components(default_file().decode())


def read_components(data: bytes | str, base: Components | None = None) -> Components:
    """Read a TOML component file. Every table of 2 to 6 can be dealt from what it returns.

    With a `base`, the file may leave out any of its three tables, which then stay as they are.
    """
    faults, top, box = Faults(), {}, base or Components((), ())
    with faults:
        document = parse_toml(decode(data, MAX_COMPONENTS_BYTES), faults)
        needed, optional = ((), _TABLES) if base and document else (_TABLES[:2], _TABLES[2:])
        top = read_fields(document, "the file", needed, optional, strict=True, faults=faults)
    intact = not faults  # With a line unread, a total that falls short would be a false alarm.
    if "tiles" in top:
        with faults:
            box = box._replace(tiles=_tiles(top["tiles"]))
            if intact:
                _check_enough_tiles(box.tiles)
    if "contracts" in top:
        with faults:
            box = box._replace(contracts=_contracts(top["contracts"]))
            if intact:
                _check_enough_cards(box.contracts)
    with faults:
        box = box._replace(places={**box.places, **_places(top.get("places", {}))})
    if faults:
        raise ComponentsError(*faults)
    return box


def _tiles(table: object) -> tuple[Tile, ...]:
    faults, entries = Faults(), []
    for name, count in read_pairs(table, "[tiles]"):
        with faults:
            if read_tile(name, "[tiles]") not in TYPED_TILES:
                raise FormatError(
                    f"[tiles]: leave out {quote(name)}; the game adds the storms and the Inn's 7 "
                    "amber tiles itself"
                )
            entries.append((name, count))
    counts = read_fields(tuple(entries), "[tiles]", (), TILES, strict=True, faults=faults)
    tiles: list[Tile] = []
    for tile in TILES:
        with faults:
            tiles += [tile] * read_count(counts.get(tile, 0), f"[tiles]: {tile}", 0, MAX_TILES)
    if len(tiles) > MAX_TILES:
        faults.append(f"there are {len(tiles)} tiles, over the limit of {MAX_TILES}")
    faults.raise_any()
    return tuple(tiles)


def _check_enough_tiles(tiles: tuple[Tile, ...]) -> None:
    if len(tiles) < ALL_SLOTS:
        raise FormatError(f"the markets take {ALL_SLOTS} tiles, and the set has {len(tiles)}")
    if (modest := sum(map(is_modest, tiles))) < MODEST_SLOTS:
        raise FormatError(
            f"places 1 to 3 start with {MODEST_SLOTS} tiles that are not a 3-icon good, a double "
            f"gem or a double amber, and the set has {modest}"
        )


def _contracts(table: object) -> tuple[Contract, ...]:
    entries = tuple((tidied(name).strip(), card) for name, card in read_pairs(table, "contracts"))
    faults = Faults()
    with faults:
        cards = read_cards(entries, CARD_LIMITS, strict=True)
    with faults:
        check_distinct([loose_id(name) for name, _ in entries], "[contracts], letter case aside,")
    faults.raise_any()
    return tuple(cards)


def _check_enough_cards(cards: tuple[Contract, ...]) -> None:
    if len(cards) < MIN_CARDS:
        raise FormatError(
            f"{MAX_PLAYERS} players are dealt {MIN_CARDS} contracts, and the set has {len(cards)}"
        )


def _places(table: object) -> PlaceNames:
    faults = Faults()
    places = read_fields(table, "[places]", (), PLACE_NUMBERS, strict=True, faults=faults)
    names = {place: _names(places[place], f"place {place}", faults) for place in sorted(places)}
    faults.raise_any()
    return names


def _names(value: object, what: str, faults: Faults) -> dict[str, str]:
    written = read_pairs(value, what) if isinstance(value, dict) else [("*", value)]
    entries = [(tidied(language).strip(), name) for language, name in written]
    with faults:
        check_distinct([language.lower() for language, _ in entries], what)
    names = {}
    for language, name in entries:
        if (code := language_code(language)) is None:
            faults.append(f"{what}: {quote(language)} is not a language's code, like pl or en")
        with faults:
            names[code or ""] = read_place_name(name, f"the name of {what}")
    return names


def language_code(written: str) -> str | None:
    """Spell a language's code as Discord does, or return ``None`` if it is none."""
    code, dash, region = written.partition("-")
    fits = re.fullmatch(r"\*|[a-z]{2}(-[a-z0-9]{2,3})?", written.lower())
    return code.lower() + dash + region.upper() if fits else None


def read_place_name(written: object, what: str) -> str:
    spaced = " ".join(tidied(written).split()) if isinstance(written, str) else written
    name = read_text(spaced, what, MAX_PLACE_NAME)
    shown = _EMOJI_JOINERS.sub("", name).strip()
    # Not isprintable(), which refuses every emoji that is newer than this Python.
    if not shown or any(unicodedata.category(char) in ("Cc", "Cf", "Co") for char in shown):
        raise FormatError(f"{what}, {quote(name)}, is empty or cannot be shown")
    return name
