"""The lobby's message."""

from bot.storage.models.posts import LobbyPost
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.screens import posts
from bot.ui.screens.lobbies.lobby import lobby
from renderers.text.words import words_in


@delivers(LobbyPost)
async def lobby_message(delivery: Delivery, _: LobbyPost) -> bool:
    game, channel_id, nonce = await delivery.game(), delivery.lane.address, delivery.owed.nonce
    table, words = game.table, words_in(game.table.options.language)
    screen = lobby(words, table)
    message_id = table.lobby_message_id
    if message_id and await delivery.sender.edit(channel_id, message_id, screen):
        return True
    if table.status != "lobby" or table.channel_id != channel_id:
        return False
    screen.silent = any(posts.is_asleep(game, user_id) for user_id in screen.ping)
    message_id = await delivery.sender.send(channel_id, screen, words, nonce)
    async with delivery.tables.edit(table.id) as change:
        if change.table.channel_id == channel_id:
            change.table.lobby_message_id = message_id
    return True
