"""The evaluation at one moment of a game, laid out as tables."""

from itertools import accumulate
from typing import Final, NamedTuple

from engine.computer.packing import ANY_GOODS, ANY_TILES, FAR
from engine.computer.weights import Terms, Weights, terms_at
from engine.model.pieces import AMBER, BAY, GEM, HOME, ICONS, INN_TILES, KIND, PLACE_AT, TILES
from engine.rules.decrees import DECREES

RICH: Final = 28
"""Enough coins to buy out the Inn at once; more are worth nothing."""
WINNING: Final = 1000.0
PATIENCE: Final = 24
"""The round after which a computer merchant puts finishing the game first."""

ROAD_SIGNALS: Final = (
    "always",
    "along",
    "north",
    "nearly_home",
    "home",
    "rival_along",
    "rival_nearly_home",
    "inn_sold",
    "players",
)
RUNAWAY_SIGNALS: Final = ("outrun", "outrun_far", "outrun_late", "outrun_along", "last_call")
"""Against a rival who races home, the game is short and the Inn out of reach."""
_LAST_STRETCH = 5
_FULL_STOCK = 8
_TILE_FACTS = [(ICONS[tile], KIND[tile] == AMBER, KIND[tile] == GEM) for tile in TILES]


class Moment(NamedTuple):
    steps: int
    rival_steps: int
    """Those of the rival who has come furthest."""
    inn_left: int
    decrees: tuple[str, ...]
    fulfilled: int


def terms_for(weights: Weights, players: int, privilege: str | None, moment: Moment) -> Terms:
    steps, rival, inn_left, decrees, fulfilled = moment
    strengths = (
        1.0,
        steps / BAY - 1,
        2 * PLACE_AT[steps] / BAY - 1,
        max(0, 1 - (HOME - steps) / _LAST_STRETCH),
        float(steps == HOME),
        (rival - steps) / 4,
        max(0, 1 - (HOME - rival) / _LAST_STRETCH),
        1 - inn_left / len(INN_TILES),
        (players - 4) / 2 if players > 2 else 0.0,
    )
    signals = dict(zip(ROAD_SIGNALS, strengths, strict=True))
    outrun = min(1.0, max(0.0, (rival - steps - 1) / 2))
    chase = (1.0, rival / BAY - 1, 2 * signals["inn_sold"], steps / 3 - 1, float(inn_left <= 2))
    signals |= {name: outrun * each for name, each in zip(RUNAWAY_SIGNALS, chase, strict=True)}
    if privilege:
        signals[privilege] = 1.0
    for name in decrees:
        if name in ("reach_bay", "return_home"):
            signals[name] = float(rival - steps < 3)  # Any further behind, the race is lost.
        else:
            signals[name] = (fulfilled + 1) / 3 if name == "three_contracts" else 1.0
    return terms_at(weights, signals)


class Outlook:
    """`prizes` names open decrees whose amber is to be folded into the tables."""

    __slots__ = ("fresh", "leave", "odds", "purse", "road", "terms", "worth")

    def __init__(self, terms: Terms, steps: int, prizes: tuple[str, ...] = ()) -> None:
        self.terms = terms
        self.road = [_road(terms, steps, travels, prizes) for travels in range(4)]
        """By Travels made this turn."""
        coins = [0.0] + [terms.first_coins] * 2 + [terms.middle_coins] * 3
        coins += [terms.spare_coins] * (RICH + 1 - len(coins)) + [0.0] * 4
        if "eight_coins" in prizes:
            coins[DECREES["eight_coins"].target] += DECREES["eight_coins"].amber
        self.purse = list(accumulate(coins))
        """By coins held, up to two double Taxes beyond ``RICH``."""
        self.odds = _odds(terms)
        """By a card's gap: the share of its prize that it is worth."""
        self.worth = [
            float(icons) if amber else terms.tile + icons * (terms.icon + gem * terms.gem)
            for icons, amber, gem in _TILE_FACTS
        ]
        """By tile, apart from the cards in hand."""
        self.fresh = [terms.fresh_card + n * terms.fresh_stock for n in range(_FULL_STOCK + 1)]
        self.leave = [0.0, terms.leave_one, terms.leave_two, terms.leave_three, terms.leave_four]
        self.leave += [0.0] * (len(INN_TILES) + 1 - len(self.leave))

    def fresh_card(self, icons: int) -> float:
        return self.fresh[icons if icons < _FULL_STOCK else _FULL_STOCK]

    def inn_purchase(self, left: int, bought: int, lead: int) -> float:
        """What bringing the end closer is worth, beyond the amber bought."""
        pace = self.terms.inn_tile + self.terms.inn_lead * lead
        return bought * pace + self.leave[left - bought] - self.leave[left]


def _road(terms: Terms, steps: int, travels: int, prizes: tuple[str, ...]) -> float:
    value = travels * terms.step + (terms.second_step if travels > 1 else 0.0)
    if travels and steps + travels >= HOME:
        value += terms.arrival
    for name in prizes:
        if name in ("reach_bay", "return_home") and steps + travels >= DECREES[name].target:
            value += DECREES[name].amber
    return value


def _odds(terms: Terms) -> list[float]:
    """In the order of ``GAPS``."""
    odds = [terms.ready]
    named = terms.near
    for kind in range(ANY_TILES + 1):
        if kind == ANY_TILES:
            share, decay = terms.near_tiles, terms.per_tile
        elif kind == ANY_GOODS:
            share, decay = terms.near_any, terms.per_any
        else:
            share, decay = named, terms.per_icon
            named *= terms.per_good
        decay = min(1.0, max(0.0, decay))
        for _ in range(FAR):
            odds.append(share)
            share *= decay
    return odds
