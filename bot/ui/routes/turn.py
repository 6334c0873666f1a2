"""The turn panel's buttons."""

from typing import Final

from bot.ui.routes.route import GAME, KEY, PAGE, REVISION, Route

PLAY: Final = Route("play", GAME)
DO: Final = Route("do", GAME, REVISION, KEY)
MENU: Final = Route("menu", GAME, REVISION, KEY, PAGE)
HINT: Final = Route("hint", GAME)
TIPS_OFF: Final = Route("tips-off", GAME)
