"""Turning one outbox row into a message, and noting what sending it showed."""

from contextlib import suppress
from typing import Final

import discord

from bot.runtime import Runtime
from bot.storage.errors import StorageUnavailable
from bot.storage.models import DirectPost, Lane, LobbyPost, NoticePost, Person, TurnPost
from bot.storage.stores.outbox import Owed
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations import control
from bot.ui.outbox.sender import Sender
from bot.ui.screens import directs, posts
from bot.ui.screens.lobby import lobby
from bot.ui.screens.screen import Screen
from renderers.text.words import words_in

_DMS_CLOSED: Final = (50007, 50278)
_UNKNOWN_CHANNEL: Final = 10003
_TEXT_REFUSED: Final = (50035, 200000)
_CLOSED_DMS_REST: Final = limits.DAY
"""Discord bans a bot for too many refused requests, so closed DMs are left alone this long."""


class Composer:
    def __init__(self, runtime: Runtime, sender: Sender) -> None:
        self._tables = runtime.tables
        self._people = runtime.store.people
        self._sender = sender

    async def send(self, lane: Lane, owed: Owed, may_be_posted: bool) -> None:
        game = await self._game_for(owed)
        match owed.post:
            case DirectPost() as post:
                await self._direct(game, lane.address, post, owed.nonce)
                return
            case LobbyPost():
                posted = await self._lobby(game, lane.address, owed.nonce)
            case TurnPost() as post:
                posted = await self._turn(game, lane.address, post, owed.nonce, may_be_posted)
            case NoticePost() as post:
                words = words_in(game.table.options.language)
                screen = posts.notice(words, game, post)
                posted = bool(
                    screen and await self._sender.send(lane.address, screen, words, owed.nonce)
                )
            case None:
                raise Refusal("unloadable", game=owed.game_id)
        if posted and game.table.blocked and game.table.channel_id == lane.address:
            async with self._tables.edit(owed.game_id) as change:
                control.unblock(change)

    async def _game_for(self, owed: Owed) -> Game:
        game = await self._tables.load(owed.game_id)
        post = owed.post
        if isinstance(post, TurnPost):
            ends = game.table.status == "finished" and post.last == game.table.turns
            too_old = ends or max(post.first - 1, 0) < game.history.earliest
        else:
            too_old = (
                isinstance(post, DirectPost)
                and post.kind == "hand"
                and post.turn < game.history.earliest
            )
        return await self._tables.load(owed.game_id, whole=True) if too_old else game

    async def _lobby(self, game: Game, channel_id: int, nonce: str) -> bool:
        table, words = game.table, words_in(game.table.options.language)
        screen = lobby(words, table)
        message_id = table.lobby_message_id
        if message_id and await self._sender.edit(channel_id, message_id, screen):
            return True
        if table.status != "lobby" or table.channel_id != channel_id:
            return False
        screen.silent = any(posts.is_asleep(game, user_id) for user_id in screen.ping)
        message_id = await self._sender.send(channel_id, screen, words, nonce)
        async with self._tables.edit(table.id) as change:
            if change.table.channel_id == channel_id:
                change.table.lobby_message_id = message_id
        return True

    async def _turn(
        self, game: Game, channel_id: int, post: TurnPost, nonce: str, may_be_posted: bool
    ) -> bool:
        words = words_in(game.table.options.language)
        footer = posts.footer(words, game, post)
        tells_a_turn = post.first <= post.last
        if may_be_posted and tells_a_turn and await self._sender.already_posted(channel_id, footer):
            return False
        screen = posts.turn_message(words, game, post)
        try:
            await self._sender.send(channel_id, screen, words, nonce)
        except discord.HTTPException as error:
            if error.code not in _TEXT_REFUSED:
                raise
            # AutoMod may dislike a name. The next player must still hear that it is their turn.
            await self._sender.send(channel_id, posts.bare(words, screen, footer), words, nonce)
        return True

    async def _direct(self, game: Game, user_id: int, post: DirectPost, nonce: str) -> None:
        person = await self._people.find(user_id)
        if person is None:
            return
        language = game.table.options.language
        words = words_in(person.language or person.locale or language)
        waiting: list[Game] = []
        if post.kind == "reminder":
            waiting = [
                g for g in await self._tables.of_person(user_id) if _worth_a_reminder(g, user_id)
            ]
            screen = directs.reminder(words, user_id, waiting) if waiting else None
        else:
            screen = directs.direct_message(words, game, user_id, post)
        if screen is None or await self._dm(user_id, person, screen, words.language, nonce):
            return
        if waiting and not waiting[0].table.blocked:
            table = waiting[0].table
            words = words_in(table.options.language)
            screen = directs.reminder_in_channel(words, user_id, waiting[0])
            await self._sender.send(table.channel_id, screen, words, f"{nonce}-c")

    async def _dm(
        self, user_id: int, person: Person, screen: Screen, language: str, nonce: str
    ) -> bool:
        """False if their DMs are closed."""
        now = self._tables.now()
        if person.dms_closed_at and now - person.dms_closed_at < _CLOSED_DMS_REST:
            return False
        try:
            channel_id = person.dm_channel_id or await self._sender.open_dm(user_id)
            await self._sender.send(channel_id, screen, words_in(language), nonce)
        except discord.HTTPException as error:
            if error.code == _UNKNOWN_CHANNEL and person.dm_channel_id:
                afresh = person.model_copy(update={"dm_channel_id": None})
                return await self._dm(user_id, afresh, screen, language, nonce)
            if error.code not in _DMS_CLOSED:
                raise
            await self._remember(user_id, dms_closed_at=now)
            return False
        if channel_id != person.dm_channel_id or person.told_dms_closed or person.dms_closed_at:
            await self._remember(
                user_id, dm_channel_id=channel_id, dms_closed_at=None, told_dms_closed=False
            )
        return True

    async def _remember(self, user_id: int, **facts: object) -> None:
        with suppress(StorageUnavailable):
            await self._people.remember(user_id, **facts)


def _worth_a_reminder(game: Game, user_id: int) -> bool:
    """Asked again at delivery, which an outage may have put off into the night."""
    return game.waits_for == user_id and not game.abandoned and not posts.is_asleep(game, user_id)
