"""A fast table deals only to people who are there, so it first asks for any who may not be."""

from bot.storage.models.lobbies import RollCallPost
from bot.tables.model import limits
from bot.tables.model.change import Change


def ask_the_absent(change: Change) -> bool:
    """Ask for anyone who has not pressed lately. Return whether the deal must wait for answers."""
    table = change.table
    people = [seat for seat in table.seats if seat.user_id and seat.confirmed]
    if not table.options.fast:
        call_off(change)
    elif not any(seat.asked_at for seat in people):
        absent = [seat for seat in people if change.now - seat.seen_at > limits.SEEN_LATELY]
        for seat in people if absent else ():
            # The others must not become overdue in their turn while the table waits.
            seat.seen_at, seat.asked_at = change.now, change.now if seat in absent else 0
        if absent:
            change.post(RollCallPost())
    return any(seat.asked_at for seat in people)


def call_off(change: Change) -> None:
    change.table.setup.start_waits = False
    for seat in change.table.seats:
        seat.asked_at = 0
