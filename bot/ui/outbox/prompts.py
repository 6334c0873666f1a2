"""Posting a message that asks for something, and editing it until it shows how that ended."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any
from zlib import crc32

from bot.options.declarations import LANGUAGE
from bot.storage.models.subjects import Post
from bot.storage.models.tables import Prompt
from bot.ui.outbox.delivery import Delivery, read
from bot.ui.screens.prompts import prompt
from bot.ui.screens.screen import Screen
from renderers.text.words import Words, words_in


async def send_prompt(delivery: Delivery, post: Post, roles: Sequence[int] = ()) -> bool:
    """Post a table's prompt, unless it is over already."""
    game = await delivery.game()
    words = words_in(game.table.options[LANGUAGE])
    screen = prompt(words, game, post)
    if not any(screen.rows):
        return False
    message_id = await delivery.sender.send(
        delivery.lane.address, screen, words, delivery.row.nonce, roles
    )
    async with delivery.tables.edit(game.table.id) as change:
        note_prompt(change.table.prompts, delivery, message_id, screen)
    return True


def note_prompt(prompts: list[Prompt], delivery: Delivery, message_id: int, screen: Screen) -> None:
    if all(each.message_id != message_id for each in prompts):
        where, post = delivery.lane.address, delivery.row.post
        prompts.append(
            Prompt(channel_id=where, message_id=message_id, post=post, shown=_checksum(screen))
        )


async def refresh(
    delivery: Delivery, words: Words, prompts: Sequence[Prompt], screen_of: Callable[[Any], Screen]
) -> dict[int, int | None]:
    """Edit those that have changed. Return their new checksums by id: ``None`` once over."""
    edited: dict[int, int | None] = {}
    for each in prompts:
        parsed = read(delivery.row._replace(post=each.post))
        screen = screen_of(parsed.post) if parsed else None
        if screen is None or _checksum(screen) != each.shown:
            worked = screen and await delivery.sender.edit(
                each.channel_id, each.message_id, screen, words
            )
            edited[each.message_id] = (
                _checksum(screen) if screen and worked and any(screen.rows) else None
            )
    return edited


def refreshed(prompts: Sequence[Prompt], edited: Mapping[int, int | None]) -> list[Prompt]:
    return [
        each.model_copy(update={"shown": shown})
        for each in prompts
        if (shown := edited.get(each.message_id, each.shown)) is not None
    ]


def _checksum(screen: Screen) -> int:
    return crc32(f"{screen.text} {screen.rows}".encode())
