"""From an empty table to the deal."""

from collections.abc import Iterable, Mapping, Sequence

from bot.options.declarations import BY_INVITATION, DECREES, HEAD_START, PACE, PRIVILEGES, Value
from bot.storage.models.lobbies import (
    DeclinedPost,
    HostPost,
    Invitation,
    InvitationPost,
    JoinCardPost,
    RemovedPost,
    TableAlertPost,
    TermsPost,
)
from bot.storage.models.posts import LobbyPost
from bot.storage.models.servers import ClosingPost
from bot.storage.models.subjects import Lane
from bot.storage.models.tables import OpenTurn, Table, TableSeat
from bot.storage.models.terms import Terms
from bot.tables.model import lobby_alarms, seating
from bot.tables.model.change import Change
from bot.tables.model.environment import Randomness
from bot.tables.model.game import Actor
from bot.tables.model.history import History
from bot.tables.model.refusals import Refusal
from bot.tables.operations import control
from engine.formats.components import Components
from engine.formats.record import Record, write_record
from engine.model.pieces import MERCHANTS, MIN_PLAYERS
from engine.rules.deal import make_deal


def _require_lobby(table: Table) -> None:
    if table.status != "lobby":
        raise Refusal("started" if table.open else "closed")


def record_host_action(change: Change, actor: Actor) -> None:
    """Require the host or a moderator, and put off the lobby's expiry."""
    _require_lobby(change.table)
    if actor.id != change.table.host_id and not actor.moderator:
        raise Refusal("host-only", person=change.table.host_id or 0)
    change.table.active_at = change.now
    control.come_back(change, actor.id)


def _require_room(table: Table) -> None:
    if seating.has_room(table):
        return
    if table.setup.invitations:
        raise Refusal("seats-kept", when=min(each.until for each in table.setup.invitations))
    raise Refusal("table-full")


def _free_merchant(table: Table) -> str:
    _require_room(table)
    taken = {seat.merchant for seat in table.seats}
    return next(merchant for merchant in MERCHANTS if merchant not in taken)


def join(change: Change, actor: Actor, merchant: str | None = None) -> None:
    """Take a seat, confirm a rematch's, or change merchant."""
    table = change.table
    _require_lobby(table)
    index = table.seat_of(actor.id)
    was_full = seating.is_full(table)
    if index is None:
        if table.has_removed(actor.id):
            raise Refusal("removed")
        if table.options[BY_INVITATION] and not seating.is_invited(table, actor.id, actor.roles):
            raise Refusal("by-invitation", person=table.host_id or 0)
        table.setup.end_invitation(actor.id, "accepted")
        seat = TableSeat(merchant=_free_merchant(table), user_id=actor.id)
        table.seats.append(seat)
    else:
        seat = table.seats[index]
        has_answered = seat.confirmed and not seat.agreed and not seat.asked_at
        if has_answered and merchant in (None, seat.merchant):
            raise Refusal("already-seated")
    if merchant is not None:
        holder = next((each for each in table.seats if each.merchant == merchant), seat)
        if holder is not seat and not holder.computer:
            raise Refusal("merchant-taken")
        holder.merchant, seat.merchant = seat.merchant, merchant
    seat.name, seat.confirmed, seat.seen_at, seat.asked_at = actor.name, True, change.now, 0
    seat.accept_terms()
    change.note_arrival(actor)
    if seating.is_full(table) and not (
        was_full or table.setup.players or actor.id == table.host_id
    ):
        change.post(HostPost(kind="lobby_full"))


def leave(change: Change, user_id: int) -> None:
    """Give up a seat, or decline one that is kept."""
    table = change.table
    _require_lobby(table)
    if table.seat_of(user_id) is None and user_id not in table.setup.guests:
        raise Refusal("not-seated")
    for each in table.setup.invitations:
        if each.user_id == user_id:
            change.post(DeclinedPost(call=each.call))
    table.setup.end_invitation(user_id, "declined")
    if table.rematch_of and table.seat_of(user_id) is not None:
        table.setup.note_welcome(user_id)
    _vacate(change, user_id)


def _vacate(change: Change, user_id: int) -> None:
    table = change.table
    table.seats = [seat for seat in table.seats if seat.user_id != user_id]
    table.setup.start_waits = False  # The host meant to start with them.
    if not any(seat.user_id and seat.confirmed for seat in table.seats):
        control.close(change, "lobby-empty")


def free_seat(change: Change, actor: Actor, user_id: int) -> None:
    record_host_action(change, actor)
    if change.table.seat_of(user_id) is None and user_id not in change.table.setup.guests:
        raise Refusal("seat-already-free")
    setup = change.table.setup
    setup.end_invitation(user_id, "withdrawn")
    if user_id != actor.id:
        setup.removed.append(user_id)
        change.post(RemovedPost(index=len(setup.removed) - 1))
    _vacate(change, user_id)


def invite(change: Change, actor: Actor, people: Sequence[Actor], roles: Sequence[int]) -> None:
    """Keeps a seat for each person. A role is only called, and once."""
    record_host_action(change, actor)
    table, setup = change.table, change.table.setup
    people = [p for p in people if table.seat_of(p.id) is None and p.id not in setup.guests]
    roles = [each for each in roles if each not in setup.roles_called]
    if not people and not roles:
        raise Refusal("already-invited")
    if not seating.has_room(table):
        raise Refusal("no-seat-to-offer")
    if len(people) > (free := seating.size(table) - seating.taken_or_kept(table)):
        raise Refusal("too-many-invited", free=free)
    setup.calls += 1
    until = change.now + lobby_alarms.SEAT_KEPT_FOR
    setup.invitations += [
        Invitation(user_id=p.id, name=p.name, until=until, call=setup.calls) for p in people
    ]
    setup.roles_called += roles
    for person in people:
        table.readmit(person.id)
    change.post(InvitationPost(call=setup.calls, roles=roles))


def alert(change: Change, watchers: Iterable[int]) -> None:
    """Queue a DM about a new lobby for those who asked to be told of one."""
    change.commit.posts += [
        (Lane(user_id, direct=True), TableAlertPost())
        for user_id in watchers
        if user_id not in change.table.participants
    ]


def set_players(change: Change, actor: Actor, players: int | None) -> None:
    """Set how many must sit for the table to deal itself. ``None`` leaves that to the host."""
    record_host_action(change, actor)
    if players is not None and players < seating.taken_or_kept(change.table):
        raise Refusal("too-many-seated", count=seating.taken_or_kept(change.table))
    change.table.setup.players = players


def _edit_computers(change: Change, actor: Actor, revision: str | None) -> None:
    record_host_action(change, actor)
    if revision is not None and revision != change.table.revision:
        raise Refusal("stale-lobby")
    change.table.turn.counter += 1


def add_computer(change: Change, actor: Actor, level: str, revision: str | None = None) -> None:
    _edit_computers(change, actor, revision)
    if not seating.has_room(change.table):
        raise Refusal("no-seat-to-offer")
    seat_computer(change, level)
    _tell_of_changed_terms(change, actor)


def seat_computer(change: Change, level: str) -> None:
    change.table.seats.append(TableSeat(merchant=_free_merchant(change.table), computer=level))


def remove_computer(
    change: Change, actor: Actor, merchant: str | None, revision: str | None = None
) -> None:
    """Remove that computer merchant, or else the last one added."""
    _edit_computers(change, actor, revision)
    seats = change.table.seats
    matching = [seat for seat in seats if seat.computer and merchant in (None, seat.merchant)]
    if not matching:
        raise Refusal("no-such-computer")
    seats.remove(matching[-1])
    _tell_of_changed_terms(change, actor)


def configure(change: Change, actor: Actor, values: Mapping[str, Value]) -> None:
    record_host_action(change, actor)
    change.table.options = change.table.options.changed(**values)
    _tell_of_changed_terms(change, actor)


def change_box(change: Change, actor: Actor, box: str) -> None:
    table, before = change.table, change.table.terms
    if table.status == "lobby" and table.box != box:
        table.box = box
        if before.box:
            _tell_of_changed_terms(change, actor, before)


def _tell_of_changed_terms(change: Change, actor: Actor, before: Terms | None = None) -> None:
    table, before = change.table, before or change.before.terms
    others = [s for s in table.seats if s.user_id not in (None, actor.id) and s.confirmed]
    to_tell = [seat for seat in others if seat.note_change("table", before, table.terms)]
    if to_tell:
        change.post(TermsPost())


def copy_seats(change: Change, finished: Table) -> None:
    """Seat a rematch: the same seats, for each person to confirm, in the order that is to come."""
    change.table.rematch_of = finished.id
    change.table.setup.removed = list(finished.setup.removed)
    change.table.seats = [
        TableSeat(
            merchant=seat.merchant,
            user_id=seat.user_id,
            name=seat.name,
            computer=seat.computer,
            confirmed=seat.computer is not None,
        )
        for seat in (*finished.seats[1:], finished.seats[0])
        if seat.computer or not seat.deserted
        if seat.computer or seat.user_id
    ]


def seat_all(change: Change, people: Sequence[Actor]) -> None:
    """Seat people who have signed up elsewhere, as for a league, in the order of play."""
    for person in people:
        change.table.seats.append(
            TableSeat(merchant=_free_merchant(change.table), user_id=person.id, name=person.name)
        )


def seats_to_deal(change: Change, actor: Actor, *, drop_unconfirmed: bool) -> list[TableSeat]:
    """Return the seats that a start would deal to, or refuse the start."""
    record_host_action(change, actor)
    seats = [seat for seat in change.table.seats if seat.confirmed]
    if len(seats) < MIN_PLAYERS:
        raise Refusal("too-few")
    if (expected := seating.taken_or_kept(change.table) - len(seats)) and not drop_unconfirmed:
        raise Refusal("unconfirmed", count=expected)
    return seats


def start(
    change: Change,
    actor: Actor,
    box: Components,
    randomness: Randomness,
    order: Sequence[TableSeat] | None = None,
) -> None:
    """Deal to the confirmed seats: in that `order`, or else with the first seat drawn."""
    table, seats = change.table, seats_to_deal(change, actor, drop_unconfirmed=True)
    first = 0 if order else randomness.first_player(len(seats))
    table.seats = list(order or seats[first:] + seats[:first])
    if not table.options.has_chosen(PACE):
        table.options = table.options.changed(pace=PACE.default if change.game.among_people else 0)
    options = table.options
    seed = randomness.seed()
    deal = make_deal(
        box.tiles,
        box.contracts,
        len(seats),
        seed,
        privileges=options[PRIVILEGES],
        decrees=options[DECREES],
        head_start=options[HEAD_START],
    )
    dealt = Record(deal, seed=seed, places=box.places)
    change.game.dealt_history = History.from_deal(dealt)
    change.commit.record = write_record(dealt)
    table.status, table.turn = "playing", OpenTurn()
    for guest in table.setup.guests:
        table.setup.end_invitation(guest, "too_late")
    if any(seat.agreed for seat in seats):
        change.post(TermsPost(dealt=True))
    for seat in table.seats:
        change.message(seat.user_id, "hand")


def handle_alarm(change: Change, alarm: str) -> None:
    setup = change.table.setup
    match alarm:
        case "expiry":
            control.close(change, "lobby-expired")
        case "roll_call":
            _free_the_absent(change)
        case "idle_lobby":
            setup.warned_of = change.table.active_at
            change.post(HostPost(kind="lobby_idle"))
        case "invitation":
            for each in setup.invitations:
                if lobby_alarms.expiry(change.game, each) <= change.now:
                    setup.end_invitation(each.user_id, "expired")


def _free_the_absent(change: Change) -> None:
    for seat in [each for each in change.table.seats if each.asked_at]:
        if seat.user_id and change.table.open:
            change.table.setup.note_welcome(seat.user_id)
            _vacate(change, seat.user_id)
    if change.table.open:
        change.notice("absent-freed")


def settle(change: Change) -> None:
    """Queue whatever a change means for the lobby's messages, after the table's own posts."""
    before, table = change.before, change.table
    dealt_at_once = change.commit.before is None and table.status != "lobby"
    if before.status == "lobby" and not dealt_at_once and _shown(before) != _shown(table):
        change.post(LobbyPost())
        if card := table.setup.card:
            change.commit.posts.append((Lane(card.channel_id, direct=False), JoinCardPost()))
    if before.open and not table.open:
        change.post(ClosingPost())


def _shown(table: Table) -> object:
    shown = table.model_dump(include={"status", "seats", "options", "host_id", "channel_id"})
    return shown, table.setup.players, table.setup.invitations
