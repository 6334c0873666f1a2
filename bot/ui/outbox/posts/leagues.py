"""A league's messages, and the making of its threads."""

from functools import partial

import discord

from bot.leagues import games
from bot.storage.models.leagues import (
    League,
    LeagueNews,
    MakeThread,
    StandingsPost,
    ThreadCheck,
    WelcomePost,
)
from bot.tables.model.refusals import Refusal
from bot.ui import channels
from bot.ui.outbox import dms
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.screens.leagues import news, standings, wording
from bot.ui.screens.leagues.sign_up import sign_up
from bot.ui.screens.screen import Screen
from renderers.text.words import Words, words_in


async def _league(delivery: Delivery) -> tuple[League, Words]:
    league = await delivery.runtime.leagues.load(delivery.row.subject.id)
    return league, words_in(league.options.language)


@delivers(StandingsPost, priority="extra")
async def standings_message(delivery: Delivery, post: StandingsPost) -> bool:
    leagues, (league, words) = delivery.runtime.leagues, await _league(delivery)
    if post.revision < league.revision:
        return False
    if league.round:
        screen = standings.public(words, league, leagues.last_day(league))
    else:
        screen = sign_up(words, league)
    message_id = await _post_or_redraw(delivery, league, screen, words)
    if message_id is not None:
        async with leagues.edit(league.id) as change:
            if change.league.channel_id == league.channel_id:
                change.league.message_id = message_id
            if change.league.revision == league.revision:
                change.league.redraw_at = None
    return message_id is not None


async def _post_or_redraw(
    delivery: Delivery, league: League, screen: Screen, words: Words
) -> int | None:
    """The id of the message that now shows it. ``None`` if that has to wait."""
    sender, channel_id, known = delivery.sender, league.channel_id, league.message_id
    if known and await sender.redraw(channel_id, known, screen, words):
        return known
    if known and await _still_there(delivery, channel_id, known):
        return None
    # An earlier row may have posted it just before a kill.
    found = await sender.find(channel_id, wording.footer(words, league))
    if found and found != known:
        return found if await sender.redraw(channel_id, found, screen, words) else None
    return await sender.send(channel_id, screen, words, delivery.row.nonce)


async def _still_there(delivery: Delivery, channel_id: int, message_id: int) -> bool:
    """Whether a message whose edit failed exists and is editable later.

    In an archived thread none is.
    """
    channel = delivery.sender.client.get_channel(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.archived):
        return False
    return not await delivery.sender.is_gone(channel_id, message_id)


@delivers(LeagueNews)
async def league_news(delivery: Delivery, post: LeagueNews) -> bool:
    league, words = await _league(delivery)
    if delivery.lane.direct:
        words = await dms.words_for(delivery, league.options.language)
        if text := news.for_organiser(words, league, post):
            await dms.send(delivery, Screen(text), words)
        return False
    screen = news.news(words, league, post, delivery.runtime.leagues.last_day(league))
    if screen:
        await delivery.send_once(screen, words)
    return screen is not None


@delivers(WelcomePost)
async def welcome(delivery: Delivery, _: WelcomePost) -> bool:
    table = (await delivery.game()).table
    league = await delivery.runtime.leagues.load(table.league_id or "")
    words = words_in(league.options.language)
    await delivery.send_once(news.welcome(words, league, table), words)
    return True


@delivers(MakeThread)
async def make_thread(delivery: Delivery, _: MakeThread) -> bool:
    leagues, (league, words) = delivery.runtime.leagues, await _league(delivery)
    fixture = next((each for each in league.this_round if each.needs_thread), None)
    if fixture is None or league.ending:
        return False
    name, intro = wording.thread_name(words, league, fixture), wording.label(words, league)
    make = partial(channels.make_thread, delivery.sender.client, league.channel_id, name, intro)
    try:
        # Always looking first, since no row can know that an earlier one got this far.
        thread = await make(recover=True)
        taken = await delivery.runtime.store.games.open_in_channel(thread.id)
        if taken and taken.id != league.game_id(fixture):
            thread = await make()
        await games.attach_thread(
            leagues, league.id, league.game_id(fixture), thread.id, thread.name
        )
    except Refusal as refusal:
        await games.note_thread_failure(leagues, league.id, refusal)
    return False


@delivers(ThreadCheck)
async def check_thread(delivery: Delivery, post: ThreadCheck) -> bool:
    """Notice a deleted thread. One that is merely locked is left alone: a moderator meant that."""
    summary = await delivery.runtime.store.games.summary(post.game_id)
    if summary and await delivery.sender.is_gone(summary.channel_id):
        leagues, league_id = delivery.runtime.leagues, delivery.row.subject.id
        await games.note_thread_deleted(leagues, league_id, summary.id, summary.channel_id)
    return False
