"""Finding the league that is meant, and taking part in it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

import discord

from bot.leagues import games, season
from bot.storage.stores.leagues import LeagueSummary
from bot.tables.model.game import Actor
from bot.tables.model.refusals import Refusal
from bot.ui.interactions import places
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.request import Request
from bot.ui.routes.leagues import JOIN_LEAGUE, LEAVE_LEAGUE, NEW_LEAGUE, STANDINGS
from bot.ui.routes.route import GO, Route
from bot.ui.screens.leagues import standings
from bot.ui.screens.leagues.sign_up import sign_up
from bot.ui.screens.leagues.wording import label
from bot.ui.screens.screen import MENU_LIMIT, Button, Menu, MenuOption, Screen, paragraphs


async def for_league_meant(
    request: Request, route: Route, handler: Callable[[Request, str], Awaitable[Screen]]
) -> Screen:
    """If it could be several, asks which, to go on by that route."""
    words, meant = request.words, await _meant(request, or_finished=route is STANDINGS)
    if not meant:
        manages = not request.in_dm and request.interaction.permissions.manage_guild
        return Screen(words("league-none"), [[Button(words("league-new"), NEW_LEAGUE())] * manages])
    if len(meant) == 1:
        return await handler(request, meant[0].id)
    options = [
        MenuOption(each.name, route(each.id), words(f"league-status.{each.status}"))
        for each in meant[:MENU_LIMIT]
    ]
    return Screen(words("league-which"), [Menu(words("league-choose.league"), GO(), options)])


async def _meant(request: Request, or_finished: bool) -> list[LeagueSummary]:
    """This channel's before any other, and an open one before the last that finished."""
    store = request.runtime.store.leagues
    known = await (
        store.of_person(request.user_id) if request.in_dm else store.in_guild(request.guild_id)
    )
    around = (request.channel_id, getattr(request.interaction.channel, "parent_id", None))
    for leagues in ([each for each in known if each.channel_id in around], known):
        meant = [each for each in leagues if each.open]
        if or_finished and not any(each.status == "playing" for each in meant):
            meant += [each for each in leagues if each.status == "finished"][:1]
        if meant := [each for each in meant if await _actor(request, each)]:
            return meant
    return []


async def _actor(request: Request, league: LeagueSummary) -> Actor | None:
    """``None`` for an outsider: a league in a private channel is for those who are there."""
    interaction, sees, moderates = request.interaction, False, False
    if interaction.guild_id == league.guild_id:
        allowed, place = (
            interaction.permissions,
            await places.find_place(request, league.channel_id),
        )
        if (
            place
            and place.id != request.channel_id
            and isinstance(interaction.user, discord.Member)
        ):
            sees = await places.can_see(interaction.user, place)
            allowed = (
                place.permissions_for(interaction.user) if sees else discord.Permissions.none()
            )
        moderates = allowed.manage_messages or interaction.permissions.manage_guild
        sees = sees or league.channel_id == request.channel_id
    if (
        sees
        or moderates
        or league in await request.runtime.store.leagues.of_person(request.user_id)
    ):
        return request.actor()._replace(moderator=moderates)
    return None


async def asker(request: Request, league_id: str) -> Actor:
    """An id proves nothing, so every handler begins here."""
    league = await request.runtime.store.leagues.summary(league_id)
    if league is None or (actor := await _actor(request, league)) is None:
        raise Refusal("league-unknown")
    return actor


@answers(JOIN_LEAGUE)
async def join(request: Request, league_id: str) -> Screen:
    actor, words = await asker(request, league_id), request.words
    if request.in_dm:
        raise Refusal("server-only")
    async with request.runtime.leagues.edit(league_id) as change:
        season.join(change, actor, request.interaction.user.name)
    league = change.league
    return Screen(words("league-joined", league=label(words, league), games=league.table_size))


@answers(LEAVE_LEAGUE)
async def leave(request: Request, league_id: str, sure: str | None = None) -> Screen:
    await asker(request, league_id)
    words, leagues = request.words, request.runtime.leagues
    league = await leagues.load(league_id)
    season.entrant_to_leave(league, request.user_id)
    if league.round and not sure:
        buttons = [
            Button(words("league-leave"), LEAVE_LEAGUE(league_id, "sure"), "danger"),
            Button(words("league-back"), STANDINGS(league_id)),
        ]
        return Screen(words("league-ask-leave", league=label(words, league)), [buttons])
    await games.withdraw(leagues, league_id, request.user_id)
    return Screen(words("league-left", league=label(words, league)))


@answers(STANDINGS)
async def show_standings(request: Request, league_id: str, page: str | None = None) -> Screen:
    actor, words, leagues = await asker(request, league_id), request.words, request.runtime.leagues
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
