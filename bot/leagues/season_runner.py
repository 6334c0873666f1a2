"""Moves each season on. It starts from what is stored, so a kill only delays the next step."""

import asyncio
import logging
from typing import Final

from bot.clocks.spans import if_past
from bot.leagues import ending, games, last_day, limits, season
from bot.leagues.change import LeagueChange
from bot.leagues.leagues import Leagues
from bot.leagues.schedule import schedule
from bot.leagues.standings import champions, finishes_of, holding_seats
from bot.options.declarations import LEAGUE_PACE
from bot.storage.models.leagues import Fixture, League, MakeThread, ThreadCheck
from bot.storage.models.lobbies import Options
from bot.storage.models.subjects import SubjectCommit
from bot.storage.stores.games import Commit
from bot.storage.stores.leagues import LeagueCommit
from bot.tables.model.environment import IsMember
from bot.tables.model.game import THE_BOT, Game
from bot.tables.model.limits import DAY, MINUTE
from bot.tables.model.refusals import Refusal
from bot.tasks.background import Background
from engine.model.pieces import MIN_PLAYERS

log = logging.getLogger(__name__)

_EVERY_LEAGUE: Final = ""


class SeasonRunner:
    def __init__(self, leagues: Leagues, is_member: IsMember) -> None:
        self._leagues = leagues
        self._is_member = is_member
        self._redrawn_at: dict[str, int] = {}
        self._tables = leagues.tables
        self._background = Background("league", self._work)
        leagues.tables.store.listeners.append(self._on_commit)

    async def check_all(self) -> None:
        """Check every running league, in case one of its games ended with nobody listening."""
        self._background.wake(_EVERY_LEAGUE)

    async def close(self) -> None:
        await self._background.close()

    async def handle_due(self, league_id: str) -> None:
        async with self._leagues.edit(league_id) as change:
            league = change.league
            if league.open and self._tables.uptime.is_down(league.guild_id):
                change.commit.due_at = change.now + MINUTE
                return
            # Moments stored while the machine's date was ahead would put the season off.
            league.dealt_at = min(league.dealt_at, change.now)
            league.warned_at = min(league.warned_at, change.now)
            league.threads_paced_to = min(league.threads_paced_to, change.now + MINUTE)
            league.thread_due_at = min(league.thread_due_at, change.now + limits.LATEST_RETRY)
            for fixture in league.this_round:
                fixture.thread_checked_at = if_past(fixture.thread_checked_at, change.now)
            if league.status == "sign_up":
                await self._start_on_its_date(change)
            if league.status == "playing":
                await self._run(change)
            if league.proposal and league.proposal.lapses_at <= change.now:
                league.proposal = None
                change.redraw()
            if league.redraw_at and league.redraw_at <= change.now:
                change.redraw(again=True)
            times = (self._next_due(change), league.redraw_at)
            change.commit.due_at = min(filter(None, times), default=None)

    def _on_commit(self, commit: SubjectCommit) -> None:
        if isinstance(commit, LeagueCommit) and commit.due_at == commit.now:
            self._background.wake(commit.league.id)
        elif isinstance(commit, Commit) and commit.table.league_id and commit.before:
            table, before = commit.table, commit.before
            stopped = last_day.why_stopped(table)
            changed = (table.open, stopped) != (before.open, last_day.why_stopped(before))
            moved = commit.turns and self._may_redraw(
                commit.table.league_id, table.options, commit.now
            )
            # A stop that goes on is counted when it ends, not at each press meanwhile.
            if changed or moved or (table.stops != before.stops and not stopped):
                self._background.wake(commit.table.league_id)

    def _may_redraw(self, league_id: str, options: Options, now: int) -> bool:
        gap = limits.redraw_gap(options[LEAGUE_PACE])
        return abs(now - self._redrawn_at.get(league_id, 0)) >= gap

    async def _work(self, league_id: str) -> None:
        for each in [league_id] if league_id else await self._leagues.store.playing():
            try:
                await self.handle_due(each)
            except Refusal as refusal:
                log.warning("league %s: cannot go on (%s)", each, refusal.reason)

    async def _start_on_its_date(self, change: LeagueChange) -> None:
        league = change.league
        if (
            league.starts_at is None
            or not 0 <= change.now - league.starts_at <= limits.LATEST_START
        ):
            return
        await games.drop_departed(self._leagues, change, self._is_member)
        if len(league.entrants) >= MIN_PLAYERS:
            season.start(change, THE_BOT, self._tables.randomness.seed())
        else:
            league.starts_at = None
            change.redraw()
            change.tell_organiser("too_few")

    async def _run(self, change: LeagueChange) -> None:
        league = change.league
        await self._check_games(change)
        if ending.end_if_agreed(change):  # The last who had yet to answer may be out by now.
            await self._check_games(change)
        if not any(fixture.open for fixture in league.this_round):
            await self._next_round(change)
        if not any(fixture.needs_thread for fixture in league.this_round):
            if league.trouble:
                league.trouble = None
                change.redraw()
        elif league.thread_due_at <= change.now:
            change.enqueue_thread_work(MakeThread())
            league.thread_due_at = change.now + limits.LATEST_RETRY  # Should the order be lost.

    async def _check_games(self, change: LeagueChange) -> None:
        league = change.league
        fixtures = {league.game_id(each): each for each in league.this_round if each.open}
        tables = await self._tables.peek(list(fixtures))
        for game_id in tables:
            if not fixtures[game_id].dealt:  # It was, just before a kill.
                games.note_dealt(change, fixtures[game_id])
        readable = [table for table in tables.values() if table]
        last_day.note_stops(change, readable)
        ends_at = self._leagues.last_day(league)
        overdue = league.warned and ends_at is not None and ends_at <= change.now
        for game_id, fixture in fixtures.items():
            table = tables.get(game_id)
            if not fixture.dealt:
                if league.ending or all(league.entrants[index].out for index in fixture.seats):
                    fixture.finishes = []
                    change.redraw()
            elif game_id not in tables or (table and table.status != "playing"):
                await self._record(change, fixture)
            else:
                await self._watch(change, fixture, bool(table and table.blocked), overdue)
        await self._cancel_if_only_damaged_remain(change, league.running)
        last_day.warn(change, readable, self._leagues.last_day(league, warning=True))
        turns = sum(table.turns for table in readable)
        if turns != league.turns_shown and self._may_redraw(league.id, league.options, change.now):
            league.turns_shown, self._redrawn_at[league.id] = turns, change.now
            change.redraw()

    async def _watch(
        self, change: LeagueChange, fixture: Fixture, blocked: bool, overdue: bool
    ) -> None:
        league, game_id = change.league, change.league.game_id(fixture)
        if league.ending == "cancel":
            await games.cancel(self._tables, game_id)
            fixture.finishes = []
        elif league.ending or overdue:
            if not fixture.overtime:
                await games.finish_by_computers(self._tables, game_id, early=bool(league.ending))
                fixture.overtime, fixture.thread_deleted = True, False
        elif not blocked:
            fixture.thread_deleted, fixture.thread_checked_at = False, 0
        elif (
            not fixture.thread_deleted
            and change.now >= fixture.thread_checked_at + limits.LATEST_RETRY
        ):
            fixture.thread_checked_at = change.now
            change.enqueue_thread_work(ThreadCheck(game_id=game_id))

    async def _cancel_if_only_damaged_remain(
        self, change: LeagueChange, running: list[Fixture]
    ) -> None:
        """Cancel the round's damaged games once it has no others to wait for."""
        league = change.league
        for fixture in running:
            if not fixture.open or await self._load(league, fixture):
                return
        for fixture in running:
            await games.cancel(self._tables, league.game_id(fixture))
            await self._record(change, fixture)

    async def _record(self, change: LeagueChange, fixture: Fixture) -> None:
        league, game = change.league, await self._load(change.league, fixture)
        fixture.finishes = finishes_of(league, fixture, game)
        fixture.played_out = game is not None and game.table.status == "finished" and game.under_way
        for index, seat in zip(fixture.seats, game.table.seats if game else (), strict=False):
            entrant = league.entrants[index]
            entrant.out |= not seat.kept
            if seat.agreed is None:  # They have played on the new terms.
                entrant.accept_terms()
        if game and game.table.computers_finish:
            fixture.held_by = [fixture.seats[seat] for seat in holding_seats(game)]
        change.redraw()

    async def _load(self, league: League, fixture: Fixture) -> Game | None:
        try:
            return await self._tables.load(league.game_id(fixture))
        except Refusal:
            return None

    async def _next_round(self, change: LeagueChange) -> None:
        league = change.league
        change.redraw()
        following = league.round + bool(league.fixtures)
        if league.fixtures and following <= league.rounds and not league.ending:
            await games.drop_departed(self._leagues, change, self._is_member)
        players = [index for index, entrant in enumerate(league.entrants) if not entrant.out]
        league.stops, league.stopped = [], None
        if league.ending or following > league.rounds or len(players) < MIN_PLAYERS:
            _conclude(change)
            return
        earlier = [fixture.seats for fixture in league.fixtures]
        size = min(league.table_size, len(players))
        tables = await asyncio.to_thread(schedule, players, size, earlier)
        league.round, league.round_length = following, limits.round_length(league.pace, size)
        league.fixtures += [
            Fixture(round=following, number=number, seats=seats)
            for number, seats in enumerate(tables, 1)
        ]

    def _next_due(self, change: LeagueChange) -> int | None:
        league = change.league
        if league.status != "playing":
            if not league.open or league.starts_at is None:
                return None
            return league.starts_at if league.starts_at > change.now else change.now + DAY
        proposal = ending.standing_proposal(league, change.now)
        times = [proposal.lapses_at] if proposal else []
        if not self._may_redraw(
            league.id, league.options, change.now
        ):  # For turns played meanwhile.
            gap = limits.redraw_gap(league.pace)
            times.append(min(self._redrawn_at[league.id], change.now) + gap)
        if any(fixture.needs_thread for fixture in league.this_round):
            times.append(league.thread_due_at)
        next_step = self._leagues.last_day(league, warning=not league.warned)
        if next_step and not league.stopped and any(not each.overtime for each in league.running):
            waiting = league.stops and league.stops[-1][1] >= change.now
            times.append(max(next_step, change.now + MINUTE) if waiting else next_step)
        return max(min(times), change.now + 1) if times else None


def _conclude(change: LeagueChange) -> None:
    league = change.league
    if league.ending == "cancel":
        league.status = "cancelled"
        return
    winners = champions(league)
    league.status = "finished" if winners else "cancelled"
    for index in winners:
        league.entrants[index].champion = True
    change.news("podium")
