"""Giving a person their data, and erasing it."""

import json
import secrets
from contextlib import suppress
from typing import Any

from bot.storage.models.tables import Table
from bot.storage.stores.games import Commit
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.operations import lobby, seats
from bot.tables.operations.exports import export_record
from bot.tables.services.loading import DAMAGE, read_table
from bot.tables.services.tables import Tables
from engine.rules.view import view_of


async def data_of(tables: Tables, user_id: int) -> str:
    person = await tables.store.people.find(user_id)
    games = []
    for summary in await tables.store.games.all_of_person(user_id):
        entry = {"game": summary.id, "status": summary.status, "host": summary.host_id == user_id}
        entry |= {"server": str(summary.guild_id), "channel": str(summary.channel_id)}
        with suppress(Unloadable):
            game = await tables.load(summary.id, whole=summary.status == "finished")
            entry |= _own_part(game, user_id)
        games.append(entry)
    data = {
        "user": str(user_id),
        "settings": person and person.model_dump(),
        "results": [result._asdict() for result in await tables.store.results.of_person(user_id)],
        "games": games,
        **{name: await each.data_of(user_id) for name, each in tables.store.people.keepers.items()},
    }
    return json.dumps(data, ensure_ascii=False, indent=1)


def _own_part(game: Game, user_id: int) -> dict[str, Any]:
    table = game.table
    index = table.seat_of(user_id)
    if index is None:
        return {"former_seat": table.seat_ever_held(user_id)}
    own = table.seats[index].model_dump(exclude={"user_id", "offered_to", "former"})
    part: dict[str, Any] = {"seat": {"number": index, **own}}
    if table.status == "finished":
        part["record"] = json.loads(export_record(game))
    elif game.dealt_history:
        part["view"] = _spelled_out(view_of(game.history.position, index))
        part["draft"] = table.turn.draft if index == game.to_move else []
    return part


def _spelled_out(value: object) -> object:
    """Named tuples as objects, where JSON would make them bare lists."""
    if not isinstance(value, tuple):
        return value
    items = [_spelled_out(item) for item in value]
    return dict(zip(value._fields, items, strict=True)) if hasattr(value, "_fields") else items


async def erase(tables: Tables, user_id: int) -> None:
    """Game by game, and the person last, so that an interrupted erasure can be asked for again."""
    pseudonym = -1 - secrets.randbits(62)
    for keeper in tables.store.people.keepers.values():
        await keeper.erase(user_id, pseudonym)
    for summary in await tables.store.games.all_of_person(user_id):
        with suppress(Unloadable):
            if summary.status in ("lobby", "playing"):
                await _leave_for_good(tables, summary.id, user_id)
        await _anonymise_stored(tables, summary.id, user_id)
    await tables.store.people.erase(user_id, pseudonym)


async def _leave_for_good(tables: Tables, game_id: str, user_id: int) -> None:
    async with tables.edit(game_id) as change:
        with suppress(Refusal):  # They had left already.
            (lobby.leave if change.table.status == "lobby" else seats.resign)(change, user_id)
        _anonymise(change.table, user_id)


async def _anonymise_stored(tables: Tables, game_id: str, user_id: int) -> None:
    """With no settling, so that a closed or damaged game changes in nothing else."""
    async with tables.lock(game_id):
        stored = await tables.store.games.load(game_id)
        if stored is None:
            return
        try:
            table = read_table(stored)
        except DAMAGE:
            await tables.store.games.delete(game_id)
            return
        if user_id in table.members:
            _anonymise(table, user_id)
            await tables.store.games.commit(Commit(table, tables.now()))


def _anonymise(table: Table, user_id: int) -> None:
    if table.host_id == user_id:
        table.host_id = None
    for seat in table.seats:
        if seat.user_id == user_id:
            seat.user_id, seat.name, seat.away_until = None, "", 0
        if seat.offered_to == user_id:
            seat.offered_to = None
        seat.former = [each for each in seat.former if each.user_id != user_id]
