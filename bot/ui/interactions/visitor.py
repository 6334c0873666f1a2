"""Gathering what the home screen shows to the person who asks."""

from bot.tables.model.game import Game
from bot.ui.interactions.permissions import manages_server, moderates
from bot.ui.interactions.request import Request
from bot.ui.screens.home import Visitor, home
from bot.ui.screens.screen import Screen


async def home_for(request: Request, notice: str | None = None) -> Screen:
    interaction, leagues = request.interaction, request.runtime.store.leagues
    guild_id = interaction.guild_id
    known = await (leagues.in_guild(guild_id) if guild_id else leagues.of_person(request.user_id))
    visitor = Visitor(
        request.user_id,
        request.person,
        await request.tables.of_person(request.user_id),
        len(await invitations_of(request)),
        manages_server(interaction),
        guild_id is not None and moderates(interaction, guild_id, request.channel_id),
        any(league.open for league in known),
    )
    return home(request.words, visitor, notice)


async def invitations_of(request: Request) -> list[Game]:
    summaries = await request.runtime.store.games.open_of_person(request.user_id)
    lobbies = await request.tables.load_each([s for s in summaries if s.status == "lobby"])
    return [game for game in lobbies if request.user_id in game.table.setup.guests]
