"""A solo game's own buttons. Those that set one up hold its settings in their ids."""

from typing import Final

from bot.ui.routes.route import GAME, KEY, PAGE, REVISION, SETTINGS, Route

SOLO: Final = Route("solo")
SOLO_OPTION: Final = Route("solo-option", SETTINGS, KEY)
START_SOLO: Final = Route("solo-start", SETTINGS)
PLAY_ON: Final = Route("play-on-from", GAME, PAGE)
ASK_TO_REWIND: Final = Route("ask-rewind", GAME, REVISION)
REWIND: Final = Route("rewind", GAME, REVISION)
