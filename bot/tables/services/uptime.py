"""When players could not play through no fault of theirs, so that no clock counts it."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Final

from bot.clocks.spans import Span
from bot.storage.stores.housekeeping import HousekeepingStore, Outage
from bot.storage.stores.wrong_dates import SHORTEST_JUMP, Jump
from bot.tables.model.environment import Clock
from bot.tables.model.limits import DAY, MINUTE

WHOLE_BOT: Final = "bot"
"""The scope of a stop, a sleep or a lost connection that affects every server."""
_STORAGE: Final = "storage"
_REMEMBERED: Final = 120 * DAY


def shard(shard_id: int, shard_count: int) -> str:
    """Name a shard's scope. The count is part of it, since it may differ at the next start."""
    return f"shard {shard_id}/{shard_count}"


def server(guild_id: int) -> str:
    """Name a server's scope."""
    return f"server {guild_id}"


class Uptime:
    """The list of outages. It stands apart from the games, so an outage rewrites none."""

    def __init__(self, store: HousekeepingStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._ended: dict[str, list[Span]] = defaultdict(list)
        self._down_since: dict[str, int] = {}
        self._shard_counts: set[int] = set()
        self._unsaved: list[Outage] = []
        self._jumps: list[Jump] = []
        self._seen_at = self._stored_at = math.ceil(clock.now())
        self.lived = 0
        """Seconds for which the bot has run with this database, whatever the calendar has done."""
        self.expected_by = math.inf
        """When the scheduler means to wake. Any later sign of life shows that the machine slept."""
        self._loaded = False
        self.date_went_back = False
        self.last_run_ended: int | None = None

    async def load(self) -> None:
        now = self._seen_at
        for scope, began, ended in await self._store.outages():
            self._know(scope)
            self._ended[scope].append((began, ended))
        self.last_run_ended = await self._store.number("last_seen")
        self.lived = await self._store.number("lived") or 0
        self._seen_at = self._down_since[WHOLE_BOT] = self.last_run_ended or now
        self.observe()
        self._forget_old()
        self._loaded = True
        if self._jumps:  # Any wrong times are corrected before a game is loaded with them.
            await self.beat()

    def lost(self, scope: str) -> None:
        self._know(scope)
        self._down_since.setdefault(scope, self.observe())

    def regained(self, scope: str) -> None:
        now = self.observe()
        self._record(scope, self._down_since.pop(scope, now), now)

    def note_write(self, worked: bool) -> None:
        """Track storage outages. A failed write shows one that began after the last good write."""
        if worked:
            self.regained(_STORAGE)
            self._stored_at = self._seen_at
        else:
            self._down_since.setdefault(_STORAGE, self._stored_at)

    def is_down(self, guild_id: int) -> bool:
        return any(scope in self._down_since for scope in self._scopes(guild_id))

    def hears_from(self, guild_id: int) -> bool:
        """Whether Discord would have told the bot of being added to that server."""
        scopes = set(self._scopes(guild_id)) - {server(guild_id)}
        return scopes.isdisjoint(self._down_since)

    def outages(self, guild_id: int) -> tuple[Span, ...]:
        """Return a server's outages in order. One that still lasts ends now."""
        now, scopes = self.observe(), list(self._scopes(guild_id))
        lasting = [(self._down_since[each], now) for each in scopes if each in self._down_since]
        ended = [span for each in scopes for span in self._ended.get(each, ())]
        return tuple(sorted(ended + lasting))

    async def beat(self) -> None:
        """Store that the bot is alive, so that a kill's outage has a beginning."""
        if not self._loaded:  # It would store that the bot had never run.
            return
        now, saving, jumps = self.observe(), list(self._unsaved), list(self._jumps)
        lasting = [Outage(scope, since, now) for scope, since in self._down_since.items()]
        await self._store.mark_seen(now, self.lived, [*saving, *lasting], jumps)
        del self._unsaved[: len(saving)], self._jumps[: len(jumps)]

    def observe(self) -> int:
        """Look at the clock, and notice if it has jumped. Whatever wakes first must do so."""
        now = math.ceil(self._clock.now())
        if abs(now - self._seen_at) >= SHORTEST_JUMP:
            self._jumps.append(Jump(self._seen_at, now, self.lived))
        if now > self.expected_by + MINUTE:
            self._record(WHOLE_BOT, self._seen_at, now)
            self.expected_by = now + self._clock.heartbeat
        elif now < self._seen_at - MINUTE:
            self._forget_after(now)
        elif WHOLE_BOT not in self._down_since:
            self.lived += max(0, now - self._seen_at)
        self._seen_at = now
        return now

    def _forget_after(self, now: int) -> None:
        for spans in self._ended.values():
            spans[:] = [(began, min(ended, now)) for began, ended in spans if began < now]
        self._down_since = {scope: min(since, now) for scope, since in self._down_since.items()}
        self._stored_at, self.date_went_back = now, True

    def _record(self, scope: str, began: int, ended: int) -> None:
        if began < ended:
            self._ended[scope].append((began, ended))
            self._unsaved.append(Outage(scope, began, ended))
            self._forget_old()

    def _forget_old(self) -> None:
        """Keep the outages of the last months of running. A wrong date must not age them."""
        moment, left = self._down_since.get(WHOLE_BOT, self._seen_at), _REMEMBERED
        for began, ended in sorted(self._ended[WHOLE_BOT], reverse=True):
            if moment - ended >= left:
                break
            moment, left = min(moment, began), left - max(0, moment - ended)
        for spans in self._ended.values():
            spans[:] = [span for span in spans if span[1] > moment - left]

    def _know(self, scope: str) -> None:
        if found := re.fullmatch("shard [0-9]+/([1-9][0-9]{0,5})", scope):
            self._shard_counts.add(int(found[1]))

    def _scopes(self, guild_id: int) -> Iterator[str]:
        yield from (WHOLE_BOT, _STORAGE, server(guild_id))
        # Discord's own rule for which shard serves a server.
        yield from (shard((guild_id >> 22) % count, count) for count in self._shard_counts)
