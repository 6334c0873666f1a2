"""A person's part in games: giving it to them, and erasing it."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from bot.storage.models.tables import Table
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.operations import lobby, seats
from bot.tables.operations.exports import export_record
from bot.tables.services.loading import DAMAGE, read_table
from bot.tables.services.tables import Tables
from engine.rules.view import view_of


async def games_of(tables: Tables, user_id: int) -> list[dict[str, Any]]:
    games = []
    for summary in await tables.store.games.all_of_person(user_id):
        entry = {"game": summary.id, "status": summary.status, "host": summary.host_id == user_id}
        if not summary.solo:
            entry |= {"server": str(summary.guild_id), "channel": str(summary.channel_id)}
        with suppress(Unloadable):
            game = await tables.load(summary.id, full_history=summary.status == "finished")
            entry |= _own_part(game, user_id)
            if game.table.named_by == user_id:
                entry["typed_name"] = game.table.name
        games.append(entry)
    return games


def _own_part(game: Game, user_id: int) -> dict[str, Any]:
    table = game.table
    index = table.seat_of(user_id)
    if index is None:
        invitations = [
            each.model_dump() for each in table.setup.invitations if each.user_id == user_id
        ]
        return {
            "former_seat": table.seat_ever_held(user_id),
            "names": sorted(_names_at(table, user_id)),
            "invitations": invitations,
            "answers": [e.answer for e in table.setup.past_invitations if e.user_id == user_id],
            "removed": user_id in table.setup.removed,
        }
    own = table.seats[index].model_dump(exclude={"user_id", "offered_to", "former", "stints"})
    part: dict[str, Any] = {"seat": {"number": index, **own}}
    if table.status == "finished":
        part["record"] = json.loads(export_record(game))
    elif game.dealt_history:
        part["view"] = _as_objects(view_of(game.history.position, index))
        part["draft"] = table.turn.draft if index == game.to_move else []
    return part


def _as_objects(value: object) -> object:
    """Turn named tuples into objects, where JSON would make them bare lists."""
    if not isinstance(value, tuple):
        return value
    items = [_as_objects(item) for item in value]
    return dict(zip(value._fields, items, strict=True)) if hasattr(value, "_fields") else items


async def erase(tables: Tables, user_id: int) -> None:
    store = tables.store
    solo = [summary.id for summary in await store.games.all_of_person(user_id) if summary.solo]
    for game_id in solo:
        async with tables.game_locks[game_id]:  # Or a computer's turn could store it again.
            await store.games.delete_solo([game_id])
    summaries, names = await store.games.all_of_person(user_id), set()
    for summary in summaries:
        if table := await _table(tables, summary.id):
            names |= _names_at(table, user_id)
    clear_names = partial(_clear_names_in_titles, names=names)
    for summary in summaries:
        await rewrite(tables, summary.id, clear_names)
        with suppress(Unloadable):
            if summary.status in ("lobby", "playing"):
                await _leave_for_good(tables, summary.id, user_id)
        if not await rewrite(tables, summary.id, lambda table: table.forget(user_id)):
            await store.people.erase_from_damaged(summary.id, user_id)


def _names_at(table: Table, user_id: int) -> set[str]:
    named = [(seat.user_id, seat.name) for seat in table.seats]
    named += [(stint.user_id, stint.name) for seat in table.seats for stint in seat.stints]
    named += [(each.user_id, each.name) for each in table.setup.invitations]
    return {name for holder, name in named if holder == user_id and name}


def _clear_names_in_titles(table: Table, names: Iterable[str]) -> None:
    """Clear a table's or a thread's name if it mentions one of those names."""
    for name in names:
        mentions = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)", re.IGNORECASE).search
        table.title = "" if mentions(table.title) else table.title
        table.name = "" if mentions(table.name) else table.name


async def _leave_for_good(tables: Tables, game_id: str, user_id: int) -> None:
    """Give up a seat and forget its holder, in two commits: the first stores their loss."""
    with suppress(Refusal):  # They had left already, or never sat.
        async with tables.edit(game_id) as change:
            if user_id in change.table.setup.guests:  # Declining would name them in the channel.
                change.table.setup.end_invitation(user_id, "withdrawn")
            else:
                (lobby.leave if change.table.status == "lobby" else seats.leave)(change, user_id)
    async with tables.edit(game_id) as change:
        change.table.forget(user_id)


async def _table(tables: Tables, game_id: str) -> Table | None:
    stored = await tables.store.games.load(game_id)
    try:
        return read_table(stored) if stored else None
    except DAMAGE:
        return None


async def rewrite(tables: Tables, game_id: str, edit: Callable[[Table], None]) -> bool:
    """Edit a stored table without settling it. Return whether it could be read."""
    async with tables.game_locks[game_id]:
        if (table := await _table(tables, game_id)) is None:
            return False
        before = table.model_copy(deep=True)
        edit(table)
        if table != before:
            await tables.store.people.rewrite_table(table, before.members - table.members)
    return True
