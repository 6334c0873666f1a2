"""A box in words: its pieces, how it differs from another, and what is wrong with its file."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import groupby

from engine.formats.box_identity import counted_cards
from engine.formats.components import (
    PLACE_NUMBERS,
    PRINTED_CARDS,
    PRINTED_TILES,
    TYPED_TILES,
    Components,
)
from engine.formats.reading import printable
from engine.formats.sheets.headings import COLUMNS, heading
from engine.formats.sheets.model import Fault
from engine.model.pieces import KIND, STORM, Contract, Tile
from renderers.text import names
from renderers.text.user_text import shortened
from renderers.text.words import Words

_LONGEST_QUOTE = 40


def tile_lines(words: Words, tiles: tuple[Tile, ...]) -> Iterator[str]:
    """Give a line to each kind of tile."""
    for kind, counted in groupby(names.counted_tiles(tiles), lambda each: KIND.get(each[0], STORM)):
        told = (f"{names.tile_name(words, tile)} ×{copies}" for tile, copies in counted)
        yield f"{names.EMOJI[kind]} {' · '.join(told)}"


def card_lines(words: Words, cards: Mapping[Contract, int]) -> Iterator[str]:
    for card, copies in cards.items():
        told = f"{names.needs_text(words, card)} → {names.reward_text(words, card)}"
        yield f"{told} (×{copies})" if copies > 1 else told


def oddities(words: Words, box: Components) -> Iterator[str]:
    """Point out what is allowed, but is more often a slip."""
    if unpaid := sum(not (card.amber and card.coins) for card in box.contracts):
        yield words("box-unpaid", n=unpaid)
    if len(box.contracts) != PRINTED_CARDS:
        yield words("box-odd-total.contracts", n=len(box.contracts), printed=PRINTED_CARDS)
    if len(box.tiles) != PRINTED_TILES:
        yield words("box-odd-total.tiles", n=len(box.tiles), printed=PRINTED_TILES)


def differences(words: Words, old: Components, new: Components) -> Iterator[str]:
    before, after = Counter(old.tiles), Counter(new.tiles)
    for tile in (each for each in TYPED_TILES if before[each] != after[each]):
        name = names.tile_name(words, tile)
        yield f"{names.tile_emoji(tile)} {name}: ×{before[tile]} → ×{after[tile]}"
    for place in (each for each in PLACE_NUMBERS if old.places.get(each) != new.places.get(each)):
        was, now = (names.place_name(words, box.places, int(place)) for box in (old, new))
        yield f"📍 {was} → {now}" if was != now else f"📍 {words('box-other-language', place=now)}"
    had, has = counted_cards(old.contracts), counted_cards(new.contracts)
    yield from (f"➕ {line}" for line in card_lines(words, has - had))
    yield from (f"➖ {line}" for line in card_lines(words, had - has))


def fault_text(words: Words, fault: Fault, as_text: Callable[[str], str] = str) -> str:
    """Word a fault. `as_text` keeps what is quoted from the file from being read as markup."""

    def quoted(text: str) -> str:
        return as_text(shortened(printable(text), _LONGEST_QUOTE))

    facts = {key: quoted(v) if isinstance(v, str) else v for key, v in fault.facts.items()}
    if fault.kind == "toml":
        return as_text(str(fault.facts["text"]))
    if fault.kind == "missing-column":
        table = next(name for name, columns in COLUMNS.items() if facts["column"] in columns)
        facts["column"] = heading(table, str(facts["column"]), words.language)
    cause = words(f"box-fault.{fault.kind}", **facts)
    if not fault.sheet:
        return cause
    where = "row" if fault.row else "sheet"
    return words(f"box-where.{where}", sheet=quoted(fault.sheet), row=str(fault.row), cause=cause)
