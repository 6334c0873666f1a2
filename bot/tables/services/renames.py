"""Keeping an open table's names as its server shows them. A failure waits for the next chance.

A title that an erasure has emptied stays empty.
"""

from contextlib import suppress

from bot.storage.errors import StorageUnavailable
from bot.tables.model.game import Actor
from bot.tables.model.refusals import Refusal
from bot.tables.services.tables import Tables


async def seen(tables: Tables, actor: Actor, guild_id: int, channel_id: int, title: str) -> None:
    """Update the names of a person and a channel, as an interaction has just shown them."""
    people = tables.store.people
    for game_id in await people.misnamed_games(actor.id, actor.name, guild_id, channel_id, title):
        with suppress(Refusal, StorageUnavailable):
            async with tables.edit(game_id) as change:
                table = change.table
                if (index := table.seat_of(actor.id)) is not None:
                    table.seats[index].name = actor.name
                if title and table.title and table.channel_id == channel_id:
                    table.title = title


async def channel_renamed(tables: Tables, channel_id: int, title: str) -> None:
    with suppress(Refusal, StorageUnavailable):
        summary = await tables.store.games.open_in_channel(channel_id)
        if summary and (await tables.load(summary.id)).table.title not in (title, ""):
            async with tables.edit(summary.id) as change:
                if change.table.channel_id == channel_id:
                    change.table.title = title
