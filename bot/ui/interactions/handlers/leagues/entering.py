"""Joining, leaving and following a league."""

from dataclasses import replace

from bot.leagues import ending, games, season
from bot.storage.models.leagues import League
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.leagues.finding import league_actor, league_here
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.routes.leagues import (
    ANSWER_END,
    JOIN_LEAGUE,
    LEAGUE_GAMES,
    LEAGUES,
    LEAVE_LEAGUE,
    STANDINGS,
)
from bot.ui.screens.leagues import games as league_games
from bot.ui.screens.leagues import standings
from bot.ui.screens.leagues.sign_up import sign_up
from bot.ui.screens.leagues.wording import holiday_cost, label
from bot.ui.screens.screen import Button, Screen, lines, paragraphs
from bot.ui.screens.widgets import confirmation


@slash("league join", league_here(JOIN_LEAGUE))
@answers(JOIN_LEAGUE)
async def join(request: Request, league_id: str) -> Screen:
    actor, words = await league_actor(request, league_id), request.words
    if request.in_dm:
        raise Refusal("server-only")
    async with request.runtime.leagues.edit(league_id) as change:
        season.join(change, actor, request.interaction.user.name)
    league = change.league
    joined = words("league-joined", league=label(words, league), games=league.table_size)
    back, covered = request.person.away_until, request.person.away_computer
    cost = holiday_cost(words, league, None, back, covered) if back > change.now else None
    return Screen(lines(joined, cost))


@slash("league leave", league_here(LEAVE_LEAGUE))
@answers(LEAVE_LEAGUE)
async def leave(request: Request, league_id: str, sure: str | None = None) -> Screen:
    await league_actor(request, league_id)
    words, leagues = request.words, request.runtime.leagues
    league = await leagues.load(league_id)
    season.entrant_to_leave(league, request.user_id)
    if league.round and not sure:
        yes = Button(words("league-leave"), LEAVE_LEAGUE(league_id, "sure"), "danger")
        question = words("league-ask-leave", league=label(words, league))
        return confirmation(words, question, [yes], back=STANDINGS(league_id))
    async with leagues.edit(league_id) as change:
        await games.withdraw(
            leagues, change, season.entrant_to_leave(change.league, request.user_id)
        )
    return Screen(words("league-left", league=label(words, league)))


@slash("league standings", league_here(STANDINGS))
@answers(STANDINGS)
async def show_standings(request: Request, league_id: str, page: str | None = None) -> Screen:
    actor, words, leagues = (
        await league_actor(request, league_id),
        request.words,
        request.runtime.leagues,
    )
    league = await leagues.load(league_id)
    own = league.entrant_of(actor.id)
    if not league.round:
        screen = sign_up(words, league)
        note = words("league-you-are-in") if own is not None and league.open else None
        return replace(screen, text=paragraphs(note, screen.text))
    loaded = await _running_games(request, league)
    number = None if page is None else int(page)
    return standings.private(words, league, leagues.last_day(league), actor, loaded, number)


async def _running_games(request: Request, league: League) -> dict[str, Game]:
    async with request.runtime.costly.turn_of(("standings", request.user_id)):
        return await request.runtime.leagues.running_games(league)


@answers(LEAGUE_GAMES)
async def show_games(request: Request, league_id: str, page: str | None = None) -> Screen:
    await league_actor(request, league_id)
    league = await request.runtime.leagues.load(league_id)
    running = await _running_games(request, league)
    return league_games.listing(request.words, league, running, request.user_id, int(page or 0))


@answers(ANSWER_END)
async def answer_end(request: Request, league_id: str, answer: str) -> Screen:
    await league_actor(request, league_id)
    async with request.runtime.leagues.edit(league_id) as change:
        ending.answer(change, request.user_id, agrees=answer == "yes")
    key = "league-all-agreed" if change.league.ending else "league-others-must-agree"
    return Screen(request.words(key if answer == "yes" else "league-plays-on"), placement="new")


@answers(LEAGUES)
async def leagues_here(request: Request) -> Screen:
    found = await league_here(STANDINGS)(request)
    return found if isinstance(found, Screen) else await show_standings(request, found)
