"""A picture for each page of the rules that one helps."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Final

from engine.formats.components import default_components
from engine.model.actions import TRAVEL, Buy
from engine.model.pieces import INN, INN_TILES, MERCHANTS, Market, first_slot
from engine.rules.deal import make_deal, start
from engine.rules.events import play_turn_with_events
from engine.rules.view import view_of
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.theme import PHONE_WIDTH as WIDTH
from renderers.pictures import widgets
from renderers.pictures.board import draw_board
from renderers.pictures.guide_picture import ACTIONS, draw_guide, example_contract
from renderers.pictures.turn.turn import draw_turn
from renderers.scene import Player, Scene
from renderers.text.words import Words

_MARGIN: Final = 16
_ROW: Final = 96


def _band(y: int, height: int) -> Rect:
    return Rect(_MARGIN, y, WIDTH - 2 * _MARGIN, height)


def _markets(rows: Sequence[Market], first_price: int = 0) -> bytes:
    """Draw a market under its prices; or several, as steps that follow one another."""
    pitch = _ROW + 56
    canvas = Canvas(WIDTH, 40 + len(rows) * pitch)
    for price, cell in enumerate(_band(12, 64).grid(len(rows[0])), first_price):
        widgets.price_tag(canvas, price, cell.cx, cell.cy, 48, theme.PAPER)
    for number, row in enumerate(rows):
        band = _band(82 + number * pitch, _ROW)
        if number:
            canvas.text("↓", band.cx, band.y - 28, 52, theme.PAPER, "centre")
        for tile, cell in zip(row, band.grid(len(row)), strict=True):
            if tile:
                widgets.tile(canvas, tile, cell)
            else:
                canvas.box(cell, theme.PINE)
    return canvas.png()


def _actions(words: Words) -> bytes:
    canvas = Canvas(WIDTH, 210)
    for (action, figure), card in zip(
        ACTIONS.items(), _band(16, 178).grid(len(ACTIONS)), strict=True
    ):
        canvas.box(card, theme.PAPER)
        canvas.figure(figure, card.cx, card.y + 62)
        name = words(f"picture-guide-{action}")
        canvas.text(name, card.cx, card.y + 142, 40, theme.RED, "centre", card.w - 8)
    return canvas.png()


def _contract(_: Words) -> bytes:
    canvas = Canvas(WIDTH, 140)
    example_contract(canvas, WIDTH // 2, 70)
    return canvas.png()


def _payment(words: Words) -> bytes:
    canvas = Canvas(WIDTH, 140)
    for index, tile in enumerate(("honey2", "nuts2", "cloth3")):
        widgets.tile(canvas, tile, Rect(_MARGIN + 160 * index, 29, 150, 82))
    canvas.text("→", 528, 70, 64, theme.PAPER, "centre")
    card = Rect(570, 29, WIDTH - _MARGIN - 570, 82)
    canvas.box(card, theme.PAPER)
    text = words("picture-guide-any-six")
    canvas.text(text, card.cx, card.cy, 44, theme.INK, "centre", card.w - 16)
    return canvas.png()


def _sample(seat: int | None) -> Scene:
    """A game of two, after one turn each."""
    box = default_components()
    position, played = start(make_deal(box.tiles, box.contracts, 2, "rules")), []
    for slot in (0, 1):
        position, turn = play_turn_with_events(position, (TRAVEL, Buy((slot,))))
        played.append(turn)
    return Scene(view_of(position, seat), tuple(map(Player, MERCHANTS[:2])), (played[-1],))


_PICTURES: Final[dict[str, Callable[[Words], bytes]]] = {
    "overview": draw_guide,
    "actions": _actions,
    "markets": lambda _: _markets([("honey1", "wood2", "gem1", "amber1")]),
    "storms": lambda _: _markets(
        [(None, "storm", "wood2", "gem1"), ("storm", "wood2", "gem1", "nuts1")]
    ),
    "contracts": _contract,
    "paying": _payment,
    "end": lambda _: _markets([INN_TILES], first_slot(INN)),
    "panel": lambda words: draw_turn(_sample(0), words),
    "board": lambda words: draw_board(_sample(None), words),
}
PICTURED: Final = tuple(_PICTURES)


@cache
def draw_rules_page(words: Words, topic: str) -> bytes:
    return _PICTURES[topic](words)
