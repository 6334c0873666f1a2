"""The turn panel's buttons."""

from typing import Final

from bot.ui.routes.route import GAME, KEY, PAGE, REVISION, Part, Route

PLAY: Final = Route("play", GAME)
DO: Final = Route("do", GAME, REVISION, KEY)
MENU: Final = Route("menu", GAME, REVISION, KEY, PAGE)
HINT: Final = Route("hint", GAME)
TIPS_OFF: Final = Route("tips-off", GAME)
PLAN: Final = Route("plan", GAME)
LOOK: Final = Route("look", GAME, Part("turn|plan"), Part("board|rivals|more|rules"))
NEXT_GAME: Final = Route("next-game")
