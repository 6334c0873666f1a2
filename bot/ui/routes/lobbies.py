"""Buttons that open a table and fill its seats."""

from typing import Final

from bot.ui.routes.route import ANY_PAGE, GAME, KEY, REVISION, SETTINGS, Part, Route

IN_THREAD: Final = Route("thread", SETTINGS, Part("[a-z]*"), Part("[02-6]"), Part(".*"))
JOIN: Final = Route("join", GAME, Part("[0-9]{1,14}", optional=True))
"""A message that is never brought up to date adds a checksum of the terms that it showed."""
MERCHANT: Final = Route("merchant", GAME)
LEAVE: Final = Route("leave", GAME)
COMPUTER: Final = Route("computer", GAME, REVISION, KEY)
OPTION: Final = Route("option", GAME, KEY)
START: Final = Route("start", GAME, Part("anyway", optional=True))
REMATCH: Final = Route("rematch", GAME)
SEATS: Final = Route("seats", GAME)
PLAYERS: Final = Route("players", GAME)
FREE_SEAT: Final = Route("free-seat", GAME)
INVITE: Final = Route("invite", GAME)
KEEP_OPEN: Final = Route("keep-open", GAME)
FIND: Final = Route("find", ANY_PAGE)
ANY_TABLE: Final = Route("any-table", Part("now|days", optional=True))
DECLINE_INVITATION: Final = Route("not-this-time", GAME)
LEAVE_GAME: Final = Route("leave-game", GAME)
NEW_TABLE: Final = Route("new-table")
HOST_OPTIONS: Final = Route("host-options", GAME)
WATCH: Final = Route("watch", Part("on|off"))
STOP_WATCHING: Final = Route("stop-watching", Part("[0-9]{1,18}|[1-8][0-9]{18}"))
