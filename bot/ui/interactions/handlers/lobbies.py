"""Opening a table and filling its seats."""

from contextlib import suppress

import discord

from bot.storage.models.lobbies import Options
from bot.tables.model import limits
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.operations import lobby
from bot.ui import to_discord
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers import managing, turn
from bot.ui.interactions.request import Request
from bot.ui.routes.lobbies import COMPUTER, IN_THREAD, JOIN, LEAVE, MERCHANT, OPTION, REMATCH, START
from bot.ui.routes.managing import ASK_TO_CANCEL
from bot.ui.routes.turn import PLAY
from bot.ui.screens.lobbies.lobby import SWITCHES, computer_name
from bot.ui.screens.screen import Button, MenuOption, Screen
from bot.ui.screens.turn.controls import game_buttons
from bot.ui.screens.wording import channel_link, refusal_text
from engine.computer import LEVELS
from engine.model.pieces import MERCHANTS
from renderers.text import names
from renderers.text.words import languages


def _done(request: Request, key: str, **facts: str) -> Screen:
    return Screen(request.words(key, **facts), placement="unneeded")


def require_posting(request: Request) -> None:
    allowed = request.interaction.app_permissions
    in_thread = isinstance(request.interaction.channel, discord.Thread)
    may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    if not (may_send and allowed.view_channel):
        raise Refusal("cannot-post-thread" if in_thread else "cannot-post")


async def new(request: Request, options: Options, merchant: str | None, thread: bool) -> Screen:
    guild_id, channel_id, title = request.guild_id, request.channel_id, request.title
    if thread:
        channel_id, title = await _new_thread(request)
    else:
        require_posting(request)
    try:
        async with request.tables.create(
            guild_id, channel_id, title, request.user_id, options
        ) as change:
            lobby.join(change, request.actor(), merchant)
    except Refusal as refusal:
        return await _busy(request, refusal, options, merchant)
    return Screen(request.words("ui-lobby-opened", channel=channel_link(channel_id)))


async def _busy(request: Request, why: Refusal, options: Options, merchant: str | None) -> Screen:
    switches = "".join(str(int(getattr(options, name))) for name in SWITCHES)
    pace = "" if options.pace is None else options.pace
    in_thread = IN_THREAD(switches, pace, options.language, merchant or "")
    buttons = [Button(request.words("ui-open-in-thread"), in_thread, "primary")]
    if summary := await request.runtime.store.games.open_in_channel(request.channel_id):
        clearable = True
        with suppress(Unloadable):
            clearable = (await request.tables.load(summary.id)).abandoned
        if clearable:
            buttons.append(Button(request.words("ui-clear"), ASK_TO_CANCEL(summary.id), "danger"))
    return Screen(refusal_text(request.words, why), [buttons])


@answers(IN_THREAD)
async def new_in_thread(
    request: Request, switches: str, pace: str, language: str, merchant: str
) -> Screen:
    if language not in languages() or merchant not in ("", *MERCHANTS):
        raise Refusal("unknown-choice")
    chosen = {name: flag == "1" for name, flag in zip(SWITCHES, switches, strict=True)}
    options = Options(language=language, pace=_pace(pace) if pace else None, **chosen)
    return await new(request, options, merchant or None, thread=True)


def _pace(text: str) -> int:
    if text not in map(str, limits.PACES):
        raise Refusal("unknown-choice")
    return int(text)


async def _new_thread(request: Request) -> tuple[int, str]:
    channel = request.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    name = request.words("ui-thread-name", host=request.interaction.user.display_name)[:100]
    try:
        if isinstance(parent, discord.ForumChannel):
            intro = request.words("ui-forum-intro")
            thread = (await parent.create_thread(name=name, content=intro)).thread
        elif isinstance(parent, discord.TextChannel):
            kind = discord.ChannelType.public_thread
            thread = await parent.create_thread(name=name, type=kind, auto_archive_duration=10080)
        else:
            raise Refusal("no-threads-here")
    except (discord.HTTPException, *to_discord.NETWORK_ERRORS) as error:
        raise Refusal(
            "discord-down" if to_discord.is_temporary(error) else "cannot-make-thread"
        ) from None
    return thread.id, thread.name


@answers(JOIN)
async def join(request: Request, game_id: str, merchant: str | None = None) -> Screen:
    game = await request.watch(game_id)
    index = game.table.seat_of(request.user_id)
    if game.table.status == "playing" and index is not None and game.table.seats[index].absence:
        return await managing.take_back(request, game_id)
    async with request.tables.edit(game_id) as change:
        lobby.join(change, request.actor(), merchant)
    seat = next(seat for seat in change.table.seats if seat.user_id == request.user_id)
    name = f"{names.EMOJI[seat.merchant]} {names.merchant_name(request.words, seat.merchant)}"
    return _done(request, "ui-joined", merchant=name)


@answers(MERCHANT)
async def choose_merchant(request: Request, game_id: str) -> Screen:
    if len(request.values) != 1 or request.values[0] not in MERCHANTS:
        raise Refusal("unknown-choice")
    return await join(request, game_id, request.values[0])


@answers(LEAVE)
async def leave(request: Request, game_id: str) -> Screen:
    game = await request.watch(game_id)
    if game.table.status == "playing":
        return managing.ask_to_resign(request, game)
    async with request.tables.edit(game_id) as change:
        lobby.leave(change, request.user_id)
    return _done(request, "ui-left-lobby")


async def _as_host(request: Request, game_id: str) -> None:
    """Passes the role on first, if the host has left the server."""
    summary = await request.summary(game_id)
    await request.watch(game_id)
    if summary.host_id != request.user_id and summary.status == "lobby":
        await request.runtime.check_presence(summary, summary.host_id)


@answers(COMPUTER)
async def edit_computers(request: Request, game_id: str, revision: str | None, key: str) -> Screen:
    verb, _, name = (key or "".join(request.values)).partition("-")
    await _as_host(request, game_id)
    async with request.tables.edit(game_id) as change:
        if verb == "add" and name in LEVELS:
            lobby.add_computer(change, request.actor(), name, revision)
        elif verb == "remove":
            lobby.remove_computer(change, request.actor(), name or None, revision)
        else:
            raise Refusal("unknown-choice")
    return _done(request, f"ui-computer-{verb}")


async def computers_here(request: Request, typed: str) -> list[MenuOption]:
    game = await request.watch(await request.game_for(PLAY))
    seats = game.table.seats if game.table.status == "lobby" else []
    return [MenuOption(computer_name(request.words, s), s.merchant) for s in seats if s.computer]


@answers(OPTION)
async def set_option(request: Request, game_id: str, key: str) -> Screen:
    name, _, value = (key or "".join(request.values)).partition("-")
    if name not in (*SWITCHES, "pace"):
        raise Refusal("unknown-choice")
    setting = {name: _pace(value) if name == "pace" else value == "1"}
    await _as_host(request, game_id)
    async with request.tables.edit(game_id) as change:
        lobby.configure(change, request.actor(), **setting)
    return _done(request, "ui-option-set")


@answers(START)
async def start(request: Request, game_id: str, anyway: str | None = None) -> Screen:
    words, config = request.words, request.runtime.config
    await _as_host(request, game_id)
    try:
        async with request.tables.edit(game_id) as change:
            lobby.start(
                change,
                request.actor(),
                config.components,
                config.chance,
                drop_unconfirmed=bool(anyway),
            )
    except Refusal as refusal:
        if refusal.reason == "started":
            return await turn.refused(request, game_id, refusal)
        if refusal.reason != "unconfirmed":
            raise
        without = Button(words("ui-start-anyway"), START(game_id, "anyway"), "danger")
        return Screen(refusal_text(words, refusal), [[without]])
    return Screen(words("ui-dealt"), [game_buttons(words, game_id)], placement="unneeded")


@answers(REMATCH)
async def rematch(request: Request, game_id: str) -> Screen:
    finished = (await request.watch(game_id)).table
    if finished.status != "finished":
        raise Refusal("unfinished")
    if finished.seat_of(request.user_id) is None:
        raise Refusal("players-only")
    try:
        async with request.tables.create(
            request.guild_id, request.channel_id, request.title, request.user_id, finished.options
        ) as change:
            lobby.copy_seats(change, finished)
            lobby.join(change, request.actor())
    except Refusal:
        # The second person to press Rematch means to take part in the first one's.
        summary = await request.runtime.store.games.open_in_channel(request.channel_id)
        if summary and (await request.tables.load(summary.id)).table.rematch_of == game_id:
            return await join(request, summary.id)
        raise
    return _done(request, "ui-lobby-opened", channel=channel_link(request.channel_id))
