"""Finding the league that a command means, and who is asking."""

from bot.storage.stores.leagues import LeagueSummary
from bot.tables.model.game import Actor
from bot.tables.model.refusals import Refusal
from bot.ui.audience import is_hidden
from bot.ui.interactions import places
from bot.ui.interactions.permissions import manages_server, moderates
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import Subject
from bot.ui.routes.leagues import NEW_LEAGUE, STANDINGS
from bot.ui.routes.route import GO, Route
from bot.ui.screens.screen import MENU_LIMIT, Button, Menu, MenuOption, Screen, only_if


def league_here(route: Route) -> Subject:
    """A command's subject. If it could be several leagues, a menu goes on by that route."""

    async def find(request: Request) -> str | Screen:
        words, meant = request.words, await _meant(request, or_finished=route is STANDINGS)
        if not meant:
            manages = manages_server(request.interaction)
            buttons = only_if(manages, Button(words("league-new"), NEW_LEAGUE()))
            return Screen(words("league-none"), [buttons])
        if len(meant) == 1:
            return meant[0].id
        options = [_option(request, each, route(each.id)) for each in meant[:MENU_LIMIT]]
        return Screen(words("league-which"), [Menu(words("league-choose.league"), GO(), options)])

    return find


async def _meant(request: Request, or_finished: bool) -> list[LeagueSummary]:
    """List the leagues that a command may mean: this channel's first, and open before finished."""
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
    """Return who is asking, or ``None`` for someone who cannot see the league's channel."""
    moderator = moderates(request.interaction, league.guild_id, league.channel_id)
    here = request.interaction.guild_id == league.guild_id
    if (
        moderator
        or (here and await places.user_sees(request, league.channel_id))
        or league in await request.runtime.store.leagues.of_person(request.user_id)
    ):
        return request.actor()._replace(moderator=moderator)
    return None


def _option(request: Request, league: LeagueSummary, value: str) -> MenuOption:
    words, client = request.words, request.interaction.client
    name = (
        words("league-title", name=league.name, season=league.season)
        if league.season
        else league.name
    )
    state = words(f"league-status.{league.status}")
    channel = client.get_channel(league.channel_id)
    where = "" if channel is None or is_hidden(channel) else f" · #{getattr(channel, 'name', '')}"
    return MenuOption(name if league.season else f"{name} · {state}", value, state + where)


async def league_actor(request: Request, league_id: str) -> Actor:
    """Return who is asking, and refuse an outsider. An id proves nothing."""
    league = await request.runtime.store.leagues.summary(league_id)
    if league is None or (actor := await _actor(request, league)) is None:
        raise Refusal("league-unknown")
    return actor
