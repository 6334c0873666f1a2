"""What follows from any change to a table. It runs last, so no operation can forget it."""

from bot.storage.models.posts import LobbyPost
from bot.storage.models.tables import OpenTurn, Stopwatch, Table
from bot.tables.model import limits
from bot.tables.model.alarms import alarms
from bot.tables.model.change import Change
from bot.tables.model.results import results_of


def settle(change: Change) -> None:
    game, table = change.game, change.table
    if table.status == "playing":
        _follow_holidays(change)
        _park(change)
    if table.open:
        _pass_on_host(change)
    _update_lobby(change)
    if game.dealt_history:
        _announce(change)
        _set_stopwatch(change)
        if _standing(table) != _standing(change.before):
            change.commit.results = results_of(game)
    change.commit.computer_to_move = game.computer_level is not None
    if times := alarms(game).values():
        change.commit.due_at = max(min(times), change.not_due_before)


def _follow_holidays(change: Change) -> None:
    for index, seat in enumerate(change.table.seats):
        if seat.user_id is None or not seat.kept:
            continue
        person = change.game.person(seat.user_id)
        until = person.away_until if person.away_until > change.now else 0
        covered = bool(until) and person.away_computer
        if (until, covered) == (seat.away_until, seat.absence == "away"):
            continue
        if covered != (seat.absence == "away") and index == change.game.to_move:
            change.table.turn = OpenTurn(counter=change.table.turn.counter + 1)
        seat.away_until, seat.absence = until, "away" if covered else None
        if until:
            change.notice("away-covered" if covered else "away", index, until)
        else:
            change.table.active_at = change.now
            change.notice("back", index)


def _park(change: Change) -> None:
    parked = not any(seat.played_by_person for seat in change.table.seats)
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


def _update_lobby(change: Change) -> None:
    if change.before.status != "lobby":
        return
    shown = {"status", "seats", "options", "host_id", "channel_id"}
    if change.before.model_dump(include=shown) != change.table.model_dump(include=shown):
        change.post(LobbyPost())


def _announce(change: Change) -> None:
    game, table = change.game, change.table
    turn_ended = table.turns > change.before.turns
    # A run of computer turns shares one message, which is owed when the run ends.
    run_goes_on = game.computer_level and not (turn_ended and change.waited_for)
    called = game.waits_for and (turn_ended or game.waits_for != change.waited_for)
    if change.before.status == "lobby":
        change.announce(first=0)
    elif (table.announced < table.turns and not run_goes_on) or (called and not change.announced):
        change.announce()
    if called:
        table.turn.reminded_at = table.turn.drafted_at = change.now
        if game.person(game.waits_for).turn_dm:
            change.message(game.waits_for, "your_turn")


def _set_stopwatch(change: Change) -> None:
    game, table = change.game, change.table
    person = game.person(game.waits_for)
    sleeps = (table.options.pace or 0) >= limits.QUIET_STOPS_CLOCK_FROM
    table.turn.stopwatch = Stopwatch(
        since=change.now,
        spent=table.turn.stopwatch.spent,
        running=game.waits_for is not None and not table.blocked,
        quiet=person.quiet_hours if sleeps else None,
        away_until=person.away_until,
    )


def _standing(table: Table) -> object:
    return table.status, [(seat.user_id, seat.absence) for seat in table.seats]
