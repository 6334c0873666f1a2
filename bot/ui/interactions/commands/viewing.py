"""Commands that show something and change nothing."""

from functools import partial

import discord

from bot.ui.interactions.handlers import stats as statistics
from bot.ui.interactions.handlers import viewing
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.screens.screen import Screen
from renderers.text import guide


@slash("game log")
async def game_log(request: Request) -> Screen:
    return await viewing.log(request, await request.game_here(or_finished=True))


@slash("game export")
async def game_export(request: Request) -> Screen:
    return await viewing.export_last(request)


@slash("game history")
async def game_history(request: Request) -> Screen:
    return await viewing.history(request)


@slash("hand")
async def hand(request: Request) -> Screen:
    return await viewing.hand(request, await request.game_here(or_finished=True))


@slash("board")
async def board(request: Request, text: bool = False) -> Screen:
    game_id = await request.game_here(or_finished=True)
    return await (viewing.board_as_text if text else viewing.board)(request, game_id)


@slash("rules", topic={each: partial(guide.topic_title, topic=each) for each in guide.TOPICS})
async def rules(request: Request, topic: str | None = None) -> Screen:
    return await viewing.rules(request, topic)


@slash("games")
async def games(request: Request) -> Screen:
    return await viewing.games(request)


@slash("stats")
async def stats(request: Request, person: discord.User | None = None) -> Screen:
    return await statistics.stats(request, person)
