"""Showing, downloading and erasing what is stored about a person."""

from bot.people import personal_data
from bot.tables.model import limits
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.routes.people import ASK_TO_ERASE, DOWNLOAD, ERASE, PRIVACY
from bot.ui.screens.screen import Button, Screen
from bot.ui.screens.widgets import confirmation


@slash("privacy")
@answers(PRIVACY)
async def about_privacy(request: Request) -> Screen:
    words = request.words
    buttons = [
        Button(words("ui-download"), DOWNLOAD(), "primary"),
        Button(words("ui-erase"), ASK_TO_ERASE(), "danger"),
    ]
    return Screen(words("ui-privacy", grace=limits.SERVER_GRACE // limits.DAY), [buttons])


@answers(DOWNLOAD)
async def download(request: Request) -> Screen:
    if not request.may_attach:
        raise Refusal("cannot-attach")
    async with request.runtime.costly.turn_of(request.user_id):
        data = await personal_data.download(request.runtime.leagues, request.user_id)
    return Screen(
        request.words("ui-your-data"), file=("trakty-data.json", data.encode()), placement="new"
    )


@answers(ASK_TO_ERASE)
async def ask_to_erase(request: Request) -> Screen:
    yes = Button(request.words("ui-erase"), ERASE(), "danger")
    return confirmation(request.words, request.words("ui-ask-erase"), [yes])


@answers(ERASE)
async def erase(request: Request) -> Screen:
    await request.runtime.withdrawals.erase(request.user_id)
    return Screen(request.words("ui-erased"))
