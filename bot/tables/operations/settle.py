"""What follows from any change to a table. It runs last, so no operation can forget it."""

from bot.options.declarations import CALL
from bot.storage.models.posts import RefreshPost
from bot.storage.models.tables import Table
from bot.tables.model import limits
from bot.tables.model.alarms import alarms
from bot.tables.model.change import Change
from bot.tables.model.results import results_of
from bot.tables.operations import calls, lobby, plans, proposals, slowing


def settle(change: Change) -> None:
    if change.table.solo:  # Nobody waits for it, and its panel tells its player everything.
        change.commit.posts = []
    else:
        _settle_among_people(change)
    game = change.game
    seats_changed = _seating(change.table) != _seating(change.before)
    if game.dealt_history and (seats_changed or game.under_way != change.was_under_way):
        change.commit.results = results_of(game)
    change.commit.computer_to_move = game.computer_level is not None


def _settle_among_people(change: Change) -> None:
    """Play plans, queue messages, and set the clock and the next alarm."""
    game, table = change.game, change.table
    if table.status == "playing":
        slowing.slow_down_if_agreed(change)
        _follow_holidays(change)
        _park(change)
        plans.play_those_due(change)
    if not table.open:
        table.bonds = []
    elif not table.league_id:
        _pass_on_host(change)
    if game.dealt_history:
        _announce(change)
        _set_clock(change)
    lobby.settle(change)
    added = len(table.prompts) > len(change.before.prompts)  # It may be out of date already.
    if table.prompts and (added or _asked(table) != _asked(change.before)):
        change.post(RefreshPost())
    if times := alarms(game).values():
        change.commit.due_at = max(min(times), change.not_due_before)


def _follow_holidays(change: Change) -> None:
    for index, seat in enumerate(change.table.seats):
        if seat.user_id is None or not seat.kept:
            continue
        person = change.game.person(seat.user_id)
        until = person.away_until if person.away_until > change.now else 0
        covered = bool(until) and person.away_computer
        overstayed = until and not covered and not change.game.hold_left(index)
        until = 0 if overstayed else until
        if (until, covered) == (seat.away_until, seat.absence == "away"):
            continue
        if covered != (seat.absence == "away"):
            change.reset_seat_turn(index)
        seat.away_until, seat.absence = until, "away" if covered else None
        if until:
            change.notice("away-covered" if covered else "away", index, until)
        else:
            change.table.active_at = change.now
            change.notice("hold-over" if overstayed else "back", index)


def _park(change: Change) -> None:
    """Park a table at which nobody plays. A league's plays on, since its season waits for it."""
    table = change.table
    parked = not table.league_id and not any(seat.played_by_person for seat in table.seats)
    if parked and not change.table.parked:
        change.notice("parked")
    change.table.parked = parked


def _pass_on_host(change: Change) -> None:
    table = change.table
    present = [
        index
        for index, seat in enumerate(table.seats)
        if seat.user_id and seat.confirmed and seat.kept
    ]
    if present and all(table.seats[index].user_id != table.host_id for index in present):
        table.host_id = table.seats[present[0]].user_id
        if table.status == "playing":
            change.notice("new-host", present[0])


def _announce(change: Change) -> None:
    game, table = change.game, change.table
    turn_ended = table.turns > change.before.turns
    # A run of computer turns shares one message, which is owed when the run ends.
    run_goes_on = game.computer_level and not (turn_ended and change.waited_for)
    # A call during a holiday is silent, so its end brings another.
    was_away = table.turn.clock.away_until > change.before.turn.clock.since
    back = was_away and not _away_until(change)
    called = game.waits_for and (turn_ended or game.waits_for != change.waited_for or back)
    if change.before.status == "lobby":
        change.announce(first=0)
    elif (table.announced < table.turns and not run_goes_on) or (called and not change.announced):
        change.announce()
    if called:
        table.turn.clock = table.turn.clock.wait_for_call()
        table.turn.reminded_at = table.turn.drafted_at = change.now
        assert game.waits_for is not None
        calls.choose_sound(change, game.waits_for)
        if game.person(game.waits_for)[CALL] != "ping":
            change.message(game.waits_for, "your_turn")


def _away_until(change: Change) -> int:
    """Return until when the mover's holiday stops their clock, or 0 if it does not."""
    game = change.game
    if game.waits_for is None or game.to_move is None:
        return 0
    until = min(game.person(game.waits_for).away_until, change.now + game.hold_left(game.to_move))
    return until if until > change.now else 0


def _set_clock(change: Change) -> None:
    game, table = change.game, change.table
    clock = table.turn.clock.resume(change.now, away_until=_away_until(change), grace=game.in_grace)
    if game.waits_for is not None:
        sleeps = game.pace >= limits.QUIET_STOPS_CLOCK_FROM
        clock = clock.with_quiet_hours(game.person(game.waits_for).quiet_hours if sleeps else None)
    if clock.on_holiday and table.options.fast:  # The others are told how long the table waits.
        change.expect_back(clock.away_until, but=game.to_move)
    table.turn.clock = clock.hold() if game.waits_for is None or table.blocked else clock


def _seating(table: Table) -> object:
    return table.status, [(seat.user_id, seat.absence) for seat in table.seats]


def _asked(table: Table) -> object:
    """Return all that a prompt's wording can depend on."""
    seats = [(s.user_id, s.confirmed, s.offered_to, s.agreed, s.asked_at) for s in table.seats]
    standing = [proposals.standing(table, kind) for kind in table.proposals]
    lobby_state = table.options, table.setup, table.active_at if table.status == "lobby" else 0
    return table.status, table.channel_id, seats, standing, lobby_state
