"""A person's card, sharing it, and the leaderboard."""

from typing import Final

import discord

from bot.tables.model.refusals import Refusal
from bot.tables.services.stats import figures_of
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.request import Request
from bot.ui.interactions.sharing import post_for
from bot.ui.interactions.slash import slash
from bot.ui.routes.stats import LEADERS, SHARE_CARD, STATS
from bot.ui.screens.screen import Button, Screen
from bot.ui.screens.stats.card import card_screen
from bot.ui.screens.stats.leaderboard import PAGE_SIZE, leaderboard, leaders_text
from bot.ui.screens.wording import mention

_LEADERS_BESIDE_A_CARD: Final = 5
_SECONDS_BETWEEN_SHARES: Final = 60


@slash("stats")
@answers(STATS)
async def stats(request: Request, *, person: discord.User | None = None) -> Screen:
    """Show a person's card. In a DM only one's own: others' are for those who share a server."""
    words, store = request.words, request.runtime.store
    user = person if person and not request.in_dm else request.interaction.user
    own, guild_id = user.id == request.user_id, request.interaction.guild_id
    figures = await figures_of(store, user.id, guild_id, request.tables.now(), own=own)
    if request.in_dm:
        heading = words("ui-stats-everywhere", person=mention(user.id))
        return card_screen(words, heading, user.display_name, figures)
    leaders = await store.results.leaders(
        request.guild_id, request.tables.now(), 0, _LEADERS_BESIDE_A_CARD + 1
    )
    top = leaders_text(words, leaders[:_LEADERS_BESIDE_A_CARD], request.user_id)
    buttons = []
    if own and not figures.empty:
        buttons.append(Button(words("ui-share"), SHARE_CARD(), "primary"))
    if len(leaders) > _LEADERS_BESIDE_A_CARD:
        buttons.append(Button(words("ui-whole-leaderboard"), LEADERS(0)))
    heading = words("ui-stats", person=mention(user.id))
    return card_screen(words, heading, user.display_name, figures, top, [buttons])


@answers(LEADERS)
async def leaders_page(request: Request, page: str) -> Screen:
    results, skipped = request.runtime.store.results, int(page) * PAGE_SIZE
    leaders = await results.leaders(request.guild_id, request.tables.now(), skipped, PAGE_SIZE + 1)
    if skipped and not leaders:
        return await leaders_page(request, "0")
    place = (
        await results.place_of(request.guild_id, request.tables.now(), leaders[0]) if skipped else 1
    )
    text = leaders_text(
        request.words, leaders[:PAGE_SIZE], request.user_id, skipped, place or skipped + 1
    )
    return leaderboard(request.words, text, int(page), more=len(leaders) > PAGE_SIZE)


@answers(SHARE_CARD)
async def share(request: Request) -> Screen:
    words, store, user_id, now = (
        request.words,
        request.runtime.store,
        request.user_id,
        request.tables.now(),
    )
    figures = await figures_of(store, user_id, request.guild_id, now, own=True)
    if figures.empty:
        raise Refusal("nothing-to-share")
    if abs(now - request.person.shared_at) < _SECONDS_BETWEEN_SHARES:
        raise Refusal("just-shared")
    card = card_screen(
        words, words("ui-stats", person=mention(user_id)), request.actor().name, figures
    )
    await post_for(request, request.channel_id, card, words)
    request.learned["shared_at"] = now
    return Screen(words("ui-shared"))
