"""Starting a lobby's game: only with people who are there, and in a fair order."""

from bot.storage.models.tables import Table, TableSeat
from bot.tables.model import seating
from bot.tables.model.change import Change
from bot.tables.model.game import THE_BOT, Actor
from bot.tables.operations import lobby, roll_call
from bot.tables.services.tables import Tables
from engine.formats.box_identity import box_id
from engine.formats.components import Components


async def start(
    tables: Tables, change: Change, actor: Actor, box: Components, *, drop_unconfirmed: bool
) -> None:
    """Deal; or, at a fast table, first ask for those who may have gone."""
    seats = lobby.seats_to_deal(change, actor, drop_unconfirmed=drop_unconfirmed)
    lobby.change_box(change, actor, box_id(box))  # The host of the bot may have changed it.
    if (own := change.table.seat_of(actor.id)) is not None:
        change.table.seats[own].asked_at = 0
    change.table.setup.start_waits = roll_call.ask_the_absent(change)
    if not change.table.setup.start_waits:
        order = await _order_owed(tables, change.table, seats)
        lobby.start(change, actor, box, tables.randomness, order)


async def start_if_ready(tables: Tables, change: Change, box: Components) -> None:
    """Start a table that deals itself and is full, or one whose start has been waiting."""
    table = change.table
    wanted = table.setup.start_waits or seating.seated(table) == table.setup.players
    if table.status == "lobby" and wanted:
        await start(tables, change, THE_BOT, box, drop_unconfirmed=True)


async def _order_owed(
    tables: Tables, table: Table, seats: list[TableSeat]
) -> list[TableSeat] | None:
    """Return the order that these people's last game leaves them, or ``None`` for a draw.

    One that was called off keeps its order, so that nobody can cancel until they start.
    A rematch moves it on by one seat.
    """
    people = [seat.user_id for seat in seats if seat.user_id]
    game_ids = await tables.store.games.dealt_among(table.guild_id, people, len(seats))
    found = await tables.peek(game_ids)
    for last in filter(None, map(found.get, game_ids)):
        if sum(not seat.computer for seat in last.seats) != len(people):
            continue
        if last.league_id and last.id != table.rematch_of:
            continue
        if last.status == "finished":
            passed_on = [*last.seats[1:], last.seats[0]]
            return seating.in_order_of(passed_on, seats) if table.rematch_of else None
        if last.status == "cancelled" or not all(seat.kept for seat in last.seats):
            return seating.in_order_of(last.seats, seats)
    return None
