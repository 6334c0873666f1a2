"""A box as the rows of its three tables, in a reader's language, and read back from them."""

from collections import Counter
from collections.abc import Callable
from typing import Final, TypeAlias

from engine.formats.box_files import BoxFile, read_box_file
from engine.formats.cards import NEEDS
from engine.formats.components import PLACE_NUMBERS, TYPED_TILES, Components
from engine.formats.sheets.headings import heading
from engine.formats.sheets.reading import usual_id
from engine.formats.sheets.xlsx import write_workbook
from engine.model.pieces import ICONS, KIND
from renderers.text.words import Words, languages, words_in

Rows: TypeAlias = list[list[object]]


def _header(words: Words, table: str, *columns: str) -> list[object]:
    return [heading(table, column, words.language) for column in columns]


def _contracts(box: Components, words: Words) -> Rows:
    """Ids that would be given anyway are left out, so that rows can be copied freely."""
    own_ids = any(card.id != usual_id(n) for n, card in enumerate(box.contracts, 1))
    rows = [_header(words, "contracts", *NEEDS, "coins", "amber", "copies", *["id"] * own_ids)]
    for card in box.contracts:
        needs = [n or None for n in (*card.goods, card.any_goods, card.any_tiles)]
        rows.append([*needs, card.coins, card.amber, 1, *[card.id] * own_ids])
    return rows


def _tiles(box: Components, words: Words) -> Rows:
    counts = Counter(box.tiles)
    rows: Rows = [[words(f"box-kind.{KIND[t]}"), ICONS[t], counts[t]] for t in TYPED_TILES]
    return [_header(words, "tiles", "tile", "icons", "count"), *rows]


def _places(box: Components, words: Words) -> Rows:
    by_language = any({*names} != {"*"} for names in box.places.values())
    header = _header(words, "places", "place", "name", *["language"] * by_language)
    rows = [header]
    for place in PLACE_NUMBERS:
        for code, name in (box.places.get(place) or {"*": words(f"name-place-{place}")}).items():
            language = [code.strip("*") or None] * by_language
            rows.append([int(place), name, *language])
    return rows


TABLES: Final[dict[str, Callable[[Components, Words], Rows]]] = {
    "contracts": _contracts,
    "tiles": _tiles,
    "places": _places,
}


def workbook(box: Components, words: Words) -> bytes:
    return write_workbook(
        {words(f"box-table.{name}"): rows(box, words) for name, rows in TABLES.items()}
    )


def read_back(name: str, data: bytes, base: Components) -> BoxFile:
    """Read a box's file. A place that a sheet calls by its usual name stays translated."""
    file = read_box_file(name, data, base)
    if "places" not in file.tables:
        return file
    own = {
        place: names
        for place, names in file.box.places.items()
        if all(names != {"*": words_in(each)(f"name-place-{place}")} for each in languages())
    }
    return file._replace(box=file.box._replace(places=own))
