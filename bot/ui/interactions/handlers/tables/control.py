"""Pausing, resuming, slowing and moving a game."""

import discord
from discord.app_commands import AppCommandChannel, AppCommandThread, Transform, Transformer

from bot.people import allowances
from bot.tables.model.refusals import Refusal
from bot.tables.operations import control, proposals, slowing, turns
from bot.ui import channels
from bot.ui.interactions import places
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.tables.finding import manageable_games, manager, named_game
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import game_here, slash
from bot.ui.routes.tables import (
    RESUME,
    SLOW_DOWN,
    STAY_FAST,
    TAKE_BREAK,
)
from bot.ui.screens.screen import Button, Screen, lines
from bot.ui.screens.turns.controls import slow_down_button
from bot.ui.screens.wording import channel_link, status_line, table_label

_FOR_TABLES = [
    discord.ChannelType[kind]
    for kind in (
        "text",
        "news",
        "voice",
        "stage_voice",
        "public_thread",
        "private_thread",
        "news_thread",
    )
]


class _TableChannel(Transformer[discord.Client]):
    """A channel option whose picker lists only places that take messages."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return _FOR_TABLES

    async def transform(self, interaction: discord.Interaction, value: object, /) -> object:
        return value


@slash("game pause", game_here(prefer=lambda game: game.table.paused_at is None))
async def pause(request: Request, game_id: str) -> Screen:
    actor = await manager(request, game_id)
    async with request.tables.edit(game_id) as change:
        control.pause(change, actor)
        request.spend(allowances.ANNOUNCEMENTS, game_id)
    return Screen(lines(table_label(change.table), request.words("ui-status-paused")))


@slash("game break", game_here(prefer=lambda game: game.table.has_breaks))
@answers(TAKE_BREAK)
async def take_break(request: Request, game_id: str) -> Screen:
    await request.load_visible(game_id)
    async with request.tables.edit(game_id) as change:
        control.take_break(change, turns.seat_in_play(change.game, request.user_id))
    text = lines(table_label(change.table), status_line(request.words, change.game, None))
    resume_now = Button(request.words("ui-resume"), RESUME(game_id))
    buttons = [resume_now, *slow_down_button(request.words, change.table)]
    return Screen(text, [buttons], placement="new")


@answers(SLOW_DOWN)
async def slow_down(request: Request, game_id: str) -> Screen:
    await request.load_visible(game_id)
    async with request.tables.edit(game_id) as change:
        slowing.ask(change, request.actor())
    key = "ui-others-must-agree" if change.table.options.fast else "ui-slowed"
    return Screen(request.words(key))


@answers(STAY_FAST)
async def stay_fast(request: Request, game_id: str) -> Screen:
    await request.load_visible(game_id)
    async with request.tables.edit(game_id) as change:
        proposals.decline(change, request.actor(), "slow")
    return Screen(request.words("ui-said-no"))


@slash("game resume", game_here(prefer=lambda game: bool(game.table.paused_at)))
@answers(RESUME)
async def resume(request: Request, game_id: str) -> Screen:
    actor = await manager(request, game_id)
    async with request.tables.edit(game_id) as change:
        control.resume(change, actor)
    text = lines(table_label(change.table), request.words("post-resumed"))
    return Screen(text)


@slash("game move", game=manageable_games)
async def move(
    request: Request,
    *,
    game: str | None = None,
    channel: Transform[AppCommandChannel | AppCommandThread, _TableChannel] | None = None,
) -> Screen:
    if request.in_dm:
        raise Refusal("server-only")
    game_id = await named_game(request, game, here=channel is not None)
    if channel is None:
        await channels.require_posting(request.interaction)
        return await _move(request, game_id, request.channel_id, request.title)
    allowed = channel.permissions
    if channel.type not in _FOR_TABLES or not (
        allowed.send_messages or allowed.send_messages_in_threads
    ):
        raise Refusal("cannot-move-there")
    await channels.require_posting(request.interaction, channel.id)
    return await _move(request, game_id, channel.id, channel.name)


async def _move(request: Request, game_id: str, channel_id: int, title: str) -> Screen:
    actor = await manager(request, game_id)
    table = (await request.tables.load(game_id)).table
    if table.guild_id != request.guild_id:
        raise Refusal("solo-game" if table.solo else "unknown-game")
    if not table.blocked:  # Otherwise moving may be the only way to go on.
        await places.require_as_private(request, table.channel_id, channel_id)
    await places.require_games_allowed(request, channel_id)
    async with request.tables.edit(game_id) as change:
        control.move(change, actor, channel_id, title)
        request.spend(allowances.ANNOUNCEMENTS, game_id)
    request.runtime.visits.forget(game_id)
    return Screen(request.words("post-moved-away", channel=channel_link(channel_id)))
