"""Finding the table that a host or a moderator means."""

from contextlib import suppress

from bot.storage.stores.games import GameSummary
from bot.tables.model.game import Actor
from bot.tables.model.refusals import Refusal, Unloadable
from bot.ui.audience import is_hidden
from bot.ui.interactions.choices import matching
from bot.ui.interactions.request import Request
from bot.ui.screens.screen import MenuOption


async def manager(request: Request, game_id: str) -> Actor:
    """Return who would manage a game, after passing on the role of a host who has left."""
    summary = await request.summary(game_id)
    actor = request.actor(summary)
    table = (await request.tables.peek([game_id]))[game_id]
    if table and table.league_id:
        with suppress(Refusal):  # A damaged league has no organiser.
            league = await request.runtime.leagues.load(table.league_id)
            organises = (
                league.organiser_id == actor.id and request.interaction.guild_id == league.guild_id
            )
            entrant = league.entrant_ever(actor.id) is not None
            actor = actor._replace(moderator=actor.moderator or organises, entrant=entrant)
    if actor.moderator or actor.id == summary.host_id:
        return actor
    try:
        await request.load_visible(game_id)
        await request.runtime.membership.check(summary.guild_id, summary.host_id)
    except Unloadable:
        if summary.channel_id != request.channel_id:
            raise
    return actor


async def manageable_games(request: Request, typed: str) -> list[MenuOption]:
    """This server's open games that the person sits in, hosts or moderates."""
    games = request.runtime.store.games
    own = {summary.id for summary in await games.open_of_person(request.user_id)}
    options = []
    for summary in await games.open_in_guild(request.guild_id):
        if summary.id in own or request.actor(summary).moderator:
            guild = request.interaction.guild
            channel = guild and guild.get_channel_or_thread(summary.channel_id)
            name = (
                f"#{channel.name}"
                if channel and not is_hidden(channel)
                else await _last_known_name(request, summary)
            )
            options.append(MenuOption(f"{name} ({summary.id})", summary.id))
    return matching(options, typed)


async def _last_known_name(request: Request, summary: GameSummary) -> str:
    games = await request.tables.load_each([summary])
    return f"#{games[0].table.title}" if games else "?"


async def named_game(request: Request, typed: str | None, *, here: bool = True) -> str:
    """The game named; or this channel's; or the only one in this server that it could be."""
    if request.in_dm:
        return await request.game_here(prefer=lambda _: True)
    games = request.runtime.store.games
    summary = await games.open_in_channel(request.channel_id)
    if not typed and here and summary:
        return summary.id
    options = await manageable_games(request, typed or "")
    if len(options) == 1:
        return options[0].value
    if options:
        raise Refusal("name-the-game")
    if typed or summary:
        raise Refusal("unknown-game")
    return await request.game_here(prefer=lambda _: True)
