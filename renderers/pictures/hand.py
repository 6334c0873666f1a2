"""The hand picture: each contract with what it lacks, and what there is to pay with."""

from collections.abc import Iterator

from engine.model.pieces import AMBER, GEM, GOODS, KIND, Contract
from engine.model.privileges import ALL_WILD
from engine.payment.payments import supply_of
from engine.rules.view import SeatView
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.theme import MARGIN
from renderers.pictures import widgets
from renderers.scene import Scene
from renderers.text.hand_text import card_verdict
from renderers.text.words import Words
from renderers.wants import Need, Wants, is_here, net_amber, own_seat, ready_together, wants

_WIDTH = 990
_COLUMNS = 3
_CARD_HEIGHT = 420
_GAP = 12


def draw_hand(scene: Scene, words: Words) -> bytes:
    hand, seat = scene.view.hand, own_seat(scene.view)
    rows = max(1, -(-len(hand) // _COLUMNS))
    cards = Rect(MARGIN, MARGIN, _WIDTH - 2 * MARGIN, rows * (_CARD_HEIGHT + _GAP) - _GAP)
    holdings = cards._replace(y=cards.bottom + _GAP, h=92)
    canvas = Canvas(_WIDTH, holdings.bottom + MARGIN)
    for i, cell in enumerate(cards.grid(_COLUMNS, rows, _GAP)):
        if i < len(hand):
            _card(canvas, scene, words, hand[i], cell)
        else:
            canvas.framed(cell, theme.NIGHT, theme.PINE, 4, 22)
    _holdings(canvas, words, seat, holdings)
    return canvas.png()


def _holdings(canvas: Canvas, words: Words, seat: SeatView, rect: Rect) -> None:
    canvas.box(rect, theme.PINE, 22)
    x = rect.x + 18
    for icon, count in ((AMBER, seat.score.amber), ("coin", seat.coins)):
        x += widgets.counter(canvas, icon, count, x, rect.cy, 52, theme.PAPER) + 22
    if seat.tiles:
        widgets.holding(canvas, seat.tiles, Rect(x, rect.y + 12, rect.right - x - 12, 68), {})
    else:
        canvas.text(words("name-no-tiles"), rect.right - 24, rect.cy, 38, theme.SAGE, "right")


def _needs(card: Contract, seat: SeatView) -> Iterator[Need]:
    supply = supply_of(seat.tiles, None)
    if card.any_tiles:
        yield Need("tiles", supply.tiles, card.any_tiles)
    elif card.any_goods:
        yield Need("goods", supply.icons, card.any_goods)
    else:
        rows = map(Need, GOODS, supply.goods, card.goods)
        yield from (need for need in rows if need.needed)


def _card(canvas: Canvas, scene: Scene, words: Words, card: Contract, rect: Rect) -> None:
    lacking = wants(scene.view, card)
    ready = card in ready_together(scene.view)
    net = net_amber(scene.view, card)
    accent = theme.RED if net < 0 else theme.GREEN if ready else theme.TIMBER
    amber = str(net).replace("-", "−")
    canvas.box(rect, accent, 22)
    canvas.box(Rect(rect.x + 6, rect.y + 6, rect.w - 12, rect.h - 64), theme.PAPER, 17)
    widths = [widgets.counter_width(count, 54) for count in (amber, card.coins)]
    x = rect.cx - (sum(widths) + 30) // 2
    widgets.counter(canvas, AMBER, amber, x, rect.y + 44, 54, theme.INK)
    widgets.counter(canvas, "coin", card.coins, x + widths[0] + 30, rect.y + 44, 54, theme.INK)

    needs = list(_needs(card, own_seat(scene.view)))
    area = Rect(rect.x + 14, rect.y + 80, rect.w - 28, rect.h - 146)
    for need, row in zip(needs, area.grid(1, len(needs), 5), strict=True):
        # A green tick would approve of a loss.
        status = ("", "") if net < 0 else _need_status(scene, words, need, lacking)
        _need_row(canvas, words, need, row, *status)
    verdict = card_verdict(words, scene.view, card)
    canvas.text(verdict, rect.cx, rect.bottom - 30, 42, theme.WHITE, "centre", rect.w - 20)


def _need_row(canvas: Canvas, words: Words, need: Need, row: Rect, mark: str, note: str) -> None:
    canvas.box(row, theme.TILE_COLOURS.get(need.kind, theme.PARCHMENT), 12)
    count = words("picture-held", held=min(need.held, need.needed), needed=need.needed)
    if row.h > 200:
        canvas.icon(need.kind, 116, row.cx, row.y + 70)
        if need.kind not in GOODS:
            label = words(f"picture-any-{need.kind}")
            canvas.text(label, row.cx, row.y + 148, 30, theme.INK, "centre", row.w - 12)
        canvas.text(count, row.cx, row.y + 192, 58, theme.INK, "centre")
        canvas.text(note, row.cx, row.bottom - 30, 32, theme.FADED_INK, "centre", row.w - 12)
        if mark:
            canvas.icon(mark, 40, row.cx, row.bottom - 28)
        return
    size = min(row.h - 10, 88)
    canvas.icon(need.kind, size, row.x + 8 + size // 2, row.cy)
    x, big = row.x + size + 20, min(48, size * 2 // 3)
    room = row.right - x - (48 if mark else 6)
    canvas.text(count, x, row.cy - (big // 3 if note else 0), big, theme.INK, room=room)
    canvas.text(note, x, row.cy + big // 2 - 1, 28, theme.FADED_INK, room=room)
    if mark:
        canvas.icon(mark, 40, row.right - 28, row.cy)


def _need_status(scene: Scene, words: Words, need: Need, lacking: Wants) -> tuple[str, str]:
    """Return an icon for what covers a need, or else words for where to buy it."""
    seat = own_seat(scene.view)
    if need.held >= need.needed:
        return "done", ""
    want = next((part for part in lacking.parts if part.kind in (need.kind, "goods")), None)
    if want is None:
        has_gem = any(KIND[tile] == GEM for tile in seat.tiles)
        by_gem = has_gem and need.kind in GOODS and seat.privilege != ALL_WILD
        return GEM if by_gem else "privilege", ""
    if not want.places:
        return "", words("hand-nowhere")
    nearest = want.places[0]
    if is_here(scene.view, nearest):
        return "", words("hand-here")
    return "", f"→ {widgets.drawn_place(scene, words, nearest)}"
