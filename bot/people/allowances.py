"""How much one person may ask for in a day, so that nobody makes data or pings grow unchecked.

The counts are in memory, where an erasure does not reset them, and go by the bot's running time.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Final, NamedTuple

from bot.tables.model.limits import DAY
from bot.tables.model.refusals import Refusal
from bot.tables.services.uptime import Uptime


class Allowance(NamedTuple):
    name: str
    """Names its message, ``refusal-daily-limit.NAME``."""
    most: int


TABLES: Final = Allowance("tables", 100)
SOLO_GAMES: Final = Allowance("solo", 200)
LEAGUES: Final = Allowance("leagues", 20)
INVITATIONS: Final = Allowance("invitations", 200)
INVITATIONS_OF_ONE: Final = Allowance("invitations-of-one", 10)
"""Of one person, or of one role, at all tables together."""
ANNOUNCEMENTS: Final = Allowance("announcements", 10)
"""At one table or in one league: pauses, moves, returns to a seat, new terms and rematches."""
HOLIDAYS: Final = Allowance("holidays", 10)
BOX_FILES: Final = Allowance("box-files", 100)
BOX_CHANGES: Final = Allowance("box-changes", 20)
SHARES: Final = Allowance("shares", 50)


@dataclass
class _Count:
    ends_lived: int
    used: int = 0


class Allowances:
    def __init__(self, uptime: Uptime) -> None:
        self._uptime = uptime
        self._counts: dict[Hashable, _Count] = {}
        """The soonest to end first."""

    def spend(self, user_id: int, allowance: Allowance, on: Hashable = None) -> None:
        """Count one use, or refuse it. A day begins with its first use."""
        now, lived = self._uptime.observe(), self._uptime.lived
        while self._counts and next(iter(self._counts.values())).ends_lived <= lived:
            del self._counts[next(iter(self._counts))]
        count = self._counts.setdefault((user_id, allowance, on), _Count(lived + DAY))
        if count.used >= allowance.most:
            again = now + count.ends_lived - lived
            raise Refusal(f"daily-limit.{allowance.name}", most=allowance.most, when=again)
        count.used += 1

    def invite(self, user_id: int, guest_id: int) -> None:
        """Count an invitation of a person or a role, or the offer of a seat."""
        self.spend(user_id, INVITATIONS_OF_ONE, guest_id)
        self.spend(user_id, INVITATIONS)
