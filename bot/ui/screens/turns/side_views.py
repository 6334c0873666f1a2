"""What is one press away from the panel, in its place and with a way back."""

from dataclasses import replace
from functools import partial

from bot.options.declarations import TEXT_PANEL
from bot.ui.routes.lobbies import LEAVE_GAME
from bot.ui.routes.views import BOARD_TEXT, LOG
from bot.ui.screens import views
from bot.ui.screens.screen import TEXT_BUDGET, Button, Menu, Picture, Screen, length, lines
from bot.ui.screens.turns.context import PanelContext
from bot.ui.screens.turns.controls import Controls, break_button
from bot.ui.screens.turns.in_words import recap
from bot.ui.screens.widgets import home_button, unseen_button
from renderers.pictures.rivals import draw_rivals
from renderers.text import names
from renderers.text.board_text import ALT_LIMIT, seat_line
from renderers.text.user_text import shortened
from renderers.wants import own_seat

_RECAP_ROOM = 700
"""Characters that fit a phone above the picture of five rivals."""


def _back(context: PanelContext) -> Button:
    return Button(context.words("ui-back"), context.back, "primary")


def board(context: PanelContext) -> Screen:
    words, game, scene = context.words, context.game, context.scene
    unseen = unseen_button(words, game.table.id, "plan" if context.planning else "turn")

    def as_text(reason: str) -> Screen:
        screen = views.board_as_text(words, game, 0, reason)
        return replace(screen, rows=[screen.rows[0], [_back(context), unseen]])

    if context.viewer.person[TEXT_PANEL]:
        return as_text("")
    power = own_seat(scene.view).privilege
    caption = lines(words("ui-board-caption"), power and f"-# {names.privilege_text(words, power)}")
    buttons = [_back(context), Button(words("ui-as-text"), BOARD_TEXT(game.table.id, 0)), unseen]
    return Screen(caption, [buttons], [views.board_picture(words, game, scene)], as_text)


def rivals(context: PanelContext) -> Screen:
    """Show what the rivals hold, and what they have done since this player's last turn."""
    words, scene, rows = context.words, context.scene, [[_back(context)]]
    holdings = [seat_line(scene, words, index) for index in scene.rivals]

    def as_text(reason: str) -> Screen:
        return Screen(
            lines(*holdings, recap(context, TEXT_BUDGET - length(lines(*holdings))), reason), rows
        )

    if context.viewer.person[TEXT_PANEL]:
        return as_text("")
    brief = " ".join(seat_line(scene, words, index, brief=True) for index in scene.rivals)
    alt = shortened(brief.replace("**", ""), ALT_LIMIT)
    picture = Picture("rivals.png", alt, partial(draw_rivals, scene.to_draw(), words))
    return Screen(recap(context, _RECAP_ROOM) or words("ui-no-recap"), rows, [picture], as_text)


def more(context: PanelContext) -> Screen:
    """Offer what a turn seldom needs."""
    words, table = context.words, context.game.table
    reading = [
        Button(words("ui-rules"), context.look("rules")),
        Button(words("ui-log"), LOG(table.id)),
    ]
    give_up = Button(words("ui-give-up"), LEAVE_GAME(table.id), emoji="🏳️")
    rows = [[_back(context), *reading], [home_button(words), give_up, *break_button(words, table)]]
    may_act = context.planning or context.game.waits_for == context.viewer.user_id
    return Screen(context.label, [Controls(context).under_more() if may_act else [], *rows])


def rules(context: PanelContext, topic: str) -> Screen:
    page = views.rules(context.words, topic)
    menus = [row._replace(id=context.look("rules")) for row in page.rows if isinstance(row, Menu)]
    return replace(page, rows=[*menus, [_back(context)]])
