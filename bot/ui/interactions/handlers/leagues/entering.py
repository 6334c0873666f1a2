"""Joining, leaving and following a league."""

from contextlib import suppress
from dataclasses import replace

from bot.leagues import games, season
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.leagues.finding import league_actor, league_here
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.routes.leagues import JOIN_LEAGUE, LEAVE_LEAGUE, STANDINGS
from bot.ui.screens.leagues import standings
from bot.ui.screens.leagues.sign_up import sign_up
from bot.ui.screens.leagues.wording import label
from bot.ui.screens.screen import Button, Screen, paragraphs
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
    return Screen(words("league-joined", league=label(words, league), games=league.table_size))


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
    await games.withdraw(leagues, league_id, request.user_id)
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
    loaded = {}
    for game_id in [league.game_id(each) for each in league.this_round if own in each.seats]:
        with suppress(Refusal):  # Not dealt yet, or damaged.
            loaded[game_id] = await request.tables.load(game_id)
    number = None if page is None else int(page)
    return standings.private(words, league, leagues.last_day(league), actor, loaded, number)
