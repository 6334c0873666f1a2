"""Commands that keep a long game going, or call it off."""

import discord
from discord.app_commands import AppCommandChannel, AppCommandThread

from bot.tables.model.refusals import Refusal
from bot.ui import channels
from bot.ui.interactions.handlers import managing
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.screens.screen import Screen

_NOT_FOR_TABLES = (
    discord.ChannelType.category,
    discord.ChannelType.forum,
    discord.ChannelType.media,
)


@slash("game cancel", game=managing.manageable_games)
async def game_cancel(request: Request, game: str | None = None) -> Screen:
    return await managing.ask_to_cancel(request, await managing.named_game(request, game))


@slash("game pause")
async def game_pause(request: Request) -> Screen:
    return await managing.pause(
        request, await request.game_here(prefer=lambda g: g.table.paused_at is None)
    )


@slash("game resume")
async def game_resume(request: Request) -> Screen:
    return await managing.resume(
        request, await request.game_here(prefer=lambda g: bool(g.table.paused_at))
    )


@slash("game replace", seat=managing.seat_options)
async def game_replace(
    request: Request, seat: str | None = None, person: discord.User | None = None
) -> Screen:
    return await managing.replace(request, seat, person)


@slash("game move", game=managing.manageable_games)
async def game_move(
    request: Request,
    game: str | None = None,
    channel: AppCommandChannel | AppCommandThread | None = None,
) -> Screen:
    if request.in_dm:
        raise Refusal("server-only")
    game_id = await managing.named_game(request, game, here=channel is not None)
    if channel is None:
        await channels.require_posting(request.interaction)
        return await managing.move(request, game_id, request.channel_id, request.title)
    allowed = channel.permissions
    if channel.type in _NOT_FOR_TABLES or not (
        allowed.send_messages or allowed.send_messages_in_threads
    ):
        raise Refusal("cannot-move-there")
    await channels.require_posting(request.interaction, channel.id)
    return await managing.move(request, game_id, channel.id, channel.name)
