"""Buttons that keep a long game going, or call it off."""

from typing import Final

from bot.ui.routes.route import GAME, SEAT, Route

ASK_TO_CANCEL: Final = Route("cancel", GAME)
CANCEL: Final = Route("cancel-yes", GAME)
TAKE_BREAK: Final = Route("break", GAME)
RESUME: Final = Route("resume", GAME)
GIVE_UP_SEAT: Final = Route("resign", GAME)
RESIGN: Final = Route("concede", GAME)
CLAIM: Final = Route("claim", GAME)
SLOW_DOWN: Final = Route("slow", GAME)
STAY_FAST: Final = Route("slow-no", GAME)
TAKE_BACK: Final = Route("back", GAME)
ACCEPT: Final = Route("accept", GAME, SEAT)
DECLINE: Final = Route("decline", GAME, SEAT)
DISMISS: Final = Route("dismiss")
AGREE_TO_CANCEL: Final = Route("cancel-agree", GAME)
PLAY_ON: Final = Route("cancel-no", GAME)
