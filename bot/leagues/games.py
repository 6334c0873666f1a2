"""What a league does to its games. Each step is safe to repeat after a kill."""

from collections.abc import Callable
from contextlib import suppress

from bot.leagues import limits, season
from bot.leagues.change import LeagueChange
from bot.leagues.leagues import Leagues
from bot.options.declarations import LEAGUE_PACE
from bot.storage.models.leagues import Fixture, League, ThreadFailure, WelcomePost
from bot.tables.model.change import Change
from bot.tables.model.environment import IsMember
from bot.tables.model.game import THE_BOT, Actor
from bot.tables.model.limits import BREAK, SUBSTITUTE_LEVEL
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.operations import control, lobby, seats
from bot.tables.services.tables import Tables


async def attach_thread(
    leagues: Leagues, league_id: str, game_id: str, thread_id: int, name: str
) -> None:
    """Deal a game in its new thread, or move it there."""
    async with leagues.edit(league_id) as change:
        league = change.league
        fixture = league.fixture_of(game_id)
        if fixture and fixture.needs_thread and not league.ending:
            if fixture.dealt:
                await _move(leagues.tables, game_id, thread_id, name)
                fixture.thread_deleted = False
            else:
                if await leagues.tables.store.games.summary(game_id) is None:
                    await _deal(leagues, league, fixture, thread_id, name)
                note_dealt(change, fixture)
        if league.trouble:
            league.trouble = None
            change.redraw()
        earliest = change.now - limits.THREAD_BURST * limits.THREAD_GAP
        league.threads_paced_to = max(league.threads_paced_to, earliest) + limits.THREAD_GAP
        league.thread_due_at = league.threads_paced_to


def note_dealt(change: LeagueChange, fixture: Fixture) -> None:
    league = change.league
    fixture.dealt, league.dealt_at, league.warned = True, change.now, False
    league.warned_at = 0
    if all(each.dealt or not each.open for each in league.this_round):
        change.redraw()
        change.news("round")


async def note_thread_failure(leagues: Leagues, league_id: str, why: Refusal) -> None:
    """Record why no thread could be made. The organiser hears of each cause once."""
    async with leagues.edit(league_id) as change:
        league = change.league
        if league.trouble is None or league.trouble.reason != why.reason:
            league.trouble = ThreadFailure(reason=why.reason, facts=why.facts, since=change.now)
            change.redraw()
            change.tell_organiser("trouble")
        wait = max((change.now - league.trouble.since) // 10, limits.SOONEST_RETRY)
        league.thread_due_at = change.now + min(wait, limits.LATEST_RETRY)


async def note_thread_deleted(leagues: Leagues, league_id: str, game_id: str, thread: int) -> None:
    async with leagues.edit(league_id) as change:
        fixture = change.league.fixture_of(game_id)
        summary = await leagues.tables.store.games.summary(game_id)
        if fixture and summary and summary.channel_id == thread:
            fixture.thread_deleted = True


async def withdraw(leagues: Leagues, change: LeagueChange, index: int) -> None:
    """Take an entrant out of the league, and out of every seat in it for good."""
    league = change.league
    user_id = league.entrants[index].user_id
    removed = any(each.user_id == user_id for each in league.removed)
    for fixture in league.this_round:
        if fixture.open and index in fixture.seats and user_id:
            with suppress(Refusal):  # Not dealt yet, or just over.
                async with leagues.tables.edit(league.game_id(fixture)) as table:
                    seats.bar(table, user_id, removed=removed)
    season.leave(change, index)


async def drop(leagues: Leagues, league_id: str, user_id: int) -> None:
    """Withdraw someone who has left the server, if they are still in the league."""
    async with leagues.edit(league_id) as change:
        league, index = change.league, change.league.entrant_of(user_id)
        if league.open and index is not None and not league.entrants[index].out:
            await withdraw(leagues, change, index)


async def drop_departed(leagues: Leagues, change: LeagueChange, is_member: IsMember) -> None:
    """Ask Discord about each entrant before a round, one at a time, so as to delay no call."""
    league = change.league
    for index, entrant in reversed(list(enumerate(league.entrants))):
        if entrant.out or not entrant.user_id or await is_member(league.guild_id, entrant.user_id):
            continue
        season.leave(change, index)
        await leagues.tables.store.results.mark_left(entrant.user_id, league.guild_id, change.now)


async def finish_by_computers(tables: Tables, game_id: str, *, early: bool) -> None:
    topic = "season-ended" if early else "computers-finish"
    await _end(tables, game_id, lambda change: control.finish_by_computers(change, topic))


async def cancel(tables: Tables, game_id: str) -> None:
    await _end(tables, game_id, lambda change: control.close(change, "season-cancelled"))


async def _end(tables: Tables, game_id: str, operation: Callable[[Change], None]) -> None:
    try:
        async with tables.edit(game_id) as change:
            if change.table.open:
                operation(change)
    except Unloadable:
        await tables.store.games.cancel_unloaded(game_id, tables.now())


async def _deal(
    leagues: Leagues, league: League, fixture: Fixture, thread_id: int, name: str
) -> None:
    tables, options = leagues.tables, league.options.changed(pace=league.pace)
    box = await leagues.boxes.for_new_game(league.guild_id, league.id)
    async with tables.create(
        league.guild_id, thread_id, name, None, options, league.game_id(fixture)
    ) as change:
        table = change.table
        table.league_id, table.name, table.setup.own_thread = league.id, name, thread_id
        change.post(WelcomePost())
        for entrant in (league.entrants[index] for index in fixture.seats):
            if entrant.out or entrant.user_id is None:  # Since the round was scheduled.
                lobby.seat_computer(change, SUBSTITUTE_LEVEL)
                continue
            # The first turn's clock must already know their quiet hours and holiday.
            if person := await tables.store.people.find(entrant.user_id):
                change.game.people[entrant.user_id] = person
            locale = person.locale if person and person.locale else entrant.locale
            actor = Actor(entrant.user_id, entrant.name, locale)
            lobby.seat_all(change, [actor])
            change.note_arrival(actor)
            seat = table.seats[-1]
            seat.seen_at = change.now  # No outage before the deal is a reason to wait for them.
            if agreed := entrant.agreed:
                seat.agreed = agreed.changed(pace=agreed[LEAGUE_PACE])
                seat.agreed_start = entrant.agreed_start
        lobby.start(change, THE_BOT, box, tables.randomness, table.seats)
        if options.fast:  # A league cannot ask who is there, and free the others' seats.
            change.expect_back(change.now + BREAK)


async def _move(tables: Tables, game_id: str, thread_id: int, name: str) -> None:
    with suppress(Refusal):  # It is there already, or has just ended.
        async with tables.edit(game_id) as change:
            control.move(change, THE_BOT, thread_id, name)
            change.table.setup.own_thread = thread_id
            change.post(WelcomePost())
