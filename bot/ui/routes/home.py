"""Buttons of the home screen."""

from typing import Final

from bot.ui.routes.route import Route

HOME: Final = Route("help")
COMMANDS: Final = Route("commands")
