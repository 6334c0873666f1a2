"""The three tables and their columns, in English and in Polish."""

from collections.abc import Iterable
from typing import Final

from engine.formats.reading import term
from engine.formats.spelling import folded

COLUMNS: Final[dict[str, dict[str, tuple[str, ...]]]] = {
    "contracts": {
        "honey": ("miód",),
        "nuts": ("orzechy", "nut"),
        "wood": ("drewno",),
        "cloth": ("tkaniny",),
        "any": ("dowolne", "dowolne towary", "any goods"),
        "tiles": ("żetony", "dowolne żetony", "dowolne płytki", "any tiles"),
        "coins": ("monety", "coin"),
        "amber": ("bursztyn",),
        "copies": ("kopie", "egzemplarze", "sztuki", "sztuk", "liczba", "ilość", "count"),
        "id": ("id", "nr", "numer", "lp", "lp.", "no", "no.", "#"),
    },
    "tiles": {
        "tile": ("żeton", "płytka", "kafelek", "rodzaj", "towar"),
        "icons": ("symbole", "ikony", "liczba symboli"),
        "count": ("liczba", "ilość", "sztuki", "sztuk", "copies"),
    },
    "places": {"place": ("miejsce",), "name": ("nazwa",), "language": ("język",)},
}
"""Each column's other names. The first is the one that a Polish workbook is written with."""
REQUIRED: Final = {
    "contracts": ("coins", "amber"),
    "tiles": ("tile", "icons", "count"),
    "places": ("place", "name"),
}

_KNOWN: Final = {
    table: {term(name): column for column, names in columns.items() for name in (column, *names)}
    for table, columns in COLUMNS.items()
}


def column_of(table: str, heading: object) -> str | None:
    return _KNOWN[table].get(term(heading)) if isinstance(heading, str) else None


def table_of(row: Iterable[object]) -> tuple[int, str]:
    """Return how many columns a row names, of the table of which it names most."""
    cells = list(row)
    return max(
        (len({column_of(table, cell) for cell in cells} - {None}), table) for table in COLUMNS
    )


def heading(table: str, column: str, language: str) -> str:
    return COLUMNS[table][column][0] if language == "pl" else column


def is_for_notes(heading: object) -> bool:
    notes = "note", "notes", "comment", "comments", "uwagi", "notatki", "komentarz"
    return isinstance(heading, str) and folded(heading) in notes


def begins_a_total(cell: object) -> bool:
    totals = "total", "totals", "sum", "suma", "razem", "lacznie"
    return isinstance(cell, str) and folded(cell).replace(":", " ").partition(" ")[0] in totals
