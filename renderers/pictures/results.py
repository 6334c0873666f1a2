"""The results picture: the winner, where the amber came from, and its chart by round."""

from collections.abc import Sequence
from itertools import compress
from math import dist

from engine.model.pieces import AMBER
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect, stacked
from renderers.drawing.sprites import Pawn, Trophy
from renderers.drawing.theme import CLEARING_HEIGHT, PHONE_WIDTH, WIDTH
from renderers.pictures import widgets
from renderers.scene import Scene
from renderers.text.results_text import has_decrees, has_head_start, standings, tie_breaks
from renderers.text.words import Words

_SOURCES = ("contracts", "tiles", "decrees", "head_start")
_MARGIN = 10
_BANNER = 170
_NOTE = 70
_HEADINGS = 50
_ROW = 60
_MEDALLION = 42


def draw_results(scene: Scene, words: Words, amber_by_round: Sequence[Sequence[int]]) -> bytes:
    """Draw the results. `amber_by_round` has all the scores at the start and after each round."""
    players = len(scene.players)
    notes = [words("picture-ended-early")] if scene.claimed else tie_breaks(scene, words)[:1]
    heights = _HEADINGS + _ROW * players + 6, _NOTE * len(notes), 110 + _MEDALLION * max(4, players)
    top, width = _BANNER + _MARGIN, PHONE_WIDTH - 2 * _MARGIN
    table, note, chart = stacked(_MARGIN, top, width, heights, 8)
    canvas = Canvas(PHONE_WIDTH, chart.bottom + _MARGIN)
    canvas.backdrop("clearing", _BANNER - CLEARING_HEIGHT * PHONE_WIDTH // WIDTH)
    _winners(canvas, scene)
    _table(canvas, scene, words, table)
    for text in notes:
        canvas.paragraph(text, note, 34, theme.GOLD, 2)
    _chart(canvas, scene, words, amber_by_round or [[0] * players], chart)
    return canvas.png()


def _winners(canvas: Canvas, scene: Scene) -> None:
    winners, y = [seat for rank, seat in standings(scene.view) if rank == 1], _BANNER // 2
    pitch = min(150, (PHONE_WIDTH - 40) // (len(winners) + 1))
    left = (PHONE_WIDTH - pitch * len(winners)) // 2
    canvas.figure(Trophy(pitch * 3 // 4), left, y)
    for place, seat in enumerate(winners, 1):
        widgets.medallion(canvas, scene.players[seat], pitch - 6, left + place * pitch, y)


def _table(canvas: Canvas, scene: Scene, words: Words, rect: Rect) -> None:
    view = scene.view
    canvas.box(rect, theme.PINE, 8)
    sources = list(compress(_SOURCES, (True, True, has_decrees(view), has_head_start(view))))
    gap = 150 if len(sources) < len(_SOURCES) else 118
    columns = [rect.right - 80 - gap * i for i in range(len(sources), 0, -1)]
    y, total_x = rect.y + _HEADINGS // 2 + 2, rect.right - 70
    for source, x in zip(sources, columns, strict=True):
        canvas.text(words(f"picture-from-{source}"), x, y, 34, theme.SAGE, "centre", gap - 4)
    canvas.text(words("picture-total"), total_x, y, 34, theme.GOLD, "centre", 120)
    for index, (rank, seat) in enumerate(standings(view)):
        player, score = scene.players[seat], view.seats[seat].score
        y = rect.y + _HEADINGS + _ROW * index + _ROW // 2
        canvas.text(f"{rank}.", rect.x + 12, y, 40, theme.SAGE)
        widgets.medallion(canvas, player, 52, rect.x + 78, y)
        name, room = widgets.drawn_name(words, player), columns[0] - rect.x - 146
        canvas.text(name, rect.x + 112, y, 42, theme.PAPER, room=room)
        for source, x in zip(sources, columns, strict=True):
            canvas.text(str(getattr(score, source)), x, y, 42, theme.PAPER, "centre")
        widgets.centred_counter(canvas, AMBER, score.amber, total_x, y, 46, theme.GOLD)


def _ticks(top: int, most: int) -> range:
    """Return round numbers from 0 to `top`."""
    return range(0, top + 1, widgets.axis_step(top, most))


def _chart(
    canvas: Canvas, scene: Scene, words: Words, history: Sequence[Sequence[int]], rect: Rect
) -> None:
    canvas.box(rect, theme.PINE, 8)
    canvas.text(words("picture-chart"), rect.x + 14, rect.y + 28, 34, theme.SAGE, room=rect.w - 28)
    plot = Rect(rect.x + 70, rect.y + 68, rect.w - 160, rect.h - 120)
    rounds, top = max(1, len(history) - 1), max(1, *map(max, history))

    def point(round_number: int, amber: int) -> tuple[int, int]:
        return plot.x + plot.w * round_number // rounds, plot.bottom - plot.h * amber // top

    for amber in _ticks(top, 4):
        y = point(0, amber)[1]
        canvas.box(Rect(plot.x, y - 1, plot.w, 2), theme.MOSS)
        canvas.text(str(amber), plot.x - 14, y, 32, theme.SAGE, "right")
    for number in _ticks(rounds, 8):
        canvas.text(str(number), point(number, 0)[0], plot.bottom + 28, 32, theme.SAGE, "centre")

    ranked = [seat for _, seat in standings(scene.view)]
    lines = {seat: [point(i, row[seat]) for i, row in enumerate(history)] for seat in ranked}
    ranked.sort(key=lambda seat: -history[-1][seat])  # A claimed win need not have the most.
    ends = _spread([lines[seat][-1][1] for seat in ranked], plot.bottom + 10)
    x = plot.right + 56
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
        if all(dist(spot, other) > 38 for other in taken):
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
