"""What is one press away from the panel, in its place and with a way back."""

from dataclasses import replace

from bot.ui.routes.viewing import BOARD_TEXT, LOG
from bot.ui.screens import views
from bot.ui.screens.screen import TEXT_BUDGET, Button, Menu, Screen, lines
from bot.ui.screens.turn.in_words import recap
from bot.ui.screens.turn.sitting import Sitting
from renderers.text import names
from renderers.wants import own_seat


def _back(sitting: Sitting) -> Button:
    return Button(sitting.words("ui-back"), sitting.back, "primary")


def board(sitting: Sitting) -> Screen:
    words, game, scene = sitting.words, sitting.game, sitting.scene

    def as_text(reason: str) -> Screen:
        screen = views.board_as_text(words, game, 0, reason)
        return replace(screen, rows=[screen.rows[0], [_back(sitting)]])

    if sitting.viewer.person.text_panel:
        return as_text("")
    power = own_seat(scene.view).privilege
    caption = lines(words("ui-board-caption"), power and f"-# {names.privilege_text(words, power)}")
    buttons = [_back(sitting), Button(words("ui-as-text"), BOARD_TEXT(game.table.id, 0))]
    return Screen(caption, [buttons], [views.board_picture(words, game, scene)], as_text)


def latest_turns(sitting: Sitting) -> Screen:
    words = sitting.words
    text = recap(sitting, TEXT_BUDGET) or words("ui-no-recap")
    return Screen(text, [[_back(sitting), Button(words("ui-log"), LOG(sitting.game.table.id))]])


def rules(sitting: Sitting, topic: str) -> Screen:
    page = views.rules(sitting.words, topic)
    menus = [row._replace(id=sitting.look("rules")) for row in page.rows if isinstance(row, Menu)]
    return replace(page, rows=[*menus, [_back(sitting)]])
