"""Every setting, declared once. Commands, panels, ids, summaries and changed terms follow from it.

To add one, list it in `SETTINGS` and write its texts in each language's ``bot-settings.ftl``.
"""

from dataclasses import dataclass, replace
from typing import Final, Generic, Literal, TypeAlias, TypeVar

from engine.computer import LEVELS
from engine.model.pieces import MAX_PLAYERS, MIN_PLAYERS
from renderers.text.words import DEFAULT_LANGUAGE, languages

Place: TypeAlias = Literal["table", "league", "solo", "server", "person"]
Value: TypeAlias = bool | int | str | None
Kind = TypeVar("Kind", bound=Value, covariant=True)


@dataclass(frozen=True)
class Setting(Generic[Kind]):
    name: str
    choices: tuple[Kind, ...]
    default: Kind
    places: tuple[Place, ...]
    """Where it is chosen. On a server, a setting of tables is the default for new ones."""
    term: bool = False
    """People agree to it when they join, and may leave at no cost if it changes."""
    fixed: bool = False
    """A table or a league gets it when it opens, and its panel does not change it."""

    @property
    def is_switch(self) -> bool:
        return isinstance(self.choices[-1], bool)


SWITCH: Final = (False, True)
AUTO: Final = "auto"
_MINUTE, _HOUR, _DAY = 60, 60 * 60, 24 * 60 * 60
_TIMES_FOR_A_TURN: Final = (
    *(n * _MINUTE for n in (2, 5, 15)),
    *(n * _HOUR for n in (1, 4, 12, 24, 48)),
    *(n * _DAY for n in (3, 7)),
)
_ANY_GAME: Final[tuple[Place, ...]] = ("table", "league", "solo", "server")

LEVEL: Final = Setting("level", tuple(LEVELS), LEVELS[0], ("solo",))
RIVALS: Final = Setting("rivals", tuple(range(1, MAX_PLAYERS)), 1, ("solo",))
SEATS: Final = Setting("table", tuple(range(MIN_PLAYERS, MAX_PLAYERS + 1)), 4, ("league",), True)
ROUNDS: Final = Setting("rounds", (1, 2, 3, 4, 5, 6), 1, ("league",), term=True)
PACE: Final = Setting("pace", (0, *_TIMES_FOR_A_TURN), 2 * _DAY, ("table", "server"), term=True)
"""Seconds for a turn, or 0 for no clock."""
LEAGUE_PACE: Final = replace(PACE, choices=_TIMES_FOR_A_TURN, places=("league",))
LANGUAGE: Final = Setting(
    "language", languages(), DEFAULT_LANGUAGE, ("table", "league", "server"), fixed=True
)
PRIVILEGES: Final = Setting("privileges", SWITCH, False, _ANY_GAME, term=True)
DECREES: Final = Setting("decrees", SWITCH, False, _ANY_GAME, term=True)
HEAD_START: Final = Setting("head_start", SWITCH, False, ("table", "solo", "server"), term=True)
GO_FIRST: Final = Setting("go_first", SWITCH, False, ("solo",))
"""Otherwise the first seat is drawn."""
HINTS: Final = Setting("hints", SWITCH, False, ("table",), term=True)
FRIENDLY: Final = Setting("friendly", SWITCH, False, ("table",), term=True)
BY_INVITATION: Final = Setting("by_invitation", SWITCH, False, ("table",))

THREADS: Final = Setting("threads", SWITCH, False, ("server",))
TIDY: Final = Setting[bool | None]("tidy", (None, True, False), None, ("server",))
"""``None`` tidies fast games alone."""

OWN_LANGUAGE: Final = Setting("language", (AUTO, *languages()), AUTO, ("person",))
CALL: Final = Setting("call", ("ping", "dm", "both"), "ping", ("person",))
REMINDERS: Final = Setting("reminders", (0, 1, 4, 12, 24, 48), 24, ("person",))
"""Hours until the first one, or 0 for none."""
TIPS: Final = Setting("tips", SWITCH, True, ("person",))
AUTO_END: Final = Setting("auto_end", SWITCH, True, ("person",))
HAND_DM: Final = Setting("hand_dm", SWITCH, True, ("person",))
TEXT_PANEL: Final = Setting("text_panel", SWITCH, False, ("person",))

SETTINGS: Final[list[Setting[Value]]] = [
    *(LEVEL, RIVALS, SEATS, ROUNDS, PACE, LEAGUE_PACE, LANGUAGE),
    *(PRIVILEGES, DECREES, HEAD_START, GO_FIRST, HINTS, FRIENDLY, BY_INVITATION, THREADS, TIDY),
    *(OWN_LANGUAGE, CALL, REMINDERS, TIPS, AUTO_END, HAND_DM, TEXT_PANEL),
]
"""In the order in which they are shown."""


def settings_of(place: Place) -> list[Setting[Value]]:
    """List a place's settings. A server may leave a default unset, for each table to choose."""
    found = []
    for setting in (each for each in SETTINGS if place in each.places):
        if place == "server" and len(setting.places) > 1 and not setting.is_switch:
            setting = replace(setting, choices=(None, *setting.choices), default=None)
        found.append(setting)
    return found
