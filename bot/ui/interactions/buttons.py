"""Which handler a pressed component reaches. Posted buttons live on, so never change an id."""

import re
from collections.abc import Awaitable, Callable
from typing import Final

from bot.tables.model.refusals import Refusal
from bot.ui.interactions.handlers import lobbies, managing, personal, turn, viewing
from bot.ui.interactions.request import Request
from bot.ui.screens.screen import Screen

_GAME = "([a-z0-9]{1,16})"
_REVISION = r"([0-9]{1,9}\.[0-9]{1,9})"
_KEY = "([a-z0-9_.-]*)"
_PAGE = "([0-9]{1,7})"

ROUTES: Final[dict[str, Callable[..., Awaitable[Screen]]]] = {
    f"play:{_GAME}": turn.play,
    f"do:{_GAME}:{_REVISION}:{_KEY}": turn.press,
    f"menu:{_GAME}:{_REVISION}:{_KEY}:{_PAGE}": turn.open_menu,
    f"hint:{_GAME}": turn.hint,
    f"tips-off:{_GAME}": turn.tips_off,
    f"hand:{_GAME}": viewing.hand,
    f"board:{_GAME}": viewing.board,
    f"text:{_GAME}(?::{_PAGE})?": viewing.board_as_text,
    f"log:{_GAME}(?::{_PAGE})?": viewing.log,
    f"export:{_GAME}": viewing.export,
    "rules": viewing.rules,
    "topic": viewing.turn_to_topic,
    f"games:{_PAGE}": viewing.games,
    f"history:{_PAGE}": viewing.history,
    "thread:([01]{3}):([0-9]*):([A-Za-z-]+):([a-z]*)": lobbies.new_in_thread,
    f"join:{_GAME}": lobbies.join,
    f"merchant:{_GAME}": lobbies.choose_merchant,
    f"leave:{_GAME}": lobbies.leave,
    f"computer:{_GAME}:{_REVISION}:{_KEY}": lobbies.edit_computers,
    f"option:{_GAME}:{_KEY}": lobbies.set_option,
    f"start:{_GAME}(:anyway)?": lobbies.start,
    f"rematch:{_GAME}": lobbies.rematch,
    f"cancel:{_GAME}": managing.ask_to_cancel,
    f"cancel-yes:{_GAME}": managing.cancel,
    f"pause:{_GAME}": managing.pause,
    f"resume:{_GAME}": managing.resume,
    f"resign:{_GAME}": managing.resign,
    f"back:{_GAME}": managing.take_back,
    f"accept:{_GAME}:([0-5])": managing.accept,
    f"decline:{_GAME}:([0-5])": managing.decline,
    "dismiss": managing.dismiss,
    "zones": personal.offer_zones,
    "zone": personal.choose_zone,
    "home": personal.end_holiday,
    "my-data": personal.download,
    "erase": personal.ask_to_erase,
    "erase-yes": personal.erase,
}
_COMPILED: Final = [(re.compile(pattern), handler) for pattern, handler in ROUTES.items()]


async def pressed(request: Request) -> Screen:
    """An id is only a claim. Each handler decides for itself what this person may do."""
    data = dict(request.interaction.data or {})
    custom_id = str(data.get("custom_id", ""))
    values = data.get("values")
    request.values = [str(value) for value in values] if isinstance(values, list) else []
    if custom_id == "go" and request.values:  # A menu whose values are themselves ids.
        custom_id, request.values = request.values[0], []
    for pattern, handler in _COMPILED:
        if match := pattern.fullmatch(custom_id):
            request.game_id = match[1] if _GAME in pattern.pattern else None
            return await handler(request, *match.groups())
    raise Refusal("unknown-choice")
