"""When the bot was down, so that no clock counts it."""

from typing import Final

from bot.storage.stores.housekeeping import HousekeepingStore
from bot.tables.model.limits import DAY
from bot.tables.model.spans import Span

_REMEMBERED: Final = 120 * DAY


class Uptime:
    """Outages are a list of their own, so a restart rewrites no game however many are open."""

    def __init__(self, store: HousekeepingStore) -> None:
        self._store = store
        self._outages: tuple[Span, ...] = ()
        self._unsaved: list[Span] = []
        self._down_since: int | None = None

    async def load(self, now: int) -> None:
        self._outages = tuple(await self._store.outages(now - _REMEMBERED))
        self._down_since = await self._store.last_seen() or now

    @property
    def up(self) -> bool:
        return self._down_since is None

    def outages(self, now: int) -> tuple[Span, ...]:
        if self._down_since is None:
            return self._outages
        return (*self._outages, (self._down_since, now))

    def went_down(self, at: int) -> None:
        if self._down_since is None:
            self._down_since = at

    def came_up(self, now: int) -> None:
        if self._down_since is not None and now > self._down_since:
            self._outages = self.outages(now)
            self._unsaved.append(self._outages[-1])
        self._down_since = None

    async def beat(self, now: int) -> None:
        saving = list(self._unsaved)
        await self._store.mark_seen(now if self._down_since is None else self._down_since, saving)
        del self._unsaved[: len(saving)]
