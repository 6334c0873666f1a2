"""The game record: a deal and its finished turns, read from JSON, written to it and replayed."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

from engine.formats.cards import card_fields
from engine.formats.components import PlaceNames
from engine.formats.reading import FormatError, decode, printable, quote, read_fields, read_list
from engine.formats.record_parts import (
    Caption,
    parse_json,
    read_caption,
    read_deal,
    read_place_names,
    read_seed,
    read_turn,
)
from engine.model.actions import Action
from engine.model.errors import IllegalAction
from engine.model.state import Position
from engine.rules.apply import play_turn
from engine.rules.deal import SHUFFLE_METHOD, Deal, commitment, start

FORMAT_VERSION: Final = 1
NEWEST_RULES: Final = 2
MAX_RECORD_BYTES: Final = 8 * 1024 * 1024
MAX_TURNS: Final = 50_000

_REQUIRED: Final = ("players", "contracts", "deal", "turns")
_OWN_KEYS: Final = {*_REQUIRED, "format", "rules", "shuffle", "seed", "commitment", "places"}


@dataclass(frozen=True, slots=True)
class Record:
    deal: Deal
    turns: tuple[tuple[Action, ...], ...] = ()
    rules: int = 1
    """The version of the rules. A deal with a head start is written as 2, whatever is here."""
    seed: str | None = None
    """What ``make_deal`` was given, if the deal came from it."""
    places: PlaceNames = field(default_factory=dict, hash=False)
    caption: Caption = field(default_factory=Caption, compare=False)


class RecordError(FormatError):
    """A record is unreadable, or breaks the format or the rules.

    `turn` is the first faulty turn, counted from 1 with the picks, or ``None`` if no turn is at
    fault.
    """

    def __init__(self, reason: str, turn: int | None = None) -> None:
        super().__init__(reason)
        self.turn = turn


def read_record(data: bytes | str) -> Record:
    """Check a record's shapes and ids. ``replay`` checks its turns against the rules."""
    try:
        document = parse_json(decode(data, MAX_RECORD_BYTES))
        # Versions come first: a later format may lack any of the other keys.
        versions = read_fields(document, "the record", ("format",), ("rules",), strict=False)
        _check_version("format", versions["format"], FORMAT_VERSION)
        rules = _check_version("rules", versions.get("rules", 1), NEWEST_RULES)
        top = read_fields(document, "the record", _REQUIRED, ("shuffle",), strict=False)
        deal, cards = read_deal(top)
        if rules != deal.rules:
            raise FormatError(
                f'"rules" must be {deal.rules}, since the deal has '
                f'{"a" if deal.head_start else "no"} "head_start"'
            )
        seed = read_seed(top, document)
        written = read_list(top["turns"], "turns", MAX_TURNS)
    except FormatError as error:
        raise RecordError(str(error)) from None
    turns: list[tuple[Action, ...]] = []
    for number, turn in enumerate(written, 1):
        try:
            turns.append(read_turn(turn, cards))
        except FormatError as error:
            replay(Record(deal, tuple(turns), rules))  # An earlier illegal turn is the first fault.
            raise RecordError(str(error), number) from None
    return Record(
        deal, tuple(turns), rules, seed, read_place_names(document), read_caption(document)
    )


def _check_version(key: str, value: object, newest: int) -> int:
    if type(value) is not int:
        raise RecordError(f'"{key}" must be a version number, such as 1, not {quote(value)}')
    if not 1 <= value <= newest:
        raise RecordError(
            f"{key} version {quote(value)} is unknown: the newest that this release knows is "
            f"{newest}"
        )
    return value


def replay(record: Record) -> Position:
    """Play the record to its last position. Raises ``RecordError`` at the first illegal turn."""
    _check_version("rules", record.rules, NEWEST_RULES)
    position = start(record.deal)
    for number, actions in enumerate(record.turns, 1):
        try:
            position = play_turn(position, actions)
        except IllegalAction as error:
            turn = quote(", ".join(map(str, actions)), most=80)
            raise RecordError(f"{printable(str(error))} (in {turn})", number) from error
    return position


def write_record(record: Record, /, **extra: object) -> str:
    """Write the record as JSON. `extra` are further top-level keys, such as names or the result."""
    if taken := sorted(_OWN_KEYS.intersection(extra)):
        raise ValueError(f"the record writes these keys itself: {', '.join(taken)}")
    deal = record.deal
    head: dict[str, object] = {
        "format": FORMAT_VERSION,
        "rules": deal.rules,
        "players": deal.players,
        **extra,
    }
    if record.seed is not None:
        head.update(shuffle=SHUFFLE_METHOD, seed=record.seed, commitment=commitment(record.seed))
    if record.places:
        head["places"] = {place: dict(names) for place, names in record.places.items()}
    dealt = deal._asdict() | {"deck": [card.id for card in deal.deck]}
    del dealt["players"]
    if not deal.head_start:
        del dealt["head_start"]
    cards = [(card.id, card_fields(card)) for card in sorted(deal.deck)]
    turns = [_json([str(action) for action in turn]) for turn in record.turns]
    lines = [
        *_entries(head.items()),
        f'"contracts": {_block("{}", _entries(cards))}',
        f'"deal": {_block("{}", _entries(dealt.items()))}',
        f'"turns": {_block("[]", turns)}',
    ]
    # A lone surrogate in someone's name becomes its JSON escape, so the text can always be saved.
    return (_block("{}", lines, indent="") + "\n").encode(errors="backslashreplace").decode()


_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def _entries(pairs: Iterable[tuple[str, object]]) -> list[str]:
    return [f"{_json(key)}: {_json(value)}" for key, value in pairs]


def _block(brackets: str, lines: list[str], indent: str = "  ") -> str:
    body = ",\n".join(f"{indent}  {line}" for line in lines)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}" if lines else brackets
