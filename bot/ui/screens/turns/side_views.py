"""What is one press away from the panel, in its place and with a way back."""

from dataclasses import replace

from bot.options.declarations import TEXT_PANEL
from bot.ui.routes.views import BOARD_TEXT, LOG
from bot.ui.screens import views
from bot.ui.screens.screen import TEXT_BUDGET, Button, Menu, Screen, lines
from bot.ui.screens.turns.context import PanelContext
from bot.ui.screens.turns.in_words import recap
from renderers.text import names
from renderers.wants import own_seat


def _back(context: PanelContext) -> Button:
    return Button(context.words("ui-back"), context.back, "primary")


def board(context: PanelContext) -> Screen:
    words, game, scene = context.words, context.game, context.scene

    def as_text(reason: str) -> Screen:
        screen = views.board_as_text(words, game, 0, reason)
        return replace(screen, rows=[screen.rows[0], [_back(context)]])

    if context.viewer.person[TEXT_PANEL]:
        return as_text("")
    power = own_seat(scene.view).privilege
    caption = lines(words("ui-board-caption"), power and f"-# {names.privilege_text(words, power)}")
    buttons = [_back(context), Button(words("ui-as-text"), BOARD_TEXT(game.table.id, 0))]
    return Screen(caption, [buttons], [views.board_picture(words, game, scene)], as_text)


def latest_turns(context: PanelContext) -> Screen:
    words = context.words
    text = recap(context, TEXT_BUDGET) or words("ui-no-recap")
    return Screen(text, [[_back(context), Button(words("ui-log"), LOG(context.game.table.id))]])


def rules(context: PanelContext, topic: str, *, own_set: bool) -> Screen:
    page = views.rules(context.words, topic, own_set=own_set)
    menus = [row._replace(id=context.look("rules")) for row in page.rows if isinstance(row, Menu)]
    return replace(page, rows=[*menus, [_back(context)]])
