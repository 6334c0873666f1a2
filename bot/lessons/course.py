"""The lessons, in order. They use the shipped components, whatever box the host has."""

from collections.abc import Mapping
from typing import Final

from bot.lessons.exercise import Exercise
from engine.formats.components import default_components
from engine.formats.notation import parse_action
from engine.model.pieces import BAY, HOME, INN, INN_TILES, MARKET_SLOTS, Contract
from engine.model.state import Seat
from engine.rules.deal import make_deal, start

_BOX: Final = default_components()
_CARDS: Final = {card.id: card for card in _BOX.contracts}
_DEAL: Final = make_deal(_BOX.tiles, _BOX.contracts, 2, "lessons")


def _cards(ids: str) -> tuple[Contract, ...]:
    return tuple(_CARDS[each] for each in ids.split())


def _seat(steps: int, coins: int, hand: str = "", tiles: str = "", fulfilled: str = "") -> Seat:
    return Seat(steps, coins, tuple(sorted(tiles.split())), _cards(hand), _cards(fulfilled))


def _lesson(
    round_: int,
    own: Seat,
    rival: Seat,
    markets: Mapping[int, str],
    answer: str,
) -> Exercise:
    dealt = start(_DEAL)
    rows = list(dealt.markets)
    for place, tiles in markets.items():
        slots = len(INN_TILES) if place == INN else MARKET_SLOTS
        rows[place] = (*tiles.split(), *[None] * slots)[:slots]
    turn = dealt.turn._replace(number=2 * round_ - 1, round=round_)
    position = dealt._replace(markets=tuple(rows), seats=(own, rival), turn=turn)
    return Exercise(_DEAL, position, tuple(map(parse_action, answer.split(", "))))


LESSONS: Final = {
    "travel": _lesson(
        1,
        _seat(0, 3, "c01"),
        _seat(0, 3),
        {
            1: "nuts1 honey2 wood1 cloth2",
            2: "wood1 cloth1 nuts2 wood2",
            3: "cloth1 nuts1 wood1 cloth2",
        },
        "travel, buy 1",
    ),
    "contracts": _lesson(
        2,
        _seat(2, 2, "c23", "honey2"),
        _seat(1, 2, tiles="wood1"),
        {
            2: "wood1 nuts1 nuts2 cloth2",
            3: "cloth1 wood1 wood2 cloth2",
            4: "wood2 cloth3 amber1 wood1",
        },
        "buy 2, fulfil c23=honey2+nuts2",
    ),
    "gems": _lesson(
        5,
        _seat(4, 2, "c11", "wood2", "c23"),
        _seat(3, 3, tiles="nuts1", fulfilled="c18"),
        {
            4: "honey1 cloth1 nuts2 gem2",
            5: "nuts1 amber1 honey2 cloth1",
            6: "honey1 nuts3 cloth1 honey2",
        },
        "tax, buy 3",
    ),
    "storms": _lesson(
        9,
        _seat(BAY, 1, "c04", fulfilled="c23 c11"),
        _seat(6, 3, tiles="nuts1", fulfilled="c18 c24"),
        {
            BAY: "storm storm storm cloth2",
            6: "storm cloth2 nuts1 honey2",
            5: "storm storm honey2 wood1",
        },
        "travel, buy 1",
    ),
    "inn": _lesson(
        17,
        _seat(HOME, 1, "c12", "cloth2 cloth2", "c23 c11 c04"),
        _seat(HOME, 0, tiles="amber1 amber1 amber1 amber1 amber2 amber2", fulfilled="c18 c17"),
        {INN: "amber3"},
        "fulfil c12=cloth2+cloth2, buy 1",
    ),
}
"""Each by the name under which a person's progress is stored."""
