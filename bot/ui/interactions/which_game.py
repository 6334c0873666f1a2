"""Asking which game a command means, and then carrying that command on."""

from collections import OrderedDict
from typing import Final, NamedTuple

from bot.tables.model import limits
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.request import Request, SeveralGames
from bot.ui.interactions.respond import Handler
from bot.ui.routes.views import CARRY_ON, GAMES
from bot.ui.screens.screen import MENU_LIMIT, Button, Menu, Screen, only_if

_KEPT_FOR: Final = 15 * limits.MINUTE
_MOST_KEPT: Final = 1000


class _Question(NamedTuple):
    command: Handler
    game_ids: list[str]
    asked_at: int


# In memory, since a command's options need not fit in a button's id.
_open: Final[OrderedDict[tuple[int, str], _Question]] = OrderedDict()


async def run_or_ask(request: Request, command: Handler) -> Screen:
    try:
        return await command(request)
    except SeveralGames as several:
        games = several.options
    words, token, shown = request.words, str(request.interaction.id), games[:MENU_LIMIT]
    ids = [option.value for option in shown]
    _open[request.user_id, token] = _Question(command, ids, request.tables.now())
    if len(_open) > _MOST_KEPT:
        _open.popitem(last=False)
    menu = Menu(words("ui-choose-game"), CARRY_ON(token), shown)
    more = only_if(len(games) > MENU_LIMIT, Button(words("ui-all-games"), GAMES(0)))
    return Screen(words("ui-which-game"), [menu, more])


@answers(CARRY_ON)
async def carry_on(request: Request, token: str) -> Screen:
    """Run the command for the chosen game, once, so that a doubled choice acts once."""
    question = _open.pop((request.user_id, token), None)
    if question is None or request.tables.now() - question.asked_at > _KEPT_FOR:
        raise Refusal("question-closed")
    request.chosen_game, request.values = "".join(request.values), []
    if request.chosen_game not in question.game_ids:
        raise Refusal("unknown-choice")
    return await question.command(request)
