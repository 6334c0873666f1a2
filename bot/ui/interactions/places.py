"""Where in a server games may be played, and who can see them there."""

from typing import Final

import discord

from bot.storage.models.servers import Server
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.ui import channels
from bot.ui.audience import Place, is_hidden, reveals
from bot.ui.interactions.request import Request
from bot.ui.screens.wording import channel_link

_CHANNELS_NAMED: Final = 10


def on_private_message(request: Request) -> bool:
    message = request.interaction.message
    return message is not None and message.flags.ephemeral


async def server_of(request: Request) -> Server:
    """Return the server's settings, without the channels that have been deleted since."""
    server = await request.runtime.store.servers.settings(request.guild_id)
    guild = request.interaction.guild
    if guild and guild.channels:
        server.channels = [each for each in server.channels if guild.get_channel(each)]
        if server.results_channel and not guild.get_channel(server.results_channel):
            server.results_channel = None
    return server


async def find_place(request: Request, channel_id: int) -> Place | None:
    """Find a channel, or ``None`` if it is gone, hidden from the bot, or in another server."""
    interaction = request.interaction
    if interaction.guild is None:
        return None
    place: object = interaction.channel
    if channel_id != request.channel_id:
        try:  # Archived threads are not in the cache.
            place = interaction.guild.get_channel_or_thread(
                channel_id
            ) or await interaction.guild.fetch_channel(channel_id)
        except (discord.NotFound, discord.Forbidden, discord.InvalidData):
            return None
    return place if isinstance(place, Place) and not is_hidden(place) else None


async def user_sees(request: Request, channel_id: int) -> bool:
    if channel_id == request.channel_id:
        return True
    member, place = request.interaction.user, await find_place(request, channel_id)
    return (
        isinstance(member, discord.Member)
        and place is not None
        and await channels.can_see(member, place)
    )


async def load_visible_from_elsewhere(request: Request, game_id: str) -> Game:
    """Like ``Request.load_visible``, but it is enough to be able to see the table's channel."""
    game = await request.tables.load(game_id)
    table = game.table
    if request.in_dm and not table.solo and request.user_id not in table.participants:
        client = request.interaction.client
        seen = await channels.is_seen_by(client, table.channel_id, request.user_id)
    else:
        here = table.guild_id == request.interaction.guild_id
        seen = here and await user_sees(request, table.channel_id)
    if not seen:
        request.require_visible(game)
    return game


async def takes_games(request: Request, server: Server, channel_id: int) -> bool:
    if server.takes_games(channel_id):
        return True
    place = await find_place(request, channel_id)
    return isinstance(place, discord.Thread) and server.takes_games(place.parent_id)


async def require_games_allowed(request: Request, channel_id: int) -> None:
    server = await server_of(request)
    if not await takes_games(request, server, channel_id):
        links = map(channel_link, server.channels[:_CHANNELS_NAMED])
        raise Refusal("no-games-here", channels=" ".join(links))


async def require_as_private(request: Request, source_id: int, target_id: int) -> None:
    """Refuse to carry a game or a league to where more people would see it."""
    source, target = [await find_place(request, each) for each in (source_id, target_id)]
    if source and target and reveals(source, target):
        raise Refusal("would-reveal", channel=source_id)


async def require_may_write(request: Request, channel_id: int) -> None:
    """Refuse unless both this person and the bot may post there, from wherever they ask."""
    interaction, place = (
        request.interaction,
        await channels.find(request.interaction.client, channel_id),
    )
    allowed = interaction.permissions
    if channel_id != request.channel_id:
        try:
            member = await place.guild.fetch_member(request.user_id)
        except discord.NotFound:
            raise Refusal("not-in-server") from None
        visible = not is_hidden(place) and await channels.can_see(member, place)
        allowed = place.permissions_for(member) if visible else discord.Permissions.none()
    await channels.require_posting_in(interaction.client, place)
    in_thread = isinstance(place, discord.Thread)
    if not (allowed.send_messages_in_threads if in_thread else allowed.send_messages):
        raise Refusal("cannot-share-there", channel=channel_id)
