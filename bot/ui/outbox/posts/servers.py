"""What a server's settings ask for: tidying, copies of results, and archiving."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.options.declarations import LANGUAGE, THREADS, TIDY
from bot.storage.errors import StorageUnavailable
from bot.storage.models.servers import ArchivePost, ClosingPost, TidyPost
from bot.storage.models.tables import Table
from bot.tables.model.refusals import Refusal
from bot.ui import channels, failures
from bot.ui.audience import reveals
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.screens.servers.settings import result
from renderers.text.words import words_in

log = logging.getLogger(__name__)


@contextmanager
def unless_refused(what: str, table: Table) -> Iterator[None]:
    """Log a refused post outside the table's channel, which must not count against the table."""
    try:
        yield
    except discord.HTTPException as error:
        if failures.is_temporary(error):
            raise
        log.warning("game %s: %s was refused (Discord code %s)", table.id, what, error.code)


async def turn_posted(delivery: Delivery, table: Table, message_id: int) -> None:
    store, channel_id = delivery.runtime.store, delivery.lane.address
    with suppress(StorageUnavailable):  # Or the turn would be sent again, for tidiness' sake.
        chosen = (await store.servers.settings(table.guild_id))[TIDY]
        if table.options.fast if chosen is None else chosen:
            now = delivery.tables.now()
            store.committed(await store.servers.note_board(table.id, channel_id, message_id, now))


@delivers(TidyPost, priority="extra")
async def tidy(delivery: Delivery, post: TidyPost) -> bool:
    await delivery.sender.strip(delivery.lane.address, post.message_id)
    return False


@delivers(ClosingPost)
async def closing(delivery: Delivery, _: ClosingPost) -> bool:
    store, table = delivery.runtime.store, (await delivery.game()).table
    server = await store.servers.settings(table.guild_id)
    results = server.results_channel
    if table.status == "finished" and results and results != table.channel_id:
        with unless_refused("the copy of its result", table):
            await _copy_result(
                delivery,
                results,
                (server if server.has_chosen(LANGUAGE) else table.options)[LANGUAGE],
            )
    if server[THREADS] and table.setup.own_thread == table.channel_id:
        # Owed only now, to come after the last tidying: an archived thread takes no edits.
        now = delivery.tables.now()
        store.committed(await store.servers.enqueue_archiving(table.id, table.channel_id, now))
    return False


async def _copy_result(delivery: Delivery, channel_id: int, language: str) -> None:
    game, sender, words = (
        await delivery.game(full_history=True),
        delivery.sender,
        words_in(language),
    )
    try:
        played_in, shown_in = [
            await channels.find(sender.client, each) for each in (game.table.channel_id, channel_id)
        ]
    except Refusal:
        return
    if reveals(played_in, shown_in):
        return
    screen = result(words, game, await delivery.runtime.store.results.of_game(game.table.id))
    await delivery.send_once(screen, words, channel_id)


@delivers(ArchivePost, priority="extra")
async def archive(delivery: Delivery, _: ArchivePost) -> bool:
    rematch = await delivery.runtime.store.games.open_in_channel(delivery.lane.address)
    if rematch is None:
        await delivery.sender.archive(delivery.lane.address)
    return False
