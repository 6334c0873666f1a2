"""From sheets to a box."""

from collections.abc import Iterator, Sequence
from itertools import count

from engine.formats.cards import NEEDS, PLAIN_ID, fault_in_needs, loose_id
from engine.formats.components import (
    CARD_LIMITS,
    MAX_PLACE_NAME,
    MAX_TILES,
    MIN_CARDS,
    TYPED_TILES,
    Components,
    PlaceNames,
    language_code,
    read_place_name,
)
from engine.formats.reading import FormatError, term
from engine.formats.sheets.model import BoxFaults, Fault, Sheet
from engine.formats.sheets.rows import FoundTable, Row, find_table
from engine.model.pieces import BAY, KIND, STORM, Contract, Tile
from engine.rules.deal import ALL_SLOTS, MODEST_SLOTS, is_modest


def read_sheets(sheets: Sequence[Sheet], base: Components) -> tuple[Components, list[str]]:
    """Return `base` with each table that the sheets hold in place of its own, and those tables."""
    faults: list[Fault] = []
    box, read = base, list[str]()
    for sheet in sheets:
        before = len(faults)
        if (found := find_table(sheet, faults)) is None:
            continue
        if found.table in read:
            faults.append(Fault("table-twice", sheet.name))
        read.append(found.table)
        box = _with_table(box, found)
        if len(faults) == before:  # With a row unread, a short total would be a false alarm.
            faults += (Fault(kind, sheet.name, facts=facts) for kind, facts in _totals(box, found))
        faults[before:] = sorted(faults[before:], key=lambda fault: fault.row)
    if faults or not read:
        raise BoxFaults(*faults or [Fault("no-table")])
    return box, read


def usual_id(number: int) -> str:
    return f"c{number:02}"


def _with_table(box: Components, found: FoundTable) -> Components:
    if found.table == "contracts":
        return box._replace(contracts=_contracts(found.rows))
    if found.table == "tiles":
        return box._replace(tiles=_tiles(found.rows))
    places = {**box.places, **_places(found.rows)}
    return box._replace(places={place: names for place, names in sorted(places.items()) if names})


def _totals(box: Components, found: FoundTable) -> Iterator[tuple[str, dict[str, str | int]]]:
    tiles, cards, modest = len(box.tiles), len(box.contracts), sum(map(is_modest, box.tiles))
    if found.table == "contracts" and not MIN_CARDS <= cards <= CARD_LIMITS.cards:
        kind = "too-few-cards" if cards < MIN_CARDS else "too-many-cards"
        yield kind, {"n": cards, "least": MIN_CARDS, "most": CARD_LIMITS.cards}
    elif found.table == "tiles" and not ALL_SLOTS <= tiles <= MAX_TILES:
        yield "tile-total", {"n": tiles, "least": ALL_SLOTS, "most": MAX_TILES}
    elif found.table == "tiles" and modest < MODEST_SLOTS:
        yield "too-few-modest", {"n": modest, "least": MODEST_SLOTS}


def _contracts(rows: Sequence[Row]) -> tuple[Contract, ...]:
    cards, taken = list[Contract](), set[str]()
    for row in rows:
        card, copies = _card(row), row.count("copies", 0, CARD_LIMITS.cards, empty=1)
        if len(cards) > CARD_LIMITS.cards:
            continue  # The total is refused, and a huge one would be slow to list.
        ids = [card.id and (f"{card.id}-{n}" if n > 1 else card.id) for n in range(1, copies + 1)]
        if any(not PLAIN_ID.fullmatch(i) or len(i) > CARD_LIMITS.id_length for i in ids if i):
            row.refuse("id", value=card.id, most=CARD_LIMITS.id_length)
        elif card.id and taken.intersection(map(loose_id, ids)):
            row.refuse("id-twice", value=card.id)
        taken.update(map(loose_id, ids))
        cards += [card._replace(id=each) for each in ids]
    unused = (name for name in map(usual_id, count(1)) if name not in taken)
    return tuple(card._replace(id=card.id or next(unused)) for card in cards)


def _card(row: Row) -> Contract:
    *goods, any_goods, any_tiles = (row.count(need, 0, CARD_LIMITS.need) for need in NEEDS)
    needs = tuple(goods), any_goods, any_tiles
    if row.sound and (fault := fault_in_needs(*needs, CARD_LIMITS)):
        row.refuse(fault, most=CARD_LIMITS.named)
    coins, amber = (row.count(reward, 0, CARD_LIMITS.reward) for reward in ("coins", "amber"))
    return Contract(row.text("id"), *needs, coins, amber)


def _tiles(rows: Sequence[Row]) -> tuple[Tile, ...]:
    counts: dict[Tile, int] = {}
    for row in rows:
        written = row.text("tile")
        kind = term(written)
        icons = row.count("icons", 1, 3, empty=1 if kind == STORM else None)
        tile, copies = f"{kind}{icons}", row.count("count", 0, MAX_TILES, empty=None)
        if kind == STORM or tile == "amber3":
            row.refuse("added-by-the-game")
        elif kind not in KIND.values():
            row.refuse("unknown-tile" if written else "no-tile", value=written)
        elif row.sound and tile not in TYPED_TILES:
            row.refuse("too-many-icons")
        elif row.sound and tile in counts:
            row.refuse("tile-twice")
        elif row.sound:
            counts[tile] = copies
    return tuple(tile for tile in TYPED_TILES for _ in range(counts.get(tile, 0)))


def _places(rows: Sequence[Row]) -> PlaceNames:
    """Read the names of the places that are listed. An empty name gives a place its usual one."""
    places: dict[str, dict[str, str]] = {}
    seen = set()
    for row in rows:
        place, written = str(row.count("place", 0, BAY, empty=None)), row.text("language")
        if (language := language_code(written or "*")) is None:
            row.refuse("language", value=written)
        elif row.sound and (place, language) in seen:
            row.refuse("place-twice")
        if row.sound:
            seen.add((place, language))
        names = places.setdefault(place, {})
        try:
            if name := row.text("name"):
                names[language or ""] = read_place_name(name, "")
        except FormatError:
            row.refuse("name", most=MAX_PLACE_NAME)
    return places
