"""A lobby's message, its Join card, and its calls to guests and to the host."""

from functools import partial

from bot.options.declarations import LANGUAGE
from bot.storage.models.lobbies import (
    DeclinedPost,
    HostPost,
    InvitationPost,
    JoinCardPost,
    RemovedPost,
    RollCallPost,
    TableAlertPost,
    TermsPost,
)
from bot.storage.models.people import Person
from bot.storage.models.posts import LobbyPost
from bot.tables.model import limits, seating
from bot.ui import channels
from bot.ui.outbox import dms
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.outbox.posts.servers import unless_refused
from bot.ui.outbox.prompts import send_prompt
from bot.ui.screens import turn_messages
from bot.ui.screens.lobbies.finding import join_card, table_alert
from bot.ui.screens.lobbies.invitations import declined, removed
from bot.ui.screens.lobbies.lobby import lobby
from renderers.text.words import words_in


@delivers(LobbyPost)
async def lobby_message(delivery: Delivery, _: LobbyPost) -> bool:
    game, channel_id, nonce = await delivery.game(), delivery.lane.address, delivery.row.nonce
    table, words = game.table, words_in(game.table.options[LANGUAGE])
    screen = lobby(words, table)
    message_id = table.lobby_message_id
    if message_id and await delivery.sender.edit(channel_id, message_id, screen, words):
        return True
    if table.status != "lobby" or table.channel_id != channel_id:
        return False
    screen.silent = any(turn_messages.wants_silence(game, user_id) for user_id in screen.ping)
    message_id = await delivery.sender.send(channel_id, screen, words, nonce)
    async with delivery.tables.edit(table.id) as change:
        if change.table.channel_id == channel_id:
            change.table.lobby_message_id = message_id
    return True


@delivers(JoinCardPost)
async def join_card_message(delivery: Delivery, _: JoinCardPost) -> bool:
    table = (await delivery.game()).table
    card, words = table.setup.card, words_in(table.options[LANGUAGE])
    if card is None:
        return False
    screen = join_card(words, table, card.thread_id)
    if card.message_id:  # One that a moderator has deleted stays deleted.
        await delivery.sender.edit(card.channel_id, card.message_id, screen, words)
    elif screen.rows:
        with unless_refused("its Join card", table):
            card.message_id = await delivery.sender.send(
                card.channel_id, screen, words, delivery.row.nonce
            )
            async with delivery.tables.edit(table.id) as change:
                change.table.setup.card = card
    return False


@delivers(InvitationPost)
async def invitation_message(delivery: Delivery, post: InvitationPost) -> bool:
    return await send_prompt(delivery, post, post.roles)


delivers(HostPost)(send_prompt)
delivers(TermsPost)(send_prompt)
delivers(RollCallPost)(send_prompt)


@delivers(DeclinedPost)
async def declined_message(delivery: Delivery, post: DeclinedPost) -> bool:
    return await delivery.send_about_game(partial(declined, post=post))


@delivers(RemovedPost)
async def removed_message(delivery: Delivery, post: RemovedPost) -> bool:
    return await delivery.send_about_game(partial(removed, post=post))


@delivers(TableAlertPost, priority="extra")
async def table_alert_message(delivery: Delivery, _: TableAlertPost) -> bool:
    """Tell a watcher of a table that they could still join, unless they were told within a day."""
    table, user_id, now = (
        (await delivery.game()).table,
        delivery.lane.address,
        delivery.tables.now(),
    )
    store = delivery.runtime.store
    due = await store.watchers.not_told_since(table.guild_id, now - limits.TABLE_ALERTS_APART, now)
    joinable = seating.is_advertised(table) and not table.blocked and seating.has_room(table)
    if user_id not in due or user_id in table.members or not joinable:
        return False
    if await channels.is_seen_by(delivery.sender.client, table.channel_id, user_id):
        words = await dms.words_for(delivery, table.options[LANGUAGE])
        screen = table_alert(words, table, now)
        screen.silent = (await store.people.find(user_id) or Person()).is_resting(now)
        if await dms.send(delivery, screen, words):
            await store.watchers.note_told(user_id, now)
    return False
