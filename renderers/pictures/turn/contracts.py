"""The player's own side of the table: contracts as places to fill, and what they can pay with."""

from typing import Final, Literal, NamedTuple

from engine.model.pieces import AMBER, GOODS, Contract, Tile
from engine.payment.payments import lack
from engine.rules.view import View
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.pictures import widgets
from renderers.text import names
from renderers.text.words import Words
from renderers.wants import Need, net_amber, own_seat, progress, ready_together

HOLDINGS_HEIGHT: Final = 62
_COLUMNS: Final = 3
_HEAD: Final = 48
_CARD_HEIGHTS: Final = (184, 150)
"""With one row of cards, and with two."""
_GAP: Final = 8
_MOST_PLACES: Final = 8
"""A longer contract, which only a box of one's own can have, is drawn with counts."""


class Place(NamedTuple):
    """One icon or tile that a contract asks for."""

    kind: str
    state: Literal["held", "waived", "lacking"]


def height(cards: int) -> int:
    rows = _rows(cards)
    return rows * (_CARD_HEIGHTS[rows > 1] + _GAP) - _GAP


def _rows(cards: int) -> int:
    return max(1, -(-cards // _COLUMNS))


def places_of(needs: tuple[Need, ...], missing: int) -> list[Place]:
    """List a contract's places. One that is neither held nor `missing` is waived by a privilege."""
    places = []
    for need in needs:
        short = need.needed - need.held
        lacking = min(short, missing)
        missing -= lacking
        places += [Place(need.kind, "held")] * need.held
        places += [Place(need.kind, "lacking")] * lacking
        places += [Place(need.kind, "waived")] * (short - lacking)
    return places


def draw_contracts(canvas: Canvas, view: View, words: Words, rect: Rect, room_for: int) -> None:
    for index, cell in enumerate(rect.grid(_COLUMNS, _rows(room_for), _GAP)):
        if index < len(view.hand):
            _card(canvas, view, words, view.hand[index], cell)
        else:
            canvas.box(cell, theme.SHADE)


def _card(canvas: Canvas, view: View, words: Words, card: Contract, rect: Rect) -> None:
    seat, amber = own_seat(view), net_amber(view, card)
    colour = theme.RED if amber < 0 else theme.GREEN if card in ready_together(view) else theme.ROAD
    canvas.part(_blank_card, rect, view.hand.index(card) + 1, colour)
    _prizes(canvas, rect, amber, card.coins, theme.INK if colour == theme.ROAD else theme.WHITE)
    _body(canvas, rect, words, card, seat.tiles, seat.privilege)


def draw_printed_card(
    canvas: Canvas, words: Words, card: Contract, copies: int, rect: Rect
) -> None:
    """Draw a card that is in nobody's hand, with how many there are of it if not just one."""
    canvas.part(_blank_card, rect, 0, theme.ROAD)
    if copies > 1:
        size = 40 if copies < 10 else 26
        canvas.text(f"×{copies}", rect.x + 6, rect.y + _HEAD // 2 + 1, size, theme.INK)
    _prizes(canvas, rect, card.amber, card.coins, theme.INK)
    _body(canvas, rect, words, card, (), None)


def _prizes(canvas: Canvas, rect: Rect, amber: int, coins: int, ink: str) -> None:
    prizes = (AMBER, names.signed(amber)), ("coin", f"+{coins}")
    size = 40 if max(abs(amber), coins) < 10 else 32
    for (icon, text), x in zip(prizes, (rect.x + 116, rect.x + 226), strict=True):
        widgets.centred_counter(canvas, icon, text, x, rect.y + _HEAD // 2 + 1, size, ink)


def _body(
    canvas: Canvas,
    rect: Rect,
    words: Words,
    card: Contract,
    tiles: tuple[Tile, ...],
    privilege: str | None,
) -> None:
    body = Rect(rect.x + 10, rect.y + _HEAD + 4, rect.w - 20, rect.h - _HEAD - 12)
    needs = tuple(progress(card, tiles, privilege))
    canvas.part(_needs, body, words, needs, lack(card, tiles, privilege).missing)


def _blank_card(canvas: Canvas, rect: Rect, number: int, colour: str) -> None:
    canvas.box(rect, colour)
    canvas.box(Rect(4, _HEAD, rect.w - 8, rect.h - _HEAD - 4), theme.PAPER, 11)
    if number:
        widgets.contract_number(canvas, number, 30, _HEAD // 2 + 1)


def _needs(canvas: Canvas, rect: Rect, words: Words, needs: tuple[Need, ...], missing: int) -> None:
    any_kind = needs[0].kind not in GOODS
    if any_kind:
        label = words(f"name-any-{needs[0].kind}", n=needs[0].needed)
        canvas.text(label, rect.cx, rect.y + rect.h // 5, 38, theme.INK, "centre", rect.w)
        rect = rect._replace(y=rect.y + rect.h * 2 // 5, h=rect.h * 3 // 5)
    if sum(need.needed for need in needs) > _MOST_PLACES:
        _counts(canvas, rect, words, needs)
        return
    places = places_of(needs, missing)
    rows = 1 if any_kind or len(places) <= (3 if rect.h > 100 else 5) else 2
    columns = -(-len(places) // rows)
    size = min(rect.h // rows, rect.w // columns, 88)
    pitch = min(rect.w // columns, size * 5 // 4)
    # Pairs stand one above the other, so that no good is split between columns or rows.
    in_pairs = len(needs) > 1 and all(need.needed % 2 == 0 for need in needs)
    for index, place in enumerate(places):
        column, row = divmod(index, rows) if in_pairs else reversed(divmod(index, columns))
        x = rect.cx + (2 * column + 1 - columns) * pitch // 2
        _place(canvas, place, x, rect.cy + (2 * row + 1 - rows) * size // 2, size - 2)


def _place(canvas: Canvas, place: Place, x: int, y: int, size: int) -> None:
    """Draw an empty ring around what is lacking, and fill and tick what is held."""
    radius, named = size // 2, place.kind in GOODS
    canvas.disc(x, y, radius, theme.FADED_INK if place.state == "lacking" else theme.GREEN)
    if place.state == "lacking":
        canvas.disc(x, y, radius - 2, theme.WHITE)
    if place.state == "waived":
        canvas.icon("privilege", size * 3 // 4, x, y)
    elif named:
        canvas.icon(place.kind, size * 3 // 4, x, y)
    if place.state == "held":
        corner = size // 4 if named else 0
        _tick(canvas, x + corner, y + corner, size // 4 if named else radius)


def _tick(canvas: Canvas, x: int, y: int, radius: int) -> None:
    canvas.disc(x, y, radius, theme.GREEN)
    arm = radius * 3 // 5
    points = [(x - arm, y), (x - arm // 3, y + arm * 2 // 3), (x + arm, y - arm * 2 // 3)]
    canvas.line(points, max(4, radius // 4), theme.WHITE)


def _counts(canvas: Canvas, rect: Rect, words: Words, needs: tuple[Need, ...]) -> None:
    rows = min(2, len(needs))
    for need, cell in zip(needs, rect.grid(-(-len(needs) // rows), rows, 2), strict=False):
        so_far = words("picture-held", held=need.held, needed=need.needed)
        text, size = so_far if need.held else f"×{need.needed}", min(cell.h, 44)
        while widgets.counter_width(text, size) > cell.w:
            size -= 2
        widgets.centred_counter(canvas, need.kind, text, cell.cx, cell.cy, size, theme.INK)


def draw_holdings(canvas: Canvas, view: View, words: Words, rect: Rect) -> None:
    seat = own_seat(view)
    x = rect.x + 6
    x += canvas.text(words("picture-yours"), x, rect.cy, 40, theme.PAPER) + 12
    x += widgets.counter(canvas, "coin", seat.coins, x, rect.cy, 46, theme.PAPER) + 16
    if seat.tiles:
        widgets.holding(canvas, seat.tiles, Rect(x, rect.y, rect.right - x, rect.h), {})
    else:
        canvas.text(words("name-no-tiles"), x, rect.cy, 40, theme.SAGE)
