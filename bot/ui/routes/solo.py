"""Buttons that set up a solo game. Their ids hold its level, rivals and variants."""

from typing import Final

from bot.ui.routes.route import KEY, Part, Route

_TERMS: Final = Part("[a-z]{1,12}-[1-5]-[01]-[01]")

SOLO: Final = Route("solo")
SOLO_OPTION: Final = Route("solo-option", _TERMS, KEY)
START_SOLO: Final = Route("solo-start", _TERMS)
