"""Finding the table that a host or a moderator means."""

from bot.storage.stores.games import GameSummary
from bot.tables.model.refusals import Refusal, Unloadable
from bot.ui.interactions.choices import matching
from bot.ui.interactions.request import Request
from bot.ui.screens.screen import MenuOption


async def managed_summary(request: Request, game_id: str) -> GameSummary:
    """Find a game for someone who would manage it, passing on the role of a host who has left."""
    summary = await request.summary(game_id)
    actor = request.actor(summary)
    if actor.moderator or actor.id == summary.host_id:
        return summary
    try:
        await request.load_visible(game_id)
        await request.runtime.check_presence(summary, summary.host_id)
    except Unloadable:
        if summary.channel_id != request.channel_id:
            raise
    return summary


async def manageable_games(request: Request, typed: str) -> list[MenuOption]:
    """This server's open games that the person sits in, hosts or moderates."""
    games = request.runtime.store.games
    own = {summary.id for summary in await games.open_of_person(request.user_id)}
    options = []
    for summary in await games.open_in_guild(request.guild_id):
        if summary.id in own or request.actor(summary).moderator:
            guild = request.interaction.guild
            channel = guild and guild.get_channel_or_thread(summary.channel_id)
            name = f"#{channel.name}" if channel else await _last_known_name(request, summary)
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
    if not typed and here and (summary := await games.open_in_channel(request.channel_id)):
        return summary.id
    options = await manageable_games(request, typed or "")
    if len(options) == 1:
        return options[0].value
    if options:
        raise Refusal("name-the-game")
    raise Refusal("unknown-game" if typed else "no-game-here")
