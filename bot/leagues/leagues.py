"""The one path of every change to a league: lock, load, change, commit, and then tell anyone."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.clocks.spans import reached
from bot.leagues import limits
from bot.leagues.change import LeagueChange
from bot.storage.errors import ChannelTaken
from bot.storage.models.leagues import League
from bot.storage.stores.leagues import StoredLeague
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tables.services.boxes import Boxes
from bot.tables.services.tables import Tables
from bot.tasks.locks import Locks
from engine.formats.box_identity import box_id

log = logging.getLogger(__name__)


class DamagedLeague(Refusal):
    def __init__(self) -> None:
        super().__init__("league-damaged")


def read_league(stored: StoredLeague) -> League:
    try:
        league = League.model_validate_json(stored.state)
    except ValueError:
        raise DamagedLeague from None
    league.status = stored.status  # A league can be cancelled without its state being read.
    for fixture in league.fixtures:
        seated = all(0 <= index < len(league.entrants) for index in fixture.seats)
        if not seated or len(fixture.finishes or ()) not in (0, len(fixture.seats)):
            raise DamagedLeague
    return league


def _catch_up_with_restore(change: LeagueChange, restored_at: int) -> None:
    """Say where a restored league stands, since its channel remembers a later state."""
    league = change.league
    league.restored_at, league.proposal, league.thread_due_at = restored_at, None, 0
    if league.open:
        change.redraw()
        change.news("restored")


class Leagues:
    def __init__(self, tables: Tables, boxes: Boxes) -> None:
        self.tables = tables
        self.boxes = boxes
        self.store = tables.store.leagues
        self._locks = Locks[str]()

    async def load(self, league_id: str) -> League:
        return read_league(await self._stored(league_id))

    @asynccontextmanager
    async def edit(self, league_id: str) -> AsyncIterator[LeagueChange]:
        """Lock, load and commit a league; nothing is stored if the block raises.

        The block may edit games, which never edit a league.
        """
        async with self._locks[league_id]:
            stored = await self._stored(league_id)
            change = LeagueChange(read_league(stored), self.tables.now())
            league, commit = change.league, change.commit
            commit.members_before = league.members
            if league.restored_at != self.tables.restored_at:
                _catch_up_with_restore(change, self.tables.restored_at)
            yield change
            if not league.open:
                league.bonds = []
            state = (commit.due_at, league.model_dump_json())
            if commit.posts or state != (stored.due_at, stored.state):
                await self._commit(change)
            if league.status != stored.status:
                log.info("league %s: %s", league.id, league.status)

    async def create(self, league: League) -> None:
        """Store a league and post its sign-up, as the next season of any here with its name."""
        self.tables.require_new_games()
        league.season = 1 + await self.store.last_season(league.guild_id, league.name)
        league.restored_at = self.tables.restored_at
        league.box = box_id(await self.boxes.for_new_game(league.guild_id))
        change = LeagueChange(league, self.tables.now())
        change.redraw()
        if league.previous_id:
            change.news("next_season")
        await self._commit(change)
        log.info("league %s: signing up, in channel %s", league.id, league.channel_id)

    def last_day(self, league: League, *, warning: bool = False) -> int | None:
        """Return when computer merchants finish the round, or when players are warned of that.

        It is ``None`` until all the round's tables are dealt. Outages and stops do not count, and
        a warning that came late still leaves the whole warning time.
        """
        fixtures = league.this_round
        if not fixtures or any(each.open and not each.dealt for each in fixtures):
            return None
        length = league.round_length
        notice = limits.warning_time(length)
        gaps = self.tables.uptime.outages(league.guild_id), league.stops
        warn_at = reached(league.dealt_at, length - notice, *gaps)
        return warn_at if warning else reached(max(warn_at, league.warned_at), notice, *gaps)

    async def running_games(self, league: League) -> dict[str, Game]:
        """Load the round's open games, but for damaged ones."""
        return await self.tables.load_many([league.game_id(each) for each in league.running])

    async def _stored(self, league_id: str) -> StoredLeague:
        stored = await self.store.load(league_id)
        if stored is None:
            raise Refusal("league-unknown")
        return stored

    async def _commit(self, change: LeagueChange) -> None:
        try:
            await self.store.commit(change.commit)
        except ChannelTaken:
            raise Refusal("league-channel-busy") from None
        self.tables.store.committed(change.commit)
