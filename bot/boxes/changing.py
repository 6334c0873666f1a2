"""Putting a box into use on a server, and telling those who have already sat down or signed up."""

from contextlib import suppress

from bot.leagues import season
from bot.leagues.leagues import Leagues
from bot.storage.stores.boxes import ServerBoxes
from bot.tables.model.game import Actor
from bot.tables.model.refusals import Refusal
from bot.tables.operations import lobby
from engine.formats.box_identity import box_id, shipped_id
from engine.formats.components import Components


async def use_box(leagues: Leagues, guild_id: int, actor: Actor, box: Components) -> None:
    boxes, tables = leagues.boxes, leagues.tables
    until_now, stored = await boxes.for_new_game(guild_id), await boxes.store.of_server(guild_id)
    old, new = box_id(until_now), box_id(box)
    # Those two have buttons of their own, and must not push out one that was typed here.
    previous = stored.previous if old in (shipped_id(), box_id(boxes.hosts)) else until_now
    own = None if new == box_id(boxes.hosts) else box
    await boxes.store.change(guild_id, ServerBoxes(own, previous), until_now)
    for table in await tables.store.games.open_in_guild(guild_id):
        if table.status == "lobby":
            with suppress(Refusal):  # It is damaged.
                async with tables.edit(table.id) as change:
                    change.table.box = change.table.box or old
                    lobby.change_box(change, actor, new)
    for league in await leagues.store.in_guild(guild_id):
        if league.status == "sign_up":
            with suppress(Refusal):
                async with leagues.edit(league.id) as sign_up:
                    sign_up.league.box = sign_up.league.box or old
                    season.change_box(sign_up, actor, new)
