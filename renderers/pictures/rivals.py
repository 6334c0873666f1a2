"""What each rival holds, large enough to read on a phone."""

from typing import Final

from engine.model.pieces import AMBER
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect, stacked
from renderers.drawing.theme import PHONE_WIDTH
from renderers.pictures import widgets
from renderers.scene import Scene
from renderers.text import names
from renderers.text.words import Words

_MARGIN: Final = 10
_HEAD: Final = 64
_TILES: Final = 62


def draw_rivals(scene: Scene, words: Words) -> bytes:
    rivals = scene.rivals
    heights = [_HEAD + _TILES + 10] * len(rivals)
    rows = stacked(_MARGIN, _MARGIN, PHONE_WIDTH - 2 * _MARGIN, heights, 8)
    canvas = Canvas(PHONE_WIDTH, rows[-1].bottom + _MARGIN)
    for index, row in zip(rivals, rows, strict=True):
        _rival(canvas, scene, words, index, row)
    return canvas.png()


def _rival(canvas: Canvas, scene: Scene, words: Words, index: int, rect: Rect) -> None:
    seat, player, y = scene.view.seats[index], scene.players[index], rect.y + _HEAD // 2
    canvas.box(rect, theme.PINE, 8)
    widgets.medallion(canvas, player, 54, rect.x + 36, y)
    canvas.text(widgets.drawn_name(words, player), rect.x + 74, y, 44, theme.PAPER, room=270)
    if seat.privilege:
        canvas.icon("privilege", 40, rect.x + 376, y)
        name = names.privilege_name(words, seat.privilege)
        canvas.text(name, rect.x + 402, y, 38, theme.PAPER, room=210)
    widgets.centred_counter(canvas, AMBER, seat.score.amber, rect.right - 196, y, 44, theme.PAPER)
    widgets.centred_counter(canvas, "coin", seat.coins, rect.right - 66, y, 44, theme.PAPER)
    tiles = Rect(rect.x + 10, rect.y + _HEAD, rect.w - 20, _TILES)
    if seat.tiles:
        widgets.holding(canvas, seat.tiles, tiles, {})
    else:
        canvas.text(words("name-no-tiles"), tiles.x, tiles.cy, 40, theme.SAGE)
