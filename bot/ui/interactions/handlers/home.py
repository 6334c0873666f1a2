"""The home screen, and the page of commands."""

from bot.ui.interactions.buttons import answers
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.interactions.visitor import home_for
from bot.ui.routes.home import COMMANDS, HOME
from bot.ui.screens import home
from bot.ui.screens.screen import Screen
from renderers.text.words import words_in


@slash("help")
@answers(HOME)
async def show_home(request: Request) -> Screen:
    return await home_for(request)


@answers(COMMANDS)
async def commands(request: Request) -> Screen:
    return home.commands(request.words, words_in(request.interaction.locale.value))
