"""The lessons, in order. They use the shipped components, whatever box the host has."""

from collections.abc import Callable, Mapping
from typing import Final

from bot.lessons.exercise import Exercise, Miss
from bot.tables.model.game import Draft
from engine.formats.components import default_components
from engine.model.pieces import BAY, HOME, INN, INN_TILES, MARKET_SLOTS, Contract, Tile
from engine.model.state import Position, Seat
from engine.payment.payments import lack
from engine.rules.deal import make_deal, start
from engine.rules.events import Bought, Discarded
from engine.rules.scoring import score, winners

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
    judge: Callable[[Position, Draft], Miss | None],
) -> Exercise:
    dealt = start(_DEAL)
    rows = list(dealt.markets)
    for place, tiles in markets.items():
        slots = len(INN_TILES) if place == INN else MARKET_SLOTS
        rows[place] = (*tiles.split(), *[None] * slots)[:slots]
    turn = dealt.turn._replace(number=2 * round_ - 1, round=round_)
    return Exercise(
        _DEAL, dealt._replace(markets=tuple(rows), seats=(own, rival), turn=turn), judge
    )


def _bought(turn: Draft) -> tuple[Tile, ...]:
    return tuple(event.tile for event in turn.events if isinstance(event, Bought))


def _contract_ready(before: Position, turn: Draft) -> Miss | None:
    """Pass a turn that ends with the lesson's one contract payable, or paid."""
    (card,), own = before.seats[0].hand, turn.position.seats[0]
    if any(isinstance(event, Discarded) for event in turn.events):
        return Miss("discarded")
    missing = 0 if card in own.fulfilled else lack(card, own.tiles, None).missing
    if not missing:
        return None
    return Miss("still-lacks", _bought(turn), (missing,)) if _bought(turn) else Miss("no-purchase")


def _buy_ahead(before: Position, turn: Draft) -> Miss | None:
    """Judge a turn whose tile is sold one step on."""
    miss = _contract_ready(before, turn)
    if miss is None or miss.reason == "discarded":
        return miss
    steps = turn.position.seats[0].steps - before.seats[0].steps
    if not steps:
        return Miss("stayed-at-the-bay" if before.seats[0].steps == BAY else "stayed-at-the-inn")
    return Miss("went-past") if steps > 1 else miss


def _fulfil(before: Position, turn: Draft) -> Miss | None:
    miss = _contract_ready(before, turn)
    return Miss("not-fulfilled") if miss is None and turn.position.seats[0].hand else miss


def _win(_: Position, turn: Draft) -> Miss | None:
    after = turn.position
    if not after.over:
        return Miss("not-over")
    if winners(after) == (0,):
        return None
    return Miss("lost", numbers=tuple(score(seat).amber for seat in after.seats))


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
        _buy_ahead,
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
        _fulfil,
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
        _contract_ready,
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
        _buy_ahead,
    ),
    "inn": _lesson(
        17,
        _seat(HOME, 1, "c12", "cloth2 cloth2", "c23 c11 c04"),
        _seat(HOME, 0, tiles="amber1 amber1 amber1 amber1 amber2 amber2", fulfilled="c18 c17"),
        {INN: "amber3"},
        _win,
    ),
}
"""Each by the name under which a person's progress is stored."""
