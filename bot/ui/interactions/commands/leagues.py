"""The /league commands."""

from functools import partial

from bot.leagues import limits
from bot.ui.interactions.handlers import leagues, seasons
from bot.ui.interactions.handlers.leagues import for_league_meant
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import LANGUAGES, slash
from bot.ui.routes.leagues import END_LEAGUE, JOIN_LEAGUE, LEAVE_LEAGUE, STANDINGS, START_LEAGUE
from bot.ui.screens.screen import Screen
from bot.ui.screens.wording import pace_name
from renderers.text.words import Words


def _counted(key: str, n: int, words: Words) -> str:
    return words(key, n=n)


@slash(
    "league new",
    table={n: partial(_counted, "league-seats", n) for n in limits.TABLE_SIZES},
    rounds={n: partial(_counted, "league-rounds", n) for n in limits.ROUNDS},
    pace={pace: partial(pace_name, pace=pace) for pace in limits.PACES},
    start=seasons.start_dates,
    language=LANGUAGES,
)
async def league_new(
    request: Request,
    title: str = "",
    table: int = limits.USUAL_TABLE,
    rounds: int = 1,
    pace: int | None = None,
    privileges: bool | None = None,
    decrees: bool | None = None,
    start: str | None = None,
    language: str | None = None,
) -> Screen:
    server = await request.runtime.store.servers.settings(request.guild_id)
    options = server.options(
        request.words.language, pace=pace, privileges=privileges, decrees=decrees
    )
    options.language = language or options.language
    return await seasons.new(request, title, table, rounds, start, options)


@slash("league join")
async def league_join(request: Request) -> Screen:
    return await for_league_meant(request, JOIN_LEAGUE, leagues.join)


@slash("league leave")
async def league_leave(request: Request) -> Screen:
    return await for_league_meant(request, LEAVE_LEAGUE, leagues.leave)


@slash("league start")
async def league_start(request: Request) -> Screen:
    return await for_league_meant(request, START_LEAGUE, seasons.start)


@slash("league end")
async def league_end(request: Request) -> Screen:
    return await for_league_meant(request, END_LEAGUE, seasons.end)


@slash("league standings")
async def league_standings(request: Request) -> Screen:
    return await for_league_meant(request, STANDINGS, leagues.show_standings)
