"""How much room a lobby has."""

from bot.storage.models.tables import Table
from engine.model.pieces import MAX_PLAYERS


def size(table: Table) -> int:
    return table.setup.players or MAX_PLAYERS


def seated(table: Table) -> int:
    """Without those who have yet to confirm a rematch."""
    return sum(seat.confirmed for seat in table.seats)


def spoken_for(table: Table) -> int:
    return len(table.seats) + len(table.setup.invitations)


def has_room(table: Table, user_id: int | None = None) -> bool:
    """For that person, whose own seat may be kept; or else for anyone."""
    return user_id in table.setup.people or spoken_for(table) < size(table)


def is_full(table: Table) -> bool:
    """Nobody else is expected: every seat is taken, or all have confirmed a rematch."""
    expected = spoken_for(table) if table.rematch_of else size(table)
    return seated(table) >= max(expected, 2)
