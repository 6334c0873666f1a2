"""A league's messages, and the making of its threads."""

from collections import defaultdict
from functools import partial
from typing import Final

import discord

from bot.leagues import ending, games
from bot.options.declarations import LANGUAGE
from bot.storage.models.leagues import (
    League,
    LeagueNews,
    MakeThread,
    StandingsPost,
    ThreadCheck,
    WelcomePost,
)
from bot.storage.models.people import Person
from bot.tables.model.refusals import Refusal
from bot.ui import channels
from bot.ui.outbox import dms
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.outbox.prompts import note_prompt, refresh, refreshed
from bot.ui.screens.leagues import news, standings, wording
from bot.ui.screens.leagues.sign_up import sign_up
from bot.ui.screens.screen import Screen
from bot.ui.screens.wording import mention
from renderers.text.words import Words, words_in

_MENTIONS_A_MESSAGE: Final = 70


async def _league(delivery: Delivery) -> tuple[League, Words]:
    league = await delivery.runtime.leagues.load(delivery.row.subject.id)
    return league, words_in(league.options[LANGUAGE])


@delivers(StandingsPost, priority="extra")
async def standings_message(delivery: Delivery, post: StandingsPost) -> bool:
    leagues, (league, words) = delivery.runtime.leagues, await _league(delivery)
    if post.revision < league.revision:
        return False
    if league.round:
        screen = standings.public(
            words, league, leagues.last_day(league), await leagues.running_games(league)
        )
    else:
        screen = sign_up(words, league)
    message_id = await _post_or_redraw(delivery, league, screen, words)
    screen_of = partial(news.prompt, words, league, delivery.tables.now())
    edited = await refresh(delivery, words, league.prompts, screen_of)
    async with leagues.edit(league.id) as change:
        change.league.prompts = refreshed(change.league.prompts, edited)
        if message_id and change.league.channel_id == league.channel_id:
            change.league.message_id = message_id
        if message_id and change.league.revision == league.revision:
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
        words = await dms.words_for(delivery, league.options[LANGUAGE])
        if text := news.personal(words, league, post):
            await dms.send(delivery, Screen(text), words)
        return False
    leagues = delivery.runtime.leagues
    screen = news.news(words, league, post, leagues.last_day(league), delivery.tables.now())
    if screen is None:
        return False
    if post.topic == "restored":
        await _withdraw_podium(delivery, league, words)
    message_id = await delivery.send_once(screen, words)
    await _mention(delivery, await _concerned(delivery, league, post), words)
    if post.topic in news.PROMPTS:
        async with leagues.edit(league.id) as change:
            note_prompt(change.league.prompts, delivery, message_id, screen)
            if change.league.revision != league.revision:
                change.redraw()
    return True


async def _withdraw_podium(delivery: Delivery, league: League, words: Words) -> None:
    """Take down a podium from the days that a restore has lost."""
    sender, channel_id = delivery.sender, delivery.lane.address
    if message_id := await sender.find(channel_id, standings.podium_footer(words, league)):
        await sender.redraw(channel_id, message_id, Screen(words("league-podium-undone")), words)


async def _concerned(delivery: Delivery, league: League, post: LeagueNews) -> list[int]:
    """List the entrants who are mentioned with some news."""
    entrants = []
    if post.topic == "terms":
        entrants = [each for each in league.entrants if each.agreed]
    elif post.topic == "end_proposed":
        entrants = [league.entrants[index] for index in ending.yet_to_agree(league)]
    elif post.topic == "next_season" and league.previous_id:
        skipped = {each.user_id for each in league.entrants + league.removed}
        last = await delivery.runtime.leagues.load(league.previous_id)
        entrants = [each for each in last.entrants if each.user_id not in skipped]
    return [each.user_id for each in entrants if each.user_id]


async def _mention(delivery: Delivery, user_ids: list[int], words: Words) -> None:
    """Mention people in as many messages as it takes, silently for those who are resting."""
    now, groups = delivery.tables.now(), defaultdict[bool, list[int]](list)
    for user_id in user_ids:
        person = await delivery.runtime.store.people.find(user_id) or Person()
        groups[person.is_resting(now)].append(user_id)
    for silent, people in groups.items():
        for start in range(0, len(people), _MENTIONS_A_MESSAGE):
            ping = people[start : start + _MENTIONS_A_MESSAGE]
            screen = Screen(f"-# {' '.join(map(mention, ping))}", ping=ping, silent=silent)
            if not await delivery.find_posted(screen.text):
                nonce = f"{delivery.row.nonce}{int(silent)}-{start // _MENTIONS_A_MESSAGE}"
                await delivery.sender.send(delivery.lane.address, screen, words, nonce)


@delivers(WelcomePost)
async def welcome(delivery: Delivery, _: WelcomePost) -> bool:
    table = (await delivery.game()).table
    league = await delivery.runtime.leagues.load(table.league_id or "")
    words = words_in(league.options[LANGUAGE])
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
