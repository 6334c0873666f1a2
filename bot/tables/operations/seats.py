"""Seats in a running game: giving one up, taking it back, and handing it on."""

from bot.options.declarations import BY_INVITATION, PACE
from bot.storage.models.tables import Absence, Table, TableSeat
from bot.tables.model import limits
from bot.tables.model.change import Change
from bot.tables.model.game import Actor, Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations import control, lobby
from bot.tables.operations.turns import own_seat


def _require_running(game: Game) -> None:
    if game.table.status != "playing":
        raise Refusal("not-started" if game.table.open else "closed")


def _change_hands(
    change: Change, index: int, absence: Absence | None, *, afresh: bool = False
) -> TableSeat:
    """Change who plays a seat.

    `afresh` resets the clock, for changes that the holder cannot cause.
    """
    seat = change.table.seats[index]
    _note_departure(change, seat)
    seat.absence, seat.away_until, seat.offered_to = absence, 0, None
    if afresh:
        seat.missed = 0
    change.reset_seat_turn(index, fresh_clock=afresh)
    return seat


def _note_departure(change: Change, seat: TableSeat) -> None:
    if seat.kept:
        seat.left_at, seat.left_early = change.now, not change.game.bay_reached


def hand_to_computer(change: Change, index: int, why: Absence, topic: str = "") -> None:
    _change_hands(change, index, why, afresh=why in ("timed_out", "replaced"))
    change.notice(topic or why.replace("_", "-"), index)


def seat_to_leave(game: Game, user_id: int) -> int:
    _require_running(game)
    index = own_seat(game, user_id)
    if game.table.seats[index].absence == "resigned":
        raise Refusal("already-left")
    return index


def leave(change: Change, user_id: int, topic: str = "") -> None:
    index = seat_to_leave(change.game, user_id)
    change.table.seats[index].excused = change.table.seats[index].agreed is not None
    hand_to_computer(change, index, "resigned", topic)


def bar(change: Change, user_id: int, *, removed: bool) -> None:
    """Take a seat for good from someone who is out of the table's league."""
    seat = change.table.seats[own_seat(change.game, user_id)]
    _require_running(change.game)
    if not seat.walked_out:
        leave(change, user_id, "removed-from-league" if removed else "left-league")
    seat.barred = True


def left_server(change: Change, user_id: int) -> None:
    table = change.table
    index = table.seat_of(user_id)
    if table.status == "lobby":
        table.setup.end_invitation(user_id, "withdrawn")
    if index is None or not table.open:
        return
    if table.status == "lobby":
        lobby.leave(change, user_id)
    elif not table.seats[index].walked_out:
        hand_to_computer(change, index, "gone")


def take_back(change: Change, actor: Actor) -> None:
    _require_running(change.game)
    index = own_seat(change.game, actor.id)
    if change.table.seats[index].absence is None:
        raise Refusal("already-seated")
    if change.table.seats[index].barred:
        raise Refusal("out-of-the-league")
    if change.table.computers_finish:
        raise Refusal("computers-finish")
    _seat_person(change, index, actor, "back")


def _seat_person(change: Change, index: int, actor: Actor, topic: str) -> None:
    seat = _change_hands(change, index, None, afresh=change.table.seats[index].user_id != actor.id)
    if seat.user_id != actor.id:  # From a DM, the actor's name is not the one on the server.
        seat.user_id, seat.name = actor.id, actor.name
    seat.accept_terms()
    seat.excused = False
    change.note_presence(index)
    change.note_arrival(actor)
    if change.game.person(actor.id).away_until:
        change.note_person(actor.id, away_until=0)
    change.notice(topic, index)
    change.message(actor.id, "hand")


def replaceable(game: Game, index: int) -> bool:
    seat = game.table.seats[index]
    if seat.computer or seat.absence == "away":
        return False
    keeps_waiting = index == game.to_move and game.time_spent >= limits.REPLACEABLE_AFTER
    return seat.absence is not None or (keeps_waiting and not game.table.options[PACE])


def _check_newcomer(game: Game, index: int, user_id: int) -> None:
    if game.table.seat_ever_held(user_id) not in (None, index):
        raise Refusal("had-another-seat")


def _require_welcome(table: Table, user_id: int) -> None:
    """Refuse a guest whom only the host may bring in."""
    if table.has_removed(user_id):
        raise Refusal("guest-was-removed", person=user_id)
    if table.options[BY_INVITATION] and table.seat_ever_held(user_id) is None:
        raise Refusal("host-invites", person=table.host_id or 0)


def replace(change: Change, actor: Actor, index: int, newcomer: int | None) -> None:
    """Offer a seat to a person, or give it to a computer merchant."""
    game, table = change.game, change.table
    _require_running(game)
    if table.solo:
        raise Refusal("solo-game")
    if not actor.moderator and table.seat_of(actor.id) is None:
        raise Refusal("players-only")
    if not replaceable(game, index):
        raise Refusal("seat-active", days=limits.REPLACEABLE_AFTER // limits.DAY)
    if newcomer is not None:
        if table.league_id:
            raise Refusal("no-substitutes-in-a-league")
        _check_newcomer(game, index, newcomer)
        if not control.in_charge(table, actor):
            _require_welcome(table, newcomer)
        table.seats[index].offered_to = newcomer
        change.notice("offer", index)
    elif table.seats[index].absence is None:
        hand_to_computer(change, index, "replaced")
    else:
        raise Refusal("computer-already")


def _offered_seat(game: Game, user_id: int, index: int) -> TableSeat:
    _require_running(game)
    seats = game.table.seats
    if index >= len(seats) or seats[index].offered_to != user_id:
        raise Refusal("no-offer")
    return seats[index]


def accept(change: Change, actor: Actor, index: int) -> None:
    seat = _offered_seat(change.game, actor.id, index)
    if not replaceable(change.game, index):
        raise Refusal("no-offer")
    _check_newcomer(change.game, index, actor.id)
    seat.former = [each for each in seat.former if each.user_id != actor.id]
    if seat.user_id not in (None, actor.id):
        _note_departure(change, seat)
        seat.former.append(seat.as_former())
    _seat_person(change, index, actor, "took-over")


def decline(change: Change, actor: Actor, index: int) -> None:
    _offered_seat(change.game, actor.id, index).offered_to = None
    change.notice("declined", index)
