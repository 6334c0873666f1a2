"""The board picture: everything that is public, and what the recent turns changed."""

from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect, stacked
from renderers.drawing.lettering import fitted, width_of
from renderers.drawing.sprites import Icon, Trophy
from renderers.drawing.theme import MARGIN, WIDTH
from renderers.pictures import board_panels as panels
from renderers.pictures import widgets
from renderers.pictures.board_markets import MARKETS_BOTTOM, draw_markets, empty_board
from renderers.pictures.board_road import draw_pawns
from renderers.pictures.changes import Changes
from renderers.scene import Scene
from renderers.text.results_text import has_decrees
from renderers.text.words import Words

_GAP = 14
_HEADER_Y = 37


def draw_board(scene: Scene, words: Words) -> bytes:
    view = scene.view
    columns = 2 if len(view.seats) in (2, 4) else 3
    rows = -(-len(view.seats) // columns)
    seat_height = panels.SEAT_HEAD_HEIGHT if view.drafting else panels.SEAT_HEIGHT
    heights = (
        panels.DECREES_HEIGHT if has_decrees(view) else 0,
        panels.DRAFT_HEIGHT if view.drafting else 0,
        rows * (seat_height + _GAP) - _GAP,
    )
    top = MARKETS_BOTTOM + _GAP
    decrees, draft, seats = stacked(MARGIN, top, WIDTH - 2 * MARGIN, heights, _GAP)
    changes = Changes(scene.recent)
    canvas = Canvas(WIDTH, seats.bottom + MARGIN)
    canvas.paste(empty_board())
    _status(canvas, scene, words, right=_piles(canvas, scene, words) - _GAP)
    draw_markets(canvas, scene, words, changes)
    draw_pawns(canvas, scene, changes)
    if decrees.h:
        panels.draw_decrees(canvas, scene, words, decrees, changes)
    if draft.h:
        panels.draw_draft(canvas, scene, words, draft)
    for seat, rect in enumerate(seats.grid(columns, rows, _GAP)[: len(view.seats)]):
        panels.draw_seat(canvas, scene, words, seat, rect, changes.seats[seat])
    return canvas.png()


def _pill(canvas: Canvas, x: int, width: int) -> None:
    canvas.box(Rect(x, _HEADER_Y - 28, width, 56), theme.NIGHT, 28)


def _status(canvas: Canvas, scene: Scene, words: Words, right: int) -> None:
    view = scene.view
    if view.over:
        stage, seats = words("picture-over"), view.winners
    elif view.drafting:
        stage, seats = words("picture-draft"), (view.turn.seat,)
    else:
        stage, seats = words("picture-round", round=view.turn.round), (view.turn.seat,)
    x = MARGIN + width_of(stage, 40) + 42
    marks = 54 + 54 * len(seats)
    name = widgets.drawn_name(words, scene.players[seats[0]]) if len(seats) == 1 else ""
    name, size = fitted(name, 40, right - x - marks - 30)
    badge = Rect(x, _HEADER_Y - 24, marks + (width_of(name, size) + 26 if name else 0), 48)
    _pill(canvas, MARGIN, badge.right + 4 - MARGIN)
    canvas.box(badge, theme.PAPER, 24)
    canvas.text(stage, MARGIN + 24, _HEADER_Y, 40, theme.PAPER)
    canvas.figure(Trophy(32) if view.over else Icon("next", 32), x + 28, _HEADER_Y)
    for i, seat in enumerate(seats):
        widgets.medallion(canvas, scene.players[seat], 46, x + 74 + 54 * i, _HEADER_Y)
    canvas.text(name, x + marks + 2, _HEADER_Y, size, theme.INK)


def _piles(canvas: Canvas, scene: Scene, words: Words) -> int:
    """Draw the counts of the bag, the deck and the discards. Returns their left edge."""
    view = scene.view
    counts = {"bag": view.bag_size, "deck": view.deck_size, "discards": len(view.discards)}
    labels = {pile: words(f"picture-{pile}", n=n) for pile, n in counts.items()}
    width = sum(widgets.counter_width(label, 34) + 22 for label in labels.values()) + 22
    left = WIDTH - MARGIN - width
    _pill(canvas, left, width)
    x = left + 22
    for pile, label in labels.items():
        x += widgets.counter(canvas, pile, label, x, _HEADER_Y, 34, theme.PAPER) + 22
    return left
