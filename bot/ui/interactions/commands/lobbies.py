"""Commands that open a table, fill its seats, and set up a server."""

from functools import partial

import discord

from bot.tables.model import limits, table_names
from bot.ui.interactions import places
from bot.ui.interactions.handlers import lobbies
from bot.ui.interactions.handlers.clubs import finding, guests, opening, servers
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import LANGUAGES, Phrase, phrase, slash
from bot.ui.screens.lobbies.guests import SIZES, size_name
from bot.ui.screens.lobbies.server import NO_LANGUAGE, NO_PACE
from bot.ui.screens.screen import Screen
from bot.ui.screens.wording import pace_name
from engine.computer import LEVELS
from engine.model.pieces import MERCHANTS
from renderers.text import names

_MERCHANTS = {each: partial(names.merchant_name, merchant=each) for each in MERCHANTS}
_PACES: dict[int, Phrase] = {pace: partial(pace_name, pace=pace) for pace in limits.PACES}
_SIZES = {size: partial(size_name, size=size) for size in SIZES}


@slash("game new", pace=_PACES, language=LANGUAGES, merchant=_MERCHANTS, players=_SIZES)
async def game_new(
    request: Request,
    players: int | None = None,
    title: str = "",
    thread: bool = False,
    privileges: bool | None = None,
    decrees: bool | None = None,
    pace: int | None = None,
    hints: bool = False,
    language: str | None = None,
    merchant: str | None = None,
) -> Screen:
    server = await places.server_of(request)
    chosen = {"privileges": privileges, "decrees": decrees, "hints": hints, "pace": pace}
    options = server.options(request.words.language, language=language, **chosen)
    wish = opening.Wish(options, merchant, players, table_names.typed(title))
    return await opening.new(request, wish, thread=thread)


@slash("game find")
async def game_find(request: Request) -> Screen:
    return await finding.find(request)


@slash("game invite")
async def game_invite(
    request: Request, person: discord.User | None = None, role: discord.Role | None = None
) -> Screen:
    game_id = await request.game_here()
    if person is None and role is None:
        return await guests.seats(request, game_id)
    return await guests.invite(request, game_id, [each.id for each in (person, role) if each])


@slash("game seats")
async def game_seats(request: Request) -> Screen:
    return await guests.seats(request, await request.game_here())


@slash("game join", merchant=_MERCHANTS)
async def game_join(request: Request, merchant: str | None = None) -> Screen:
    return await lobbies.join(request, await request.game_here(), merchant)


@slash("game leave")
async def game_leave(request: Request) -> Screen:
    return await lobbies.leave(request, await request.game_here())


@slash("game start")
async def game_start(request: Request) -> Screen:
    return await lobbies.start(request, await request.game_here())


@slash("game add-computer", level={each: partial(names.level_name, level=each) for each in LEVELS})
async def game_add_computer(request: Request, level: str = "normal") -> Screen:
    return await lobbies.edit_computers(request, await request.game_here(), None, f"add-{level}")


@slash("game remove-computer", merchant=lobbies.computers_here)
async def game_remove_computer(request: Request, merchant: str = "") -> Screen:
    game_id = await request.game_here()
    return await lobbies.edit_computers(request, game_id, None, f"remove-{merchant}")


@slash(
    "server",
    pace={NO_PACE: phrase("ui-no-default"), **_PACES},
    language={NO_LANGUAGE: phrase("ui-hosts-language"), **LANGUAGES},
)
async def server(
    request: Request,
    pace: int | None = None,
    language: str | None = None,
    privileges: bool | None = None,
    decrees: bool | None = None,
    threads: bool | None = None,
    tidy: bool | None = None,
    channel: discord.TextChannel | discord.ForumChannel | None = None,
    results: discord.TextChannel | None = None,
) -> Screen:
    given = {"pace": pace, "language": language, "privileges": privileges, "decrees": decrees}
    given |= {"threads": threads, "tidy": tidy, "results_channel": results.id if results else None}
    settings = {name: value for name, value in given.items() if value is not None}
    return await servers.command(request, settings, channel.id if channel else None)
