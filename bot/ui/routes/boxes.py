"""Buttons of a server's box, and of the pieces that a game has yet to show."""

from typing import Final

from bot.ui.routes.route import GAME, PAGE, Part, Route

PICTURED: Final = "p"
IN_WORDS: Final = "w"
IN_USE: Final = "0"
"""Stands for whichever box is in use, where a button could name one by its id."""

_FORM: Final = Part(f"[{PICTURED}{IN_WORDS}]")
_BOX: Final = Part("[0-9a-f]{1,12}")

BOX: Final = Route("box")
BOX_PAGE: Final = Route("box-page", _BOX, PAGE, _FORM)
BOX_DOWNLOAD: Final = Route("box-download")
BOX_PREVIEW: Final = Route("box-preview", _BOX, PAGE)
USE_BOX: Final = Route("box-use", _BOX)
UNSEEN: Final = Route("unseen", GAME, Part("turn|plan|board"), PAGE, _FORM)
"""The second part says where Back leads."""
