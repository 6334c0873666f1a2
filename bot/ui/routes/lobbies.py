"""Buttons that open a table and fill its seats."""

from typing import Final

from bot.ui.routes.route import GAME, KEY, REVISION, Part, Route

IN_THREAD: Final = Route(
    "thread", Part("[01]{3}"), Part("[0-9]*"), Part("[A-Za-z-]+"), Part("[a-z]*")
)
JOIN: Final = Route("join", GAME)
MERCHANT: Final = Route("merchant", GAME)
LEAVE: Final = Route("leave", GAME)
COMPUTER: Final = Route("computer", GAME, REVISION, KEY)
OPTION: Final = Route("option", GAME, KEY)
START: Final = Route("start", GAME, Part("anyway", optional=True))
REMATCH: Final = Route("rematch", GAME)
