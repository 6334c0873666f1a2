"""Buttons of a person's statistics and of the leaderboard."""

from typing import Final

from bot.ui.routes.route import PAGE, Route

STATS: Final = Route("stats")
LEADERS: Final = Route("leaders", PAGE)
SHARE_CARD: Final = Route("share")
