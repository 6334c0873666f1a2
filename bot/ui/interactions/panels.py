"""Sending a panel to a player who is here, in place of a ping."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Final

from bot.people.visits import Panel, Visit
from bot.tables.model.game import Game
from bot.ui import failures, to_discord
from bot.ui.interactions.private_answer import PrivateAnswer
from bot.ui.interactions.request import Request
from bot.ui.screens.turns import panel
from bot.ui.screens.wording import table_label

log = logging.getLogger(__name__)

_WITHIN: Final = 10
"""Seconds. The channel's next message waits for a panel, and so does the call if that fails."""


def note_answer(request: Request, answer: PrivateAnswer, panel_of: str | None) -> None:
    """Remember an interaction that has been answered, and the message that it wrote."""
    visits, user_id, now = request.runtime.visits, request.user_id, request.tables.now()
    if answer.message_id:
        shown = Panel(panel_of, now, answer.shrink) if panel_of else None
        visits.note_message(user_id, answer.message_id, shown)
    if game_id := request.game_id:
        before = visits.find(user_id, game_id)
        still_waits = bool(before and before.panel_waits) and panel_of != game_id
        send_next = partial(_send_next, request, answer, game_id)
        visits.note(user_id, game_id, Visit(now, send_next, still_waits))


async def _send_next(request: Request, answer: PrivateAnswer, game_id: str, again: bool) -> bool:
    game = await request.tables.load(game_id)
    if game.waits_for != request.user_id or (game.table.turn.counter and not again):
        return True  # They have begun the turn already, on a panel that must stay.
    visits, user_id = request.runtime.visits, request.user_id
    shown = visits.panels_of(user_id, game_id)
    request.runtime.fronts.note_shown(user_id, request.place, game_id)
    try:
        async with asyncio.timeout(_WITHIN):
            message_id, new = await _follow_up(request, answer, game)
    except failures.ANY as error:
        log.info("game %s: a panel gave way to a call (%s)", game_id, failures.describe(error))
        return False
    await visits.until_answered(user_id)  # A panel that they have opened or pressed must stay.
    old = visits.take_panels(user_id, shown)
    visits.note_message(user_id, message_id, new)
    with suppress(TimeoutError):
        async with asyncio.timeout(_WITHIN):
            line = request.words("ui-earlier-panel", game=table_label(game.table))
            await asyncio.gather(*(_shrink(each, line) for each in old))
    return True


async def _follow_up(request: Request, answer: PrivateAnswer, game: Game) -> tuple[int, Panel]:
    request.person = game.person(request.user_id)
    screen = panel.current(request, game)
    screen, uploads = await to_discord.drawn(
        request.runtime, screen, request.words, request.may_attach
    )
    message = await answer.follow_up(screen, uploads)
    visit = request.runtime.visits.find(request.user_id, game.table.id)

    async def shrink(line: str) -> None:
        await message.edit(content=line, attachments=[], view=None)

    return message.id, Panel(game.table.id, visit.at if visit else 0, shrink)


async def _shrink(old: Panel, line: str) -> None:
    with suppress(*failures.ANY):  # Its reader may have dismissed it.
        await old.shrink(line)
