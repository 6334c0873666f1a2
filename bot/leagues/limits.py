"""A league's sizes and waits. Times are in seconds."""

from typing import Final

from bot.tables.model.limits import DAY, HOUR, MINUTE, TURNS_EACH

MOST_PLAYERS: Final = 200
LONGEST_NAME: Final = 50

THREAD_GAP: Final = 7
"""With the burst, under the 50 new threads in 5 minutes that Discord is reported to allow a
server. It also spreads a round's pictures and DMs, so that other games' turns do not queue."""
THREAD_BURST: Final = 5
SOONEST_RETRY: Final = MINUTE
LATEST_RETRY: Final = HOUR
LATEST_START: Final = 7 * DAY
"""After its date, a season starts by itself only this late. The machine's date may be wrong."""
MOST_REDRAWS: Final = 15
"""Each waits twice as long as the one before, which makes three weeks in all."""


def round_length(pace: int, seats: int) -> int:
    """Return the most seconds of a round, which is enough for people who look in once a day."""
    each_seat = min(TURNS_EACH * pace, max(24 * DAY, 4 * pace))
    return min(seats * each_seat, 90 * DAY)


def warning_time(length: int) -> int:
    return min(length // 4, 3 * DAY)


def proposal_time(pace: int, seats: int) -> int:
    """Return how long entrants have to agree to an early end: a round of turns, or a day."""
    return max(DAY, pace * seats)


def redraw_gap(pace: int) -> int:
    """Return the least time between edits of provisional standings, which Discord rations."""
    return min(max(pace, 5 * MINUTE), HOUR)
