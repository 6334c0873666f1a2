"""Buttons of a server's settings and of its list of tables."""

from typing import Final

from bot.ui.routes.route import ANY_PAGE, KEY, Route

SERVER: Final = Route("server")
SERVER_SETTING: Final = Route("server-set", KEY)
SERVER_CHANNELS: Final = Route("server-channels")
SERVER_RESULTS: Final = Route("server-results")
OVERVIEW: Final = Route("overview", ANY_PAGE)
