"""Reading the parts of a record: its JSON, the deal, a turn, the seed and the names."""

import json
from collections.abc import Collection, Mapping
from typing import Any, Final, NamedTuple

from engine.formats.cards import CardIndex, CardLimits, read_cards
from engine.formats.components import PLACE_NUMBERS, PlaceNames
from engine.formats.notation import parse_action
from engine.formats.reading import (
    MAX_NESTING,
    TOO_DEEP,
    FormatError,
    check_distinct,
    quote,
    read_count,
    read_fields,
    read_list,
    read_pairs,
    read_text,
    read_tile,
    term,
)
from engine.model.actions import Action, Discard, EndTurn, Fulfil
from engine.model.pieces import BAY, MARKET_SLOTS, MAX_PLAYERS, MIN_PLAYERS, Tile
from engine.model.privileges import PRIVILEGES
from engine.rules.deal import SHUFFLE_METHOD, Deal, commitment
from engine.rules.decrees import DECREES

CARD_LIMITS: Final = CardLimits(cards=2000, id_length=100, need=99, named=40, reward=1_000_000)
MAX_LIST: Final = 2000
"""The most entries in the bag, the deck or any other list but the turns."""
MAX_TEXT: Final = 1000
"""The most characters in the salt or the seed."""
MAX_HEAD_START: Final = 99

_DEAL_KEYS: Final = ("markets", "bag", "deck", "salt", "privileges", "decrees")


def parse_json(text: str) -> object:
    """Parse JSON, with objects as tuples of pairs, so that a repeated key can be refused."""
    if not text.strip():
        raise FormatError("the file is empty")
    try:
        # Thirty digits are as far out of range as more, which `int` would refuse to read.
        value = json.loads(text, object_pairs_hook=tuple, parse_int=lambda n: int(n[:30]))
    except json.JSONDecodeError as error:
        near = quote(" ".join(text[max(0, error.pos - 15) : error.pos + 25].split()))
        raise FormatError(
            f"the file is not JSON at line {error.lineno}, column {error.colno}, near {near} "
            f"({error.msg})"
        ) from None
    except RecursionError:
        raise FormatError(TOO_DEEP) from None
    level = [value] if isinstance(value, list | tuple) else []
    for _ in range(MAX_NESTING):
        inner = (each if type(each) is list else [item for _, item in each] for each in level)
        level = [item for items in inner for item in items if type(item) in (list, tuple)]
        if not level:
            return value
    raise FormatError(TOO_DEEP)


def read_deal(top: Mapping[str, Any]) -> tuple[Deal, CardIndex]:
    players = read_count(top["players"], "players", MIN_PLAYERS, MAX_PLAYERS)
    cards = read_cards(top["contracts"], CARD_LIMITS, strict=False)
    check_distinct([card.id.strip() for card in cards], "contracts")
    index = CardIndex(cards)
    parts = read_fields(top["deal"], "the deal", _DEAL_KEYS, ("head_start",), strict=False)
    rows = read_list(parts["markets"], "markets", MAX_LIST)
    if len(rows) != BAY:
        raise FormatError(f"markets must list {BAY} places, not {len(rows)}")
    markets = tuple([_tiles(row, f"market {place}") for place, row in enumerate(rows, 1)])
    for place, market in enumerate(markets, 1):
        if len(market) != MARKET_SLOTS:
            raise FormatError(f"market {place} must have {MARKET_SLOTS} tiles, not {len(market)}")
    names = read_list(parts["deck"], "the deck", MAX_LIST)
    deck = tuple([index.find(name, "the deck") for name in names])
    check_distinct([card.id for card in deck], "the deck")
    privileges = _ids(parts["privileges"], "privileges", PRIVILEGES)
    if len(privileges) not in (0, len(PRIVILEGES)):
        raise FormatError(f"privileges must list all 8 or none, not {len(privileges)}")
    decrees = _ids(parts["decrees"], "decrees", DECREES)
    bag, salt = _tiles(parts["bag"], "the bag"), read_text(parts["salt"], "the salt", MAX_TEXT)
    head_start = _head_start(parts.get("head_start", []), players)
    return Deal(players, markets, bag, deck, salt, privileges, decrees, head_start), index


def _head_start(value: object, players: int) -> tuple[int, ...]:
    amounts = read_list(value, "head_start", MAX_LIST)
    if len(amounts) not in (0, players):
        raise FormatError(f"head_start must list {players} seats, not {len(amounts)}")
    return tuple([read_count(each, "a head start", 0, MAX_HEAD_START) for each in amounts])


def _tiles(value: object, what: str) -> tuple[Tile, ...]:
    return tuple([read_tile(tile, what) for tile in read_list(value, what, MAX_LIST)])


def _ids(value: object, what: str, known: Collection[str]) -> tuple[str, ...]:
    names = read_list(value, what, MAX_LIST)
    for name in names:
        if not isinstance(name, str) or term(name) not in known:
            raise FormatError(f"{what}: {quote(name)} is not one of {', '.join(known)}")
    check_distinct(map(term, names), what)
    return tuple(map(term, names))


def read_turn(value: object, cards: CardIndex) -> tuple[Action, ...]:
    return tuple([_action(text, cards) for text in read_list(value, "a turn", MAX_LIST)])


def _action(text: object, cards: CardIndex) -> Action:
    if not isinstance(text, str):
        raise FormatError(f"an action must be text in quotes, not {quote(text)}")
    match action := parse_action(text):
        case EndTurn():
            raise FormatError('"end" is not written in a record: the end of a turn is implied')
        case Discard(names):
            return Discard(tuple([cards.find(name, "discard").id for name in names]))
        case Fulfil(paid):
            return Fulfil(tuple([p._replace(card=cards.find(p.card, "fulfil").id) for p in paid]))
    return action


def read_seed(top: Mapping[str, Any], document: object) -> str | None:
    """Read the seed, if the record names our shuffle. Another writer's seed is ignored."""
    method = top.get("shuffle")
    if not isinstance(method, str) or term(method) != SHUFFLE_METHOD:
        return None
    what = f"a record with the {SHUFFLE_METHOD} shuffle"
    keys = read_fields(document, what, ("seed", "commitment"), strict=False)
    written = read_text(keys["seed"], "the seed", MAX_TEXT)
    promised = read_text(keys["commitment"], "the commitment", MAX_TEXT).strip().lower()
    for seed in (written, written.strip().lower()):
        if commitment(seed) == promised:
            return seed
    raise FormatError("the seed does not give the commitment")


def read_place_names(document: object) -> PlaceNames:
    """Read the place names. The key is not part of the format, so any other shape is ignored."""
    try:
        table = read_fields(document, "", ("places",), strict=False)["places"]
        return {
            place: {
                language: read_text(name, "", MAX_TEXT) for language, name in read_pairs(names, "")
            }
            for place, names in read_fields(table, "", (), PLACE_NUMBERS, strict=True).items()
        }
    except FormatError:
        return {}


class Caption(NamedTuple):
    """Who played and when, as an export tells it. None of it is checked, or written back."""

    names: tuple[str, ...] = ()
    finished: str = ""
    substituted_turns: frozenset[int] = frozenset()
    """The turns that a seat's named player did not play."""
    unclear_seats: frozenset[int] = frozenset()
    """People's seats that a computer also played, where the export does not say in which turns."""


def read_caption(document: object) -> Caption:
    """Read the optional keys that name a game. Another writer's may hold anything."""
    fields = dict(read_pairs(document, "the record"))
    names, finished = _all_of(str, fields.get("names")), fields.get("finished")
    caption = Caption(tuple(names), finished if isinstance(finished, str) else "")
    if "substituted_turns" in fields:
        return caption._replace(
            substituted_turns=frozenset(_all_of(int, fields["substituted_turns"]))
        )
    merchants, computers = (_all_of(object, fields.get(key)) for key in ("merchants", "computers"))
    seats = enumerate(zip(names, merchants, computers, strict=False))
    shared = (seat for seat, (name, merchant, computer) in seats if computer and name != merchant)
    return caption._replace(unclear_seats=frozenset(shared))


def _all_of(kind: type, value: object) -> list[Any]:
    return value if isinstance(value, list) and all(isinstance(x, kind) for x in value) else []
