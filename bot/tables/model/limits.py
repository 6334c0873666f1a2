"""The waits and limits that players are told about. Times are in seconds."""

from typing import Final

MINUTE: Final = 60
HOUR: Final = 60 * MINUTE
DAY: Final = 24 * HOUR

QUIET_STOPS_CLOCK_FROM: Final = HOUR
LONGEST_WARNING: Final = 6 * HOUR
MISSES_TO_LOSE_SEAT: Final = 3
AUTO_END: Final = MINUTE

HERE_FOR: Final = 14 * MINUTE
"""After a press or a command. Its token lasts a minute longer."""
PANEL_IN_VIEW: Final = 15 * MINUTE
"""For how long a panel that can take no more actions may still be what its reader means."""
LONGEST_UNTOUCHED: Final = 2 * MINUTE
"""For a panel that came by itself. Then its player is called."""

BREAK: Final = 15 * MINUTE
BREAKS_A_GAME: Final = 2
"""For each seat."""

SEEN_LATELY: Final = 10 * MINUTE
"""Before a fast table deals, it asks for anyone who has not pressed for this long."""
ROLL_CALL: Final = 3 * MINUTE
"""How long they have to answer."""
LONG_OUTAGE: Final = 5 * MINUTE
"""After one this long, a fast game's players cannot be expected to be there still."""
LONGEST_WAIT: Final = 2 * DAY
"""For a player of a fast game that has stood still for so long that the sitting is over."""
CALLS_APART: Final = DAY
"""While a slow game's call is unanswered, further ones are silent for at most this long."""

LONGEST_QUIET: Final = 12 * HOUR
USUAL_QUIET: Final = (23 * 60, 8 * 60)
"""In minutes after midnight. Given to whoever sets a time zone for the first time."""
LONGEST_AWAY: Final = 30 * DAY

UNDER_WAY_FROM_ROUND: Final = 3
TURNS_EACH: Final = 20
"""About how many turns a game has for each player."""

REPLACEABLE_AFTER: Final = 7 * DAY
LOBBY_EXPIRES_AFTER: Final = 3 * DAY
ABANDONED_AFTER: Final = 30 * DAY
SERVER_GRACE: Final = 30 * DAY

MOST_SOLO_GAMES: Final = 3
"""That one person may have open."""
TABLE_ALERTS_APART: Final = DAY

SUBSTITUTE_LEVEL: Final = "normal"
"""The computer merchant that plays for a person."""


def longest_hold(pace: int) -> int:
    """Return how long one seat's pauses and holidays together may keep a game waiting."""
    return max(30 * MINUTE, 12 * pace) if 0 < pace < DAY else 30 * DAY


def wait_after(interruption: int) -> int:
    """Return how long a fast game's clock waits for a player after it stood still unannounced."""
    return BREAK if interruption < HOUR else LONGEST_WAIT


def anyone_resumes_after(pace: int) -> int:
    return min(48 * HOUR, longest_hold(pace))
