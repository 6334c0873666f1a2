"""A server's settings, and the overview of its tables."""

import asyncio
from typing import Final

import discord

from bot.storage.models.servers import Server
from bot.tables.model.refusals import Refusal
from bot.ui import channels
from bot.ui.interactions import places
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.choices import LANGUAGES, PACE_NAMES, chosen_ids, pace_in
from bot.ui.interactions.permissions import manages_server, moderates
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import phrase, slash
from bot.ui.routes.servers import OVERVIEW, SERVER, SERVER_CHANNELS, SERVER_RESULTS, SERVER_SETTING
from bot.ui.screens.screen import MENU_LIMIT, Screen
from bot.ui.screens.servers import overview
from bot.ui.screens.servers.settings import (
    NO_LANGUAGE,
    NO_PACE,
    SERVER_SWITCHES,
    TIDY,
    settings_panel,
)
from bot.ui.screens.wording import channel_link, refusal_text
from renderers.text.words import languages

_UNSET: Final = (("pace", NO_PACE), ("language", NO_LANGUAGE))


def _moderates_here(request: Request) -> bool:
    return moderates(request.interaction, request.guild_id, request.channel_id)


def _require_manager(request: Request) -> None:
    if not (request.guild_id and manages_server(request.interaction)):
        raise Refusal("server-managers-only")


@slash(
    "server",
    in_dms=False,
    pace={NO_PACE: phrase("ui-no-default"), **PACE_NAMES},
    language={NO_LANGUAGE: phrase("ui-hosts-language"), **LANGUAGES},
)
async def command(
    request: Request,
    *,
    pace: int | None = None,
    language: str | None = None,
    privileges: bool | None = None,
    decrees: bool | None = None,
    threads: bool | None = None,
    tidy: bool | None = None,
    channel: discord.TextChannel | discord.ForumChannel | None = None,
    results: discord.TextChannel | None = None,
) -> Screen:
    """Show or change settings. `channel` is added to those that take games, or taken off."""
    given = {"pace": pace, "language": language, "privileges": privileges, "decrees": decrees}
    given |= {"threads": threads, "tidy": tidy, "results_channel": results.id if results else None}
    settings: dict[str, object] = {
        name: value for name, value in given.items() if value is not None
    }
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
    return await _change(request, **settings)


@answers(SERVER)
async def show(request: Request) -> Screen:
    _require_manager(request)
    server = await places.server_of(request)
    return settings_panel(request.words, server, await _first_problem(request, server))


async def _first_problem(request: Request, server: Server) -> str | None:
    """The first thing that would keep these settings from working."""
    posting, threads = channels.require_posting, channels.require_threads
    checks = [(threads, each) for each in server.channels or [request.channel_id] if server.threads]
    checks += [(posting, each) for each in [server.results_channel] if each]
    for check, channel_id in checks:
        try:
            await check(request.interaction, channel_id)
        except Refusal as refusal:
            return f"{channel_link(channel_id)}: {refusal_text(request.words, refusal)}"
    return None


async def _change(request: Request, **settings: object) -> Screen:
    _require_manager(request)
    if isinstance(results := settings.get("results_channel"), int):
        if not await places.user_sees(request, results):
            raise Refusal("unknown-choice")
        await channels.require_posting(request.interaction, results)
    settings |= {name: None for name, unset in _UNSET if settings.get(name) == unset}
    await request.runtime.store.servers.change(request.guild_id, **settings)
    return await show(request)


@answers(SERVER_SETTING)
async def set_one(request: Request, key: str) -> Screen:
    name, _, value = "-".join([key, *request.values]).partition("-")
    if name in SERVER_SWITCHES:
        return await _change(request, **{name: value == "1"})
    if name == "tidy" and value in TIDY:
        return await _change(request, tidy=TIDY[value])
    if name == "pace":
        return await _change(request, pace=NO_PACE if value == str(NO_PACE) else pace_in(value))
    if name == "language" and value in (NO_LANGUAGE, *languages()):
        return await _change(request, language=value)
    raise Refusal("unknown-choice")


@answers(SERVER_CHANNELS)
async def set_channels(request: Request) -> Screen:
    return await _change(request, channels=chosen_ids(request, MENU_LIMIT))


@answers(SERVER_RESULTS)
async def set_results(request: Request) -> Screen:
    return await _change(request, results_channel=next(iter(chosen_ids(request, 1)), None))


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
