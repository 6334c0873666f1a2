"""Each player's chance of winning through the game, above their accuracy and luck."""

from collections.abc import Sequence
from math import dist
from typing import Final, NamedTuple

from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.sprites import Pawn
from renderers.pictures import widgets
from renderers.text.review import Marks, percent, signed_points
from renderers.text.words import Words

_WIDTH: Final = 900
_MARGIN: Final = 12
_TEXT: Final = 40
_PLOT: Final = Rect(130, 160, 725, 330)
_ROW: Final = 72
_CROWDED_PLOT: Final = _PLOT._replace(h=250)
_CROWDED_ROW: Final = 52
"""Both keep the page of a large table within a phone's screen."""
_MOST_POINTS: Final = 180
_BADGE: Final = 28
_BADGE_Y: Final = _PLOT.y - 46


class Chart(NamedTuple):
    chances: Sequence[Sequence[float]]
    """Each seat's chance of winning, after the deal and after each turn."""
    rounds: Sequence[int]
    """The round of each turn."""
    turning_points: Sequence[int]
    marks: Sequence[Marks]

    @property
    def crowded(self) -> bool:
        return len(self.marks) > 3

    @property
    def plot(self) -> Rect:
        return _CROWDED_PLOT if self.crowded else _PLOT

    def y(self, chance: float) -> int:
        return round(self.plot.bottom - self.plot.h * chance)

    def x(self, turns: float) -> int:
        """Place the moment after so many turns."""
        return _PLOT.x + int(_PLOT.w * turns / max(1, len(self.rounds)))

    def x_of_turn(self, turn: int) -> int:
        return self.x(turn - 0.5)

    def x_of_round(self, number: int) -> int:
        return self.x(self.rounds.index(number) + self.rounds.count(number) / 2)


def draw_chart(chart: Chart, words: Words) -> bytes:
    row = _CROWDED_ROW if chart.crowded else _ROW
    panel = Rect(_MARGIN, _MARGIN, _WIDTH - 2 * _MARGIN, chart.plot.bottom + 70)
    table = Rect(panel.x, panel.bottom + _MARGIN, panel.w, 76 + row * len(chart.marks))
    canvas = Canvas(_WIDTH, table.bottom + _MARGIN)
    canvas.box(panel, theme.PINE, 22)
    canvas.text(words("review-chart"), panel.x + 22, panel.y + 42, 46, theme.PAPER)
    _axes(canvas, chart, words)
    _turning_points(canvas, chart)
    _lines(canvas, chart)
    _table(canvas, chart.marks, words, table, row)
    return canvas.png()


def _axes(canvas: Canvas, chart: Chart, words: Words) -> None:
    for chance in (0, 0.5, 1):
        canvas.box(Rect(_PLOT.x, chart.y(chance) - 1, _PLOT.w, 3), theme.MOSS)
        canvas.text(percent(chance), _PLOT.x - 14, chart.y(chance), _TEXT, theme.SAGE, "right")
    y, last = chart.plot.bottom + 48, max(chart.rounds, default=1)
    canvas.text(words("review-chart-rounds"), _MARGIN + 18, y, _TEXT, theme.SAGE)
    every = widgets.axis_step(last, 5)
    for number in range(every, last + 1, every):
        if number in chart.rounds and _PLOT.x + 40 < (x := chart.x_of_round(number)):
            canvas.text(str(number), x, y, _TEXT, theme.SAGE, "centre")


def _turning_points(canvas: Canvas, chart: Chart) -> None:
    y, room = _BADGE_Y, _PLOT.right
    for number, turn in reversed(list(enumerate(chart.turning_points, 1))):
        x = chart.x_of_turn(turn)
        canvas.box(Rect(x - 2, y, 4, chart.plot.bottom - y), theme.PARCHMENT)
        x = min(x, room)
        canvas.disc(x, y, _BADGE, theme.PAPER)
        canvas.text(str(number), x, y, 44, theme.INK, "centre")
        room = x - 2 * _BADGE


def _lines(canvas: Canvas, chart: Chart) -> None:
    last = len(chart.chances) - 1
    marked = [moment for turn in chart.turning_points for moment in (turn - 1, turn)]
    turns = sorted({*range(0, last, 1 + last // _MOST_POINTS), last, *marked})
    merchants = [marks.player.merchant for marks in chart.marks]
    lines = [
        [(chart.x(turn), chart.y(chart.chances[turn][seat])) for turn in turns]
        for seat in range(len(merchants))
    ]
    for merchant, line in zip(merchants, lines, strict=True):
        canvas.line(line, 8, theme.MERCHANT_COLOURS[merchant])
    # A line carries its animal where it is furthest from the rest, so colour is not alone.
    taken = [(chart.x_of_turn(turn), _BADGE_Y) for turn in chart.turning_points]
    for merchant, line in zip(merchants, lines, strict=True):
        crowd = [spot for other in lines if other is not line for spot in other]
        spots = [spot for spot in line if spot[0] > _PLOT.x + 30]
        free = [spot for spot in spots if all(dist(spot, other) > 64 for other in taken)] or spots
        taken.append(max(free, key=lambda spot: min(dist(spot, other) for other in crowd)))
        canvas.figure(Pawn(merchant, 60), *taken[-1], on=theme.PINE)


def _table(canvas: Canvas, seats: Sequence[Marks], words: Words, rect: Rect, row: int) -> None:
    canvas.box(rect, theme.PINE, 22)
    bar_x, bar_width, luck_x = rect.x + 400, 270, rect.right - 100
    for key, x in (("accuracy", bar_x + bar_width // 2), ("luck", luck_x)):
        canvas.text(words(f"review-chart-{key}"), x, rect.y + 38, _TEXT, theme.SAGE, "centre")
    for index, (player, accuracy, luck) in enumerate(seats):
        y = rect.y + 68 + row * index + row // 2
        widgets.medallion(canvas, player, min(62, row - 2), rect.x + 50, y)
        canvas.text(widgets.drawn_name(words, player), rect.x + 96, y, 44, theme.PAPER, room=290)
        if accuracy is None:
            canvas.text("–", bar_x + bar_width // 2, y, 44, theme.SAGE, "centre")
        else:
            bar = Rect(bar_x, y - 14, bar_width - 110, 28)
            canvas.box(bar, theme.NIGHT)
            canvas.box(bar._replace(w=max(6, round(bar.w * accuracy))), theme.GOLD, on=theme.PINE)
            canvas.text(percent(accuracy), bar_x + bar_width, y, 44, theme.PAPER, "right")
        canvas.text(signed_points(luck), luck_x, y, 44, theme.PAPER, "centre")
