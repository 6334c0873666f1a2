"""The player's privilege and the game's decrees, where those variants are played."""

from typing import Final

from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.pictures.board_panels import decrees_in_play, draw_decree
from renderers.scene import Scene
from renderers.text import names
from renderers.text.words import Words
from renderers.wants import own_seat

_ROW: Final = 46
_GAP: Final = 4
_MOST_IN_A_ROW: Final = 3


def height(scene: Scene) -> int:
    return max(0, _rows(scene) * (_ROW + _GAP) - _GAP)


def _privilege(scene: Scene) -> str | None:
    return None if scene.view.drafting else own_seat(scene.view).privilege


def _rows(scene: Scene) -> int:
    return -(-(len(decrees_in_play(scene)) + bool(_privilege(scene))) // _MOST_IN_A_ROW)


def draw_variants(canvas: Canvas, scene: Scene, words: Words, rect: Rect) -> None:
    decrees, privilege, rows = decrees_in_play(scene), _privilege(scene), _rows(scene)
    cells = rect.grid(-(-(len(decrees) + bool(privilege)) // rows), rows, _GAP)
    if privilege:
        text = names.privilege_name(words, privilege)
        power = f"{text}: {names.privilege_text(words, privilege)}"
        canvas.part(_own_privilege, cells.pop(0), text if decrees else power)
    for (decree, owner), cell in zip(decrees.items(), cells, strict=False):
        canvas.part(draw_decree, cell, words, decree, owner)


def _own_privilege(canvas: Canvas, rect: Rect, text: str) -> None:
    canvas.box(rect, theme.PARCHMENT, 6)
    canvas.icon("privilege", 38, rect.x + 24, rect.cy)
    canvas.text(text, rect.x + 48, rect.cy, 34, theme.INK, room=rect.w - 54)
