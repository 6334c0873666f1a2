"""How much room a lobby has, and who sits where."""

from collections.abc import Collection, Sequence

from bot.options.declarations import BY_INVITATION
from bot.storage.models.tables import Table, TableSeat
from engine.model.pieces import MAX_PLAYERS


def size(table: Table) -> int:
    return table.setup.players or MAX_PLAYERS


def seated(table: Table) -> int:
    """Count the seats taken, without those yet to confirm a rematch."""
    return sum(seat.confirmed for seat in table.seats)


def taken_or_kept(table: Table) -> int:
    return len(table.seats) + len(table.setup.invitations)


def has_room(table: Table, user_id: int | None = None) -> bool:
    """Whether there is a seat for that person, whose own may be kept; or else for anyone."""
    if user_id is not None and table.has_removed(user_id):
        return False
    return user_id in table.setup.guests or taken_or_kept(table) < size(table)


def is_invited(table: Table, user_id: int, roles: Collection[int]) -> bool:
    """Whether that person, or one of their roles, has been asked to this table."""
    setup = table.setup
    earlier = {each.user_id for each in setup.past_invitations if each.answer != "withdrawn"}
    by_name = user_id == table.host_id or user_id in setup.guests | earlier
    return by_name or any(role in roles for role in setup.roles_called)


def is_advertised(table: Table) -> bool:
    """Whether a table may be listed or announced as open."""
    return table.status == "lobby" and not table.options[BY_INVITATION]


def is_full(table: Table) -> bool:
    """Whether nobody else is expected: every seat is taken, or all have confirmed a rematch."""
    expected = taken_or_kept(table) if table.rematch_of else size(table)
    return seated(table) >= max(expected, 2)


def in_order_of(earlier: Sequence[TableSeat], seats: Sequence[TableSeat]) -> list[TableSeat]:
    """Put the same people where they sat before, and the computer merchants in the gaps."""
    people = {seat.user_id: seat for seat in seats if seat.user_id}
    computers = iter(seat for seat in seats if not seat.user_id)
    return [people.get(seat.user_id or 0) or next(computers) for seat in earlier]
