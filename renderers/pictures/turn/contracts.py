"""The player's own side of the table: numbered contracts, tiles and coins."""

from functools import lru_cache
from typing import Final

from engine.model.pieces import AMBER
from engine.rules.view import View
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.pictures import widgets
from renderers.text import names
from renderers.text.hand_text import card_verdict
from renderers.text.words import Words
from renderers.wants import Need, net_amber, own_seat, progress, ready_together

HOLDINGS_HEIGHT: Final = 64
_COLUMNS: Final = 3
_CARD_HEIGHT: Final = 190
_GAP: Final = 8


def height(cards: int) -> int:
    return _rows(cards) * (_CARD_HEIGHT + _GAP) - _GAP


def _rows(cards: int) -> int:
    return max(1, -(-cards // _COLUMNS))


def draw_contracts(canvas: Canvas, view: View, words: Words, rect: Rect, room_for: int) -> None:
    seat, ready = own_seat(view), ready_together(view)
    for index, cell in enumerate(rect.grid(_COLUMNS, _rows(room_for), _GAP)):
        if index >= len(view.hand):
            canvas.box(cell, theme.SHADE)
            continue
        card = view.hand[index]
        amber, verdict = net_amber(view, card), card_verdict(words, view, card)
        colour = theme.RED if amber < 0 else theme.GREEN if card in ready else theme.ROAD
        canvas.paste(_blank_card(cell.w, index + 1, colour), cell.x, cell.y)
        ink = theme.INK if colour == theme.ROAD else theme.WHITE
        canvas.text(verdict, cell.x + 62, cell.y + 26, 40, ink, room=cell.w - 70)
        needs = list(progress(card, seat.tiles, seat.privilege))
        _needs(canvas, words, needs, Rect(cell.x + 8, cell.y + 54, cell.w - 16, 90))
        prizes = [(AMBER, names.signed(amber)), ("coin", f"+{card.coins}")]
        _centred(canvas, prizes, cell.cx, cell.bottom - 24, 38, theme.TIMBER)


@lru_cache(maxsize=12)
def _blank_card(width: int, number: int, colour: str) -> Canvas:
    canvas = Canvas(width, _CARD_HEIGHT)
    canvas.box(Rect(0, 0, width, _CARD_HEIGHT), colour)
    canvas.box(Rect(4, 52, width - 8, _CARD_HEIGHT - 56), theme.PAPER, 11)
    canvas.disc(30, 26, 23, theme.INK)
    canvas.text(str(number), 30, 26, 40, theme.WHITE, "centre")
    return canvas


def _needs(canvas: Canvas, words: Words, needs: list[Need], rect: Rect) -> None:
    counts = [(need.kind, f"{need.held}/{need.needed}") for need in needs]
    if needs[0].kind in ("goods", "tiles"):
        _centred(canvas, counts, rect.cx, rect.y + 26, 46, theme.INK)
        label = words(f"picture-any-{needs[0].kind}")
        canvas.text(label, rect.cx, rect.y + 68, 36, theme.INK, "centre", rect.w)
    elif len(needs) <= 2:
        _centred(canvas, counts, rect.cx, rect.cy, 68 if len(needs) == 1 else 50, theme.INK)
    else:
        _centred(canvas, counts[:2], rect.cx, rect.y + 23, 43, theme.INK)
        _centred(canvas, counts[2:], rect.cx, rect.y + 68, 43, theme.INK)


def _centred(
    canvas: Canvas, counts: list[tuple[str, str]], x: int, y: int, size: int, ink: str
) -> None:
    """Draw icons with their numbers, smaller where a custom set's cards need more digits."""

    def width() -> int:
        return sum(widgets.counter_width(text, size) + 16 for _, text in counts) - 16

    while width() > 256:
        size -= 2
    x -= width() // 2
    for icon, text in counts:
        x += widgets.counter(canvas, icon, text, x, y, size, ink) + 16


def draw_holdings(canvas: Canvas, view: View, words: Words, rect: Rect) -> None:
    seat = own_seat(view)
    x = rect.x + 6
    x += canvas.text(words("picture-yours"), x, rect.cy, 40, theme.PAPER) + 14
    x += widgets.counter(canvas, "coin", seat.coins, x, rect.cy, 48, theme.GOLD) + 18
    if seat.tiles:
        widgets.holding(canvas, seat.tiles, Rect(x, rect.y, rect.right - x, rect.h), {})
    else:
        canvas.text(words("name-no-tiles"), x, rect.cy, 40, theme.SAGE)
