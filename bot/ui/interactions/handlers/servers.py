"""A server's settings, and the overview of its tables."""

import asyncio
from collections.abc import Mapping

import discord

from bot.options.declarations import THREADS, Value
from bot.storage.models.servers import Server
from bot.tables.model.refusals import Refusal
from bot.ui import channels
from bot.ui.interactions import places
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.choices import chosen_ids, pressed_key, setting_in
from bot.ui.interactions.permissions import manages_server, moderates
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.routes.servers import OVERVIEW, SERVER, SERVER_CHANNELS, SERVER_RESULTS, SERVER_SETTING
from bot.ui.screens.screen import MENU_LIMIT, Screen
from bot.ui.screens.servers import overview
from bot.ui.screens.servers.settings import settings_panel
from bot.ui.screens.wording import channel_link, refusal_text


def _moderates_here(request: Request) -> bool:
    return moderates(request.interaction, request.guild_id, request.channel_id)


def _require_manager(request: Request) -> None:
    if not (request.guild_id and manages_server(request.interaction)):
        raise Refusal("server-managers-only")


@slash("server", in_dms=False, settings="server")
async def command(
    request: Request,
    *,
    channel: discord.TextChannel | discord.ForumChannel | None = None,
    results: discord.TextChannel | None = None,
    chosen: Mapping[str, Value],
) -> Screen:
    """Show or change settings. `channel` is added to those that take games, or taken off."""
    settings: dict[str, object] = {**chosen, **({"results_channel": results.id} if results else {})}
    channel_id = channel.id if channel else None
    if not (settings or channel_id):
        only_moderates = _moderates_here(request) and not manages_server(request.interaction)
        return await (tables(request) if only_moderates else show(request))
    _require_manager(request)
    if channel_id:
        listed = (await places.server_of(request)).channels
        others = [each for each in listed if each != channel_id]
        if len(others) >= MENU_LIMIT:
            raise Refusal("too-many-channels", most=MENU_LIMIT)
        settings = {**settings, "channels": others if others != listed else [*listed, channel_id]}
    return await _change(request, settings)


@answers(SERVER)
async def show(request: Request, pressed: str = "") -> Screen:
    _require_manager(request)
    server = await places.server_of(request)
    return settings_panel(request.words, server, await _first_problem(request, server), pressed)


async def _first_problem(request: Request, server: Server) -> str | None:
    """The first thing that would keep these settings from working."""
    posting, threads = channels.require_posting, channels.require_threads
    checks = [
        (threads, each) for each in server.channels or [request.channel_id] if server[THREADS]
    ]
    checks += [(posting, each) for each in [server.results_channel] if each]
    for check, channel_id in checks:
        try:
            await check(request.interaction, channel_id)
        except Refusal as refusal:
            return f"{channel_link(channel_id)}: {refusal_text(request.words, refusal)}"
    return None


async def _change(request: Request, settings: Mapping[str, object], pressed: str = "") -> Screen:
    _require_manager(request)
    if isinstance(results := settings.get("results_channel"), int):
        if not await places.user_sees(request, results):
            raise Refusal("unknown-choice")
        await channels.require_posting(request.interaction, results)
    await request.runtime.store.servers.change(request.guild_id, **settings)
    return await show(request, pressed)


@answers(SERVER_SETTING)
async def set_one(request: Request, key: str) -> Screen:
    key = pressed_key(request, key)
    return await _change(request, setting_in(key, "server"), key)


@answers(SERVER_CHANNELS)
async def set_channels(request: Request) -> Screen:
    return await _change(request, {"channels": chosen_ids(request, MENU_LIMIT)})


@answers(SERVER_RESULTS)
async def set_results(request: Request) -> Screen:
    return await _change(request, {"results_channel": next(iter(chosen_ids(request, 1)), None)})


@answers(OVERVIEW)
async def tables(request: Request, page: str | None = None) -> Screen:
    if not _moderates_here(request):
        raise Refusal("server-managers-only")
    summaries = await request.runtime.store.games.open_in_guild(request.guild_id)
    games = {game.table.id: game for game in await request.tables.load_each(summaries)}
    listing = overview.Listing([overview.entry(s, games.get(s.id)) for s in summaries])
    shown, page_buttons = listing.page(request.words, int(page or 0))
    seen = await asyncio.gather(*(places.user_sees(request, e.summary.channel_id) for e in shown))
    shown = [
        e if visible else e._replace(game=None) for e, visible in zip(shown, seen, strict=True)
    ]
    return listing.screen(
        request.words, shown, page_buttons, with_settings=manages_server(request.interaction)
    )
