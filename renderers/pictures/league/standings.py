"""A page of a league's table, and its podium. Both can be read 300 pixels wide."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.model.pieces import AMBER
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.lettering import drawable
from renderers.text.words import Words

_WIDTH: Final = 900
_EDGE: Final = 16
_HEAD: Final = 190
_ROW: Final = 68
_GAMES_X, _POINTS_X, _WINS_X, _AMBER_X = 530, 638, 744, 832
_MEDALS: Final = {1: theme.GOLD, 2: theme.SAGE, 3: theme.ROAD}
_STEP_HEIGHTS: Final = {1: 250, 2: 200, 3: 160}


class Line(NamedTuple):
    """One player's row in the table."""

    place: int
    name: str
    username: str
    points: str
    wins: int
    amber: int
    games: int
    out: bool = False
    own: bool = False

    @property
    def has_medal(self) -> bool:
        return self.place in _MEDALS and self.points != "0"


def draw_standings(
    words: Words, title: str, subtitle: str, lines: Sequence[Line], footnote: str
) -> bytes:
    bottom = _HEAD + _ROW * len(lines)
    canvas = Canvas(_WIDTH, bottom + (66 if footnote else 10))
    _title(canvas, words, title)
    y = _HEAD - 40
    canvas.text(subtitle, _EDGE + 8, y, 42, theme.SAGE, room=_GAMES_X - 100)
    canvas.text(words("league-column.games"), _GAMES_X, y, 40, theme.SAGE, "centre", 116)
    canvas.text(words("league-column.points"), _POINTS_X + 6, y, 40, theme.GOLD, "centre", 100)
    canvas.icon("crown", 52, _WINS_X, y)
    canvas.icon(AMBER, 52, _AMBER_X, y)
    for index, line in enumerate(lines):
        _row(canvas, words, line, Rect(_EDGE, _HEAD + _ROW * index, _WIDTH - 2 * _EDGE, _ROW - 6))
    if footnote:
        canvas.text(footnote, _WIDTH // 2, bottom + 28, 42, theme.SAGE, "centre", _WIDTH)
    return canvas.png()


def draw_podium(words: Words, title: str, subtitle: str, lines: Sequence[Line]) -> bytes:
    """Draw the podium for `lines`, which are the best three at most."""
    floor = 680
    canvas = Canvas(_WIDTH, floor + 30)
    _title(canvas, words, title)
    canvas.text(subtitle, _WIDTH // 2, 146, 44, theme.SAGE, "centre", _WIDTH - 2 * _EDGE)
    order = [*lines[1:2], *lines[:1], *lines[2:3]]
    width = (_WIDTH - 2 * _EDGE) * len(order) // 3
    cells = Rect((_WIDTH - width) // 2, 0, width, floor).grid(len(order), gap=8)
    for line, cell in zip(order, cells, strict=True):
        height = _STEP_HEIGHTS[line.place]
        step = cell._replace(y=floor - height, h=height)
        canvas.framed(step, _MEDALS[line.place], theme.INK, 5, 16)
        canvas.text(
            str(line.place), step.cx, step.y + height // 3, height // 2, theme.INK, "centre"
        )
        points = words("league-points", points=line.points)
        canvas.text(points, step.cx, step.bottom - 40, 48, theme.INK, "centre", step.w - 24)
        plate = Rect(step.x + 4, step.y - 124, step.w - 8, 120)
        canvas.paragraph(_name(words, line), plate, 52, theme.PAPER, 2)
        if line.place == 1:
            canvas.icon("crown", 120, step.cx, plate.y - 56)
    return canvas.png()


def _title(canvas: Canvas, words: Words, title: str) -> None:
    banner = Rect(_EDGE, _EDGE, _WIDTH - 2 * _EDGE, 88)
    canvas.framed(banner, theme.PARCHMENT, theme.TIMBER, 5, 20)
    shown = drawable(title) or words("league-usual-name")
    canvas.text(shown, banner.cx, banner.cy, 58, theme.INK, "centre", banner.w - 48)


def _name(words: Words, line: Line) -> str:
    return drawable(line.name) or drawable(line.username) or words("league-undrawable")


def _row(canvas: Canvas, words: Words, line: Line, rect: Rect) -> None:
    if line.own:
        canvas.framed(rect, theme.PINE, theme.GOLD, 5)
    else:
        canvas.box(rect, theme.SHADE if line.out else theme.PINE)
    ink, y = theme.SAGE if line.out else theme.PAPER, rect.cy
    medal = _MEDALS[line.place] if line.has_medal else None
    if medal:
        canvas.disc(rect.x + 44, y, 26, medal)
    place = str(line.place) if line.games else "–"
    canvas.text(place, rect.x + 44, y, 42, theme.INK if medal else theme.SAGE, "centre")
    left = rect.x + 92
    if line.out:
        canvas.icon("computer", 44, left + 20, y)
        left += 50
    canvas.text(_name(words, line), left, y, 48, ink, room=_GAMES_X - 36 - left)
    canvas.text(str(line.games), _GAMES_X, y, 42, theme.SAGE, "centre")
    canvas.text(line.points, _POINTS_X + 6, y, 52, theme.GOLD, "centre", 124)
    canvas.text(str(line.wins), _WINS_X, y, 42, ink, "centre")
    canvas.text(str(line.amber), _AMBER_X, y, 42, ink, "centre", 92)
