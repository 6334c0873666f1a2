"""Buttons that set up a solo game. Their ids hold its settings."""

from typing import Final

from bot.ui.routes.route import KEY, SETTINGS, Route

SOLO: Final = Route("solo")
SOLO_OPTION: Final = Route("solo-option", SETTINGS, KEY)
START_SOLO: Final = Route("solo-start", SETTINGS)
