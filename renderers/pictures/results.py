"""The results picture: a podium, where the amber came from, and its chart by round."""

from collections.abc import Sequence
from itertools import compress
from math import dist

from engine.model.pieces import AMBER
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.sprites import Pawn
from renderers.drawing.theme import CLEARING_HEIGHT, MARGIN, WIDTH
from renderers.pictures import widgets
from renderers.scene import Scene
from renderers.text.results_text import has_decrees, has_head_start, standings, tie_breaks
from renderers.text.words import Words

_STEPS = {1: (216, theme.GOLD), 2: (166, theme.SAGE), 3: (132, theme.ROAD)}
_SOURCES = (
    ("contracts", "contract", theme.PARCHMENT),
    ("tiles", AMBER, theme.ORANGE),
    ("decrees", "crown", theme.TILE_COLOURS["gem"]),
    ("head_start", "next", theme.SAGE),
)
_MEDALLION = 50


def draw_results(scene: Scene, words: Words, amber_by_round: Sequence[Sequence[int]]) -> bytes:
    """Draw the results. `amber_by_round` has all the scores at the start and after each round."""
    height = max(950, 620 + 77 * len(scene.players))
    canvas = Canvas(WIDTH, height)
    canvas.backdrop("clearing")
    _podium(canvas, scene, words)
    top = CLEARING_HEIGHT + 8
    for note in [words("picture-ended-early")] if scene.claimed else tie_breaks(scene, words)[:1]:
        canvas.text(note, WIDTH // 2, top + 18, 36, theme.GOLD, "centre", WIDTH - 2 * MARGIN)
        top += 48
    table, chart = Rect(MARGIN, top, WIDTH - 2 * MARGIN, height - top - MARGIN).grid(2, gap=14)
    _table(canvas, scene, words, table)
    _chart(canvas, scene, words, amber_by_round or [[0] * len(scene.players)], chart)
    return canvas.png()


def _podium(canvas: Canvas, scene: Scene, words: Words) -> None:
    placed = [(rank, seat) for rank, seat in standings(scene.view) if rank in _STEPS]
    order = placed[1::2][::-1] + placed[::2]  # The best in the middle.
    width = min(370 * len(order), WIDTH - 60)
    floor = CLEARING_HEIGHT - 12
    cells = Rect((WIDTH - width) // 2, 0, width, floor).grid(len(order), gap=8)
    for (rank, seat), cell in zip(order, cells, strict=True):
        height, colour = _STEPS[rank]
        step = cell._replace(y=floor - height, h=height)
        size = 190 if rank == 1 else 150
        widgets.medallion(canvas, scene.players[seat], size, step.cx, step.y - size // 2)
        if rank == 1:
            canvas.icon("crown", 92, step.cx, step.y - size - 30)
        canvas.framed(step, colour, theme.INK, 5, 16)
        name = widgets.drawn_name(words, scene.players[seat])
        canvas.text(name, step.cx, step.y + height // 4 + 4, 54, theme.INK, "centre", step.w - 30)
        amber, big = scene.view.seats[seat].score.amber, 76 if rank == 1 else 56
        y = step.bottom - height * 3 // 10
        left = step.cx - (widgets.counter_width(amber, big) + 76) // 2
        canvas.disc(left + 27, y, 27, theme.INK)
        canvas.text(str(rank), left + 27, y, 42, theme.PAPER, "centre")
        widgets.counter(canvas, AMBER, amber, left + 76, y, big, theme.INK)


def _table(canvas: Canvas, scene: Scene, words: Words, rect: Rect) -> None:
    view = scene.view
    canvas.box(rect, theme.PINE, 20)
    in_play = True, True, has_decrees(view), has_head_start(view)
    sources = list(compress(_SOURCES, in_play))
    gap = 122 if len(sources) < len(_SOURCES) else 96
    columns = [rect.right - 48 - gap * i for i in range(len(sources), 0, -1)]
    for (source, icon, colour), x in zip(sources, columns, strict=True):
        canvas.icon(icon, 38, x, rect.y + 30)
        canvas.text(words(f"picture-from-{source}"), x, rect.y + 68, 28, colour, "centre", gap - 4)
    canvas.text(words("picture-total"), rect.right - 58, rect.y + 68, 28, theme.GOLD, "centre", 100)
    canvas.text(
        words("picture-sources"),
        rect.x + 22,
        rect.y + 42,
        40,
        theme.PAPER,
        room=columns[0] - rect.x - 90,
    )

    best = max(1, *(seat.score.amber for seat in view.seats))
    body = Rect(rect.x + 16, rect.y + 90, rect.w - 32, rect.h - 98)
    for (rank, seat), row in zip(standings(view), body.grid(1, len(view.seats), 0), strict=True):
        player, score = scene.players[seat], view.seats[seat].score
        canvas.text(str(rank), row.x + 12, row.cy, 38, theme.SAGE, "centre")
        widgets.medallion(canvas, player, 62, row.x + 64, row.cy)
        left, y = row.x + 106, row.cy - 11
        name = widgets.drawn_name(words, player)
        canvas.text(name, left, y, 38, theme.PAPER, room=columns[0] - left - 36)
        canvas.text(str(score.amber), rect.right - 58, row.cy, 54, theme.GOLD, "centre")
        span = columns[-1] + 40 - left
        for (source, _, colour), x in zip(sources, columns, strict=True):
            amber = getattr(score, source)
            canvas.text(str(amber), x, y, 38, colour, "centre")
            if width := span * amber // best:
                canvas.box(Rect(left, row.cy + 13, max(1, width - 3), 14), colour, 5)
                left += width


def _ticks(top: int, most: int) -> range:
    """Return round numbers from 0 to `top`."""
    return range(0, top + 1, widgets.axis_step(top, most))


def _chart(
    canvas: Canvas, scene: Scene, words: Words, history: Sequence[Sequence[int]], rect: Rect
) -> None:
    canvas.box(rect, theme.PINE, 20)
    canvas.text(words("picture-chart"), rect.x + 22, rect.y + 42, 40, theme.PAPER, room=rect.w - 44)
    plot = Rect(rect.x + 76, rect.y + 100, rect.w - 176, rect.h - 160)
    rounds, top = max(1, len(history) - 1), max(1, *map(max, history))

    def point(round_number: int, amber: int) -> tuple[int, int]:
        return plot.x + plot.w * round_number // rounds, plot.bottom - plot.h * amber // top

    for amber in _ticks(top, 6):
        y = point(0, amber)[1]
        canvas.box(Rect(plot.x, y - 1, plot.w, 2), theme.MOSS)
        canvas.text(str(amber), plot.x - 14, y, 32, theme.SAGE, "right")
    for number in _ticks(rounds, 8):
        canvas.text(str(number), point(number, 0)[0], plot.bottom + 34, 32, theme.SAGE, "centre")

    ranked = [seat for _, seat in standings(scene.view)]
    lines = {seat: [point(i, row[seat]) for i, row in enumerate(history)] for seat in ranked}
    ranked.sort(key=lambda seat: -history[-1][seat])  # A claimed win need not have the most.
    ends = _spread([lines[seat][-1][1] for seat in ranked], plot.bottom + 10)
    x = plot.right + 62
    for seat, y in reversed(list(zip(ranked, ends, strict=True))):
        merchant = scene.players[seat].merchant
        colour = theme.MERCHANT_COLOURS[merchant]
        canvas.line([lines[seat][-1], (x, y)], 2, theme.SAGE)
        canvas.line(lines[seat], 7, colour)
        canvas.disc(*lines[seat][-1], 8, colour)
        canvas.figure(Pawn(merchant, _MEDALLION), x, y, on=theme.PINE)
    # A line also carries its animal where it is furthest from the rest, so colour is not alone.
    taken = [line[-1] for line in lines.values()]
    for seat, line in lines.items():
        others = [spot for other in ranked if other != seat for spot in lines[other]]
        spot = _furthest_from(line, others + taken)
        taken.append(spot)
        canvas.figure(Pawn(scene.players[seat].merchant, 38), *spot, on=theme.PINE)


def _furthest_from(spots: list[tuple[int, int]], crowd: list[tuple[int, int]]) -> tuple[int, int]:
    sample = spots[:: 1 + len(spots) // 40]
    return max(sample, key=lambda spot: min(dist(spot, other) for other in crowd))


def _spread(heights: list[int], lowest: int) -> list[int]:
    """Move labels' heights, listed from the top, just enough not to overlap."""
    spread: list[int] = []
    for i, y in enumerate(heights):
        below = max(y, spread[-1] + _MEDALLION) if spread else y
        spread.append(min(below, lowest - _MEDALLION * (len(heights) - 1 - i)))
    return spread
