"""Organising a league: opening a sign-up, setting it up, starting and ending the season."""

from collections.abc import Mapping
from datetime import date
from typing import Final

from bot.leagues import ending, games, limits, season
from bot.leagues.leagues import DamagedLeague
from bot.leagues.standings import holding_seats
from bot.options.declarations import LANGUAGE, Value
from bot.people import allowances
from bot.storage.models.leagues import Ending, League, LeagueNews, LeagueTerms
from bot.tables.model.game import Actor
from bot.tables.model.limits import DAY
from bot.tables.model.refusals import Refusal
from bot.ui import channels
from bot.ui.audience import is_private_thread
from bot.ui.interactions import places
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.choices import chosen_number, pressed_key, setting_in
from bot.ui.interactions.handlers.leagues.finding import league_actor, league_here
from bot.ui.interactions.permissions import manages_server
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.reading.dates import coming_days, date_options, noon_of, read_date
from bot.ui.routes import leagues as routes
from bot.ui.screens.leagues import sign_up
from bot.ui.screens.leagues.wording import how_it_ended, label, why_no_threads
from bot.ui.screens.screen import MENU_LIMIT, Button, MenuOption, Screen, lines, only_if, paragraphs
from bot.ui.screens.widgets import confirmation
from bot.ui.screens.wording import mention, moment, refusal_text
from engine.model.pieces import MIN_PLAYERS
from renderers.text.user_text import one_line
from renderers.text.words import Words, words_in

_DAYS_AHEAD: Final = 60


def _coming_days(request: Request) -> list[date]:
    return coming_days(request.person.zone, request.tables.now(), _DAYS_AHEAD)


async def start_dates(request: Request, typed: str) -> list[MenuOption]:
    return date_options(request.words.language, _coming_days(request), typed, first=1)


@slash("league new", settings="league", start=start_dates)
@answers(routes.NEW_LEAGUE)
async def new(
    request: Request,
    *,
    title: str = "",
    start: str | None = None,
    chosen: Mapping[str, Value] | None = None,
) -> Screen:
    guild_id = request.guild_id
    if not manages_server(request.interaction):
        raise Refusal("league-managers-only")
    name = one_line(title)
    if len(name) > limits.LONGEST_NAME:
        raise Refusal("league-name-too-long", most=limits.LONGEST_NAME)
    server = await request.runtime.store.servers.settings(guild_id)
    options = server.options("league", request.words.language, chosen or {})
    starts_at = None
    if start is not None:
        starts_at = noon_of(read_date(start, _coming_days(request), first=1), request.person.zone)
    league = League(
        id=request.tables.randomness.game_id(),
        guild_id=guild_id,
        channel_id=request.channel_id,
        organiser_id=request.user_id,
        name=name or words_in(options[LANGUAGE])("league-usual-name"),
        named_by=request.user_id if name else None,
        options=options,
        starts_at=starts_at,
    )
    return await _open(request, league)


async def _open(request: Request, league: League) -> Screen:
    words = request.words
    await _require_room(request)
    request.spend(allowances.LEAGUES)
    await request.runtime.leagues.create(league)
    set_up = Button(words("league-settings"), routes.LEAGUE_SETTINGS(league.id))
    opened = words("league-opened", league=label(words, league))
    return Screen(paragraphs(opened, await _warning(request, league)), [[set_up]])


async def _require_room(request: Request) -> None:
    await places.require_games_allowed(request, request.channel_id)
    await channels.require_posting(request.interaction)
    if is_private_thread(request.interaction.channel):
        raise Refusal("league-in-private-thread")


async def _warning(request: Request, league: League) -> str | None:
    """Say why the league's threads could not be made now, if they could not."""
    try:
        await channels.require_threads(request.interaction, league.channel_id)
    except Refusal as refusal:
        return lines(
            why_no_threads(request.words, league, refusal), request.words("league-goes-on")
        )
    return None


@answers(routes.NEXT_SEASON)
async def next_season(request: Request, league_id: str) -> Screen:
    actor, words, leagues = (
        await league_actor(request, league_id),
        request.words,
        request.runtime.leagues,
    )
    last = await leagues.load(league_id)
    if request.guild_id != last.guild_id:
        raise Refusal("league-unknown")
    for each in await leagues.store.in_guild(last.guild_id):
        if each.open and (each.channel_id, each.name) == (last.channel_id, last.name):
            if each.status == "sign_up":
                join = Button(words("ui-join"), routes.JOIN_LEAGUE(each.id), "primary")
                return Screen(words("league-next-is-open"), [[join]])
            table = Button(words("league-standings"), routes.STANDINGS(each.id), "primary")
            return Screen(words("league-next-under-way", season=each.season), [[table]])
    if not manages_server(request.interaction) and actor.id != last.organiser_id:
        raise Refusal("league-next-by-organiser")
    await places.require_as_private(request, last.channel_id, request.channel_id)
    following = League(
        id=request.tables.randomness.game_id(),
        guild_id=last.guild_id,
        channel_id=request.channel_id,
        organiser_id=actor.id,
        previous_id=None if last.next_announced else last.id,
        **last.model_dump(include=set(LeagueTerms.model_fields)),
    )
    screen = await _open(request, following)
    async with leagues.edit(last.id) as change:
        change.league.next_announced = True
    return screen


@answers(routes.ENTRANTS)
async def show_entrants(request: Request, league_id: str) -> Screen:
    actor, league = (
        await league_actor(request, league_id),
        await request.runtime.leagues.load(league_id),
    )
    season.require_in_charge(league, actor)
    season.require_open(league)
    return sign_up.entrants(request.words, league)


@answers(routes.REMOVE_ENTRANT)
async def remove_entrant(request: Request, league_id: str, user: str | None = None) -> Screen:
    """Remove the entrant who was picked. In a running season that cannot be undone, so ask."""
    actor, words, leagues = (
        await league_actor(request, league_id),
        request.words,
        request.runtime.leagues,
    )
    user_id = int(user) if user else chosen_number(request)
    league = await leagues.load(league_id)
    season.entrant_to_remove(league, actor, user_id)
    if league.round and not user:
        yes = Button(words("league-remove"), routes.REMOVE_ENTRANT(league_id, user_id), "danger")
        question = words("league-ask-remove", person=mention(user_id))
        return confirmation(words, question, [yes], back=routes.ENTRANTS(league_id))
    async with leagues.edit(league_id) as change:
        await games.withdraw(leagues, change, season.remove(change, actor, user_id))
    return sign_up.entrants(
        words, change.league, words("league-was-removed", person=mention(user_id))
    )


@answers(routes.READMIT_ENTRANT)
async def readmit_entrant(request: Request, league_id: str) -> Screen:
    actor, words, user_id = (
        await league_actor(request, league_id),
        request.words,
        chosen_number(request),
    )
    async with request.runtime.leagues.edit(league_id) as change:
        season.readmit(change, actor, user_id)
    return sign_up.entrants(
        words, change.league, words("league-readmitted", person=mention(user_id))
    )


@answers(routes.LEAGUE_SETTINGS)
async def show_settings(request: Request, league_id: str, pressed: str = "") -> Screen:
    actor, league = (
        await league_actor(request, league_id),
        await request.runtime.leagues.load(league_id),
    )
    season.require_in_charge(league, actor)
    season.require_sign_up(league)
    dates = {
        noon_of(date.fromisoformat(option.value), request.person.zone): option.label
        for option in (await start_dates(request, ""))[: MENU_LIMIT - 1]
    }
    return sign_up.settings_panel(request.words, league, dates, pressed)


@answers(routes.LEAGUE_OPTION)
async def set_option(request: Request, league_id: str, key: str) -> Screen:
    key = pressed_key(request, key)
    if values := setting_in(key, "league"):
        await _change_terms(request, league_id, values)
    return await show_settings(request, league_id, key)


@answers(routes.LEAGUE_DATE)
async def set_date(request: Request, league_id: str) -> Screen:
    start, now = chosen_number(request), request.tables.now()
    if start and not now < start <= now + (_DAYS_AHEAD + 2) * DAY:
        raise Refusal("unknown-choice")
    await _change_terms(request, league_id, {}, start)
    return await show_settings(request, league_id)


async def _change_terms(
    request: Request, league_id: str, values: Mapping[str, Value], start: int | None = None
) -> None:
    actor = await league_actor(request, league_id)
    async with request.runtime.leagues.edit(league_id) as change:
        old = change.league.terms
        starts_at = old.starts_at if start is None else start
        terms = old._replace(options=old.options.changed(**values), starts_at=starts_at)
        season.configure(change, actor, terms)
        if any(isinstance(post, LeagueNews) for _, post in change.commit.posts):
            request.spend(allowances.ANNOUNCEMENTS, league_id)


@slash("league start", league_here(routes.START_LEAGUE))
@answers(routes.START_LEAGUE)
async def start(request: Request, league_id: str, sure: str | None = None) -> Screen:
    actor, words = await league_actor(request, league_id), request.words
    async with request.runtime.leagues.edit(league_id) as change:
        league = change.league
        season.require_in_charge(league, actor)
        stuck = league.open and league.trouble is not None
        if stuck:
            season.try_again(change, league.channel_id)
        else:
            season.check_may_start(league, actor)
            await games.drop_departed(
                request.runtime.leagues, change, request.runtime.membership.is_member
            )
            if (
                len(league.entrants) < MIN_PLAYERS
            ):  # Not raised, so that those who left stay dropped.
                return Screen(refusal_text(words, Refusal("league-too-few")))
            if not sure and (asked := _doubts(words, league, actor, change.now)):
                anyway = Button(
                    words("ui-start"), routes.START_LEAGUE(league_id, "sure"), "success"
                )
                return confirmation(words, asked, [anyway])
            season.start(change, actor, request.tables.randomness.seed())
    warning = await _warning(request, league)
    if warning is None:
        return Screen(words("league-retrying" if stuck else "league-started"))
    move = Button(words("league-move-here"), routes.MOVE_LEAGUE(league_id))
    return Screen(warning, [only_if(request.channel_id != league.channel_id, move)])


def _doubts(words: Words, league: League, actor: Actor, now: int) -> str:
    """Ask about each way in which starting now differs from what was announced."""
    count, awaited = len(league.entrants), season.awaited_start(league, actor, now)
    smaller = words("league-ask-smaller", count=count, seats=league.table_size)
    return paragraphs(
        words("league-ask-early", date=moment(awaited, "f")) if awaited else None,
        smaller if count < league.table_size else None,
    )


@answers(routes.MOVE_LEAGUE)
async def move_here(request: Request, league_id: str) -> Screen:
    actor = await league_actor(request, league_id)
    await _require_room(request)
    await channels.require_threads(request.interaction)
    async with request.runtime.leagues.edit(league_id) as change:
        season.require_in_charge(change.league, actor)
        season.require_open(change.league)
        if request.guild_id != change.league.guild_id:
            raise Refusal("league-unknown")
        await places.require_as_private(request, change.league.channel_id, request.channel_id)
        season.try_again(change, request.channel_id)
    return Screen(request.words("league-retrying"))


@slash("league end", league_here(routes.END_LEAGUE))
@answers(routes.END_LEAGUE)
async def end(request: Request, league_id: str, how: Ending | None = None) -> Screen:
    actor, words, leagues = (
        await league_actor(request, league_id),
        request.words,
        request.runtime.leagues,
    )
    try:
        league = await leagues.load(league_id)
    except DamagedLeague:
        if not actor.moderator:
            raise
        await leagues.store.cancel_unloaded(league_id)
        return Screen(words("league-ended.damaged"))
    running = (await leagues.running_games(league)).values()
    under_way = any(game.under_way for game in running)
    by_agreement = ending.needs_agreement(league, actor, under_way=under_way)
    if how is None:
        finish = Button(words("league-finish"), routes.END_LEAGUE(league_id, "finish"), "primary")
        cancel = Button(words("league-cancel"), routes.END_LEAGUE(league_id, "cancel"), "danger")
        key = "league-ask-end" if league.round else "league-ask-cancel"
        question = words(key, league=label(words, league))
        question = lines(
            question,
            words("league-ask-end.held") if any(map(holding_seats, running)) else None,
            words("league-ask-end.agreement") if by_agreement else None,
        )
        ways = [finish, cancel] if league.round else [cancel]
        return confirmation(words, question, ways, back=routes.STANDINGS(league_id))
    async with leagues.edit(league_id) as change:
        ending.end(change, actor, how, under_way=under_way)
    if change.league.ending is None:
        return Screen(words("league-others-must-agree"))
    return Screen(how_it_ended(words, change.league))
