"""The board's lower part: a panel for each merchant, the decrees and the privilege draft."""

from typing import Final

from engine.model.pieces import AMBER
from engine.model.privileges import ON_OFFER
from engine.rules.decrees import DECREES
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.sprites import Icon, Pawn, Trophy
from renderers.pictures import widgets
from renderers.pictures.changes import Changes, SeatChanges
from renderers.scene import Scene
from renderers.text import names
from renderers.text.words import Words

SEAT_HEIGHT: Final = 166
SEAT_HEAD_HEIGHT: Final = 102
"""The height of a panel without its row of tiles."""
DECREES_HEIGHT: Final = 58
DRAFT_HEIGHT: Final = 190


def draw_seat(
    canvas: Canvas, scene: Scene, words: Words, index: int, rect: Rect, changed: SeatChanges
) -> None:
    view, player = scene.view, scene.players[index]
    seat = view.seats[index]
    highlighted = index == view.to_move or index in view.winners
    ink = theme.INK if highlighted else theme.PAPER
    if highlighted:
        canvas.framed(rect, theme.PAPER, theme.GOLD, 5, 20)
    else:
        canvas.box(rect, theme.PINE, 20)
    widgets.medallion(canvas, player, 84, rect.x + 52, rect.y + 51)

    y, right = rect.y + 37, rect.right - 14
    for icon, count, gain in (
        ("coin", seat.coins, changed.coins),
        (AMBER, seat.score.amber, changed.amber),
    ):
        left = right - max(widgets.counter_width(count, 46), 80)
        widgets.counter(canvas, icon, count, left, y, 46, ink)
        if gain:
            widgets.gain(canvas, gain, left + 52, rect.y - 1)
        right = left - 12
    x = rect.x + 104
    if highlighted:
        canvas.figure(Trophy(32) if view.over else Icon("next", 32), x + 14, y)
        x += 36
    canvas.text(widgets.drawn_name(words, player), x, y, 42, ink, room=right - x)

    x, y = rect.x + 104, rect.y + 80
    for icon, count, is_new in (
        ("contract", seat.hand_size, changed.discarded),
        ("done", len(seat.fulfilled), changed.fulfilled),
        ("tiles", len(seat.tiles), 0),
    ):
        width = widgets.counter(canvas, icon, count, x, y, 31, ink)
        if is_new:
            canvas.icon("new", 26, x, y - 10)
        x += width + 16
    if seat.privilege:
        name, room = names.privilege_name(words, seat.privilege), rect.right - x - 50
        colour = theme.ROYAL if highlighted else theme.GOLD
        width = canvas.text(name, rect.right - 16, y, 31, colour, "right", room)
        canvas.icon("new" if changed.picked else "privilege", 32, rect.right - 34 - width, y)
    if not view.drafting:
        tile_row = Rect(rect.x + 11, rect.y + SEAT_HEAD_HEIGHT, rect.w - 22, 54)
        canvas.box(tile_row, theme.ROAD if highlighted else theme.SHADE, 9)
        widgets.holding(canvas, seat.tiles, tile_row, changed.bought)


def decrees_in_play(scene: Scene) -> dict[str, str | None]:
    """Return the game's decrees, each with the merchant who has claimed it."""
    owners = {
        decree: player.merchant
        for player, seat in zip(scene.players, scene.view.seats, strict=True)
        for decree in seat.decrees
    }
    return {each: owners.get(each) for each in DECREES if each in (*owners, *scene.view.decrees)}


def draw_decrees(canvas: Canvas, scene: Scene, words: Words, rect: Rect, changes: Changes) -> None:
    in_play = decrees_in_play(scene)
    for (decree, owner), cell in zip(in_play.items(), rect.grid(len(in_play)), strict=True):
        draw_decree(canvas, cell, words, decree, owner)
        if decree in changes.decrees:
            canvas.icon("new", 32, cell.x + 6, cell.y + 6)


def draw_decree(canvas: Canvas, rect: Rect, words: Words, decree: str, owner: str | None) -> None:
    """Draw a decree with its reward, or with the merchant who has won it."""
    canvas.box(rect, theme.SHADE if owner else theme.ROYAL, 6)
    canvas.icon("crown", 36, rect.x + 24, rect.cy)
    ink, name = theme.SAGE if owner else theme.PAPER, names.decree_name(words, decree)
    canvas.text(name, rect.x + 48, rect.cy, 34, ink, room=rect.w - 116)
    _, _, amber, coins = DECREES[decree]
    if owner:
        canvas.figure(Pawn(owner, rect.h - 4), rect.right - 34, rect.cy)
    else:
        icon = AMBER if amber else "coin"
        widgets.centred_counter(canvas, icon, amber or coins, rect.right - 36, rect.cy, 36, ink)


def draw_draft(canvas: Canvas, scene: Scene, words: Words, rect: Rect) -> None:
    row = scene.view.privileges
    for privilege, card in zip(row, rect._replace(h=140).grid(ON_OFFER), strict=False):
        canvas.framed(card, theme.PARCHMENT, theme.ROYAL, 5, 20)
        name = names.privilege_name(words, privilege)
        left = card.cx - widgets.counter_width(name, 42) // 2
        widgets.counter(canvas, "privilege", name, left, card.y + 33, 42, theme.ROYAL)
        power = names.privilege_text(words, privilege)
        canvas.paragraph(power, Rect(card.x + 14, card.y + 58, card.w - 28, 72), 32, theme.INK, 2)
    if later := [names.privilege_name(words, privilege) for privilege in row[ON_OFFER:]]:
        text = words("board-next-privileges", names=names.listed(words, later))
        canvas.text(text, rect.cx, rect.bottom - 22, 36, theme.SAGE, "centre", rect.w)
