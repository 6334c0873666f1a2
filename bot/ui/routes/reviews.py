"""Buttons of a finished game's review and replay."""

from typing import Final

from bot.ui.routes.route import GAME, PAGE, Part, Route

CHART_PAGE: Final = "chart"
REPLAY_PAGE: Final = "replay"

REVIEW: Final = Route("review", GAME)
CHART: Final = Route("chart", GAME)
COSTLY: Final = Route("costly", GAME, Part("[1-3]"))
STEP: Final = Route("step", GAME, PAGE, Part("[a-z]", optional=True))
"""The letter keeps two buttons to one turn from having one id."""
REPLAY: Final = Route("replay", GAME)
SHARE: Final = Route("share-page", GAME, Part(f"{CHART_PAGE}|{REPLAY_PAGE}|[1-9][0-9]{{0,6}}"))
