"""Buttons that show something and change nothing."""

from typing import Final

from bot.ui.routes.route import ANY_PAGE, GAME, PAGE, Part, Route

TOKEN: Final = Part("[0-9]{1,20}")
"""The id of the interaction that made the button."""

HAND: Final = Route("hand", GAME)
BOARD: Final = Route("board", GAME)
BOARD_TEXT: Final = Route("text", GAME, ANY_PAGE)
LOG: Final = Route("log", GAME, ANY_PAGE)
EXPORT: Final = Route("export", GAME)
RULES: Final = Route("rules")
TOPIC: Final = Route("topic")
GAMES: Final = Route("games", PAGE)
HISTORY: Final = Route("history", PAGE)
CARRY_ON: Final = Route("carry-on", TOKEN)
FINAL_BOARD: Final = Route("final-board", GAME)
