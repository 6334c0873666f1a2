"""How to play, at a glance."""

from functools import cache

from engine.model.pieces import AMBER, BAY, INN, INN_TILES
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.lettering import fitted, width_of
from renderers.drawing.sprites import Icon, Pawn
from renderers.drawing.theme import LANDSCAPE_HEIGHT, LANE_Y, MARGIN, PLACE_X, WIDTH
from renderers.pictures import widgets
from renderers.text.words import Words

ACTIONS: dict[str, Icon | Pawn] = {
    "travel": Pawn("camel", 92, 1),
    "buy": Icon("honey", 88),
    "tax": Icon("coin", 88),
    "fulfil": Icon("contract", 88),
    "discard": Icon("discards", 88),
}


@cache
def draw_guide(words: Words) -> bytes:
    canvas = Canvas(WIDTH, 1080)
    draw_road(canvas, words("picture-guide-trip"))

    band = Rect(MARGIN, LANDSCAPE_HEIGHT + 70, WIDTH - 2 * MARGIN, 280)
    canvas.text(words("picture-guide-turn"), band.cx, band.y - 38, 52, theme.GOLD, "centre", band.w)
    for (action, figure), card in zip(ACTIONS.items(), band.grid(len(ACTIONS)), strict=True):
        canvas.box(card, theme.PAPER, 20)
        canvas.figure(figure, card.cx, card.y + 60)
        name = words(f"picture-guide-{action}")
        canvas.text(name, card.cx, card.y + 140, 52, theme.RED, "centre", card.w - 20)
        text = Rect(card.x + 10, card.y + 172, card.w - 20, 96)
        canvas.paragraph(words(f"picture-guide-{action}.text"), text, 40, theme.INK, 2)

    earn, end = band._replace(y=band.bottom + 14, h=292).grid(2, gap=14)
    for rect, topic in ((earn, "earn"), (end, "end")):
        canvas.box(rect, theme.PINE, 20)
        heading = words(f"picture-guide-{topic}")
        canvas.text(heading, rect.cx, rect.y + 42, 50, theme.GOLD, "centre", rect.w - 30)
        text = Rect(rect.x + 20, rect.bottom - 108, rect.w - 40, 96)
        canvas.paragraph(words(f"picture-guide-{topic}.text"), text, 40, theme.PAPER, 2)
    example_contract(canvas, earn.cx, earn.y + 130)
    _inn_row(canvas, Rect(end.x + 24, end.y + 96, end.w - 48, 68))
    return canvas.png()


def draw_road(canvas: Canvas, heading: str) -> None:
    canvas.backdrop("landscape")
    title, size = fitted(heading, 46, WIDTH - 100)
    width = width_of(title, size) + 60
    canvas.box(Rect((WIDTH - width) // 2, 7, width, 62), theme.NIGHT, 31)
    canvas.text(title, WIDTH // 2, 38, size, theme.PAPER, "centre")
    for merchant, place, lane in (
        ("camel", INN, 0),
        ("donkey", 3, 0),
        ("elephant", BAY, 1),
        ("alpaca", 4, 1),
    ):
        canvas.figure(Pawn(merchant, 100, 1 - 2 * lane), PLACE_X[place], LANE_Y[lane])


def example_contract(canvas: Canvas, middle: int, y: int, scale: int = 1) -> None:
    """Draw two tiles, an arrow, and the amber and coins that they bring."""

    def at(x: int, width: int) -> Rect:
        return Rect(middle + (x - 340) * scale, y - 41 * scale, width * scale, 82 * scale)

    for i, tile in enumerate(("honey2", "nuts2")):
        widgets.tile(canvas, tile, at(160 * i, 150))
    canvas.text("→", at(358, 0).x, y, 64 * scale, theme.PAPER, "centre")
    canvas.box(at(406, 274), theme.PAPER)
    for i, icon in enumerate((AMBER, "coin")):
        widgets.counter(canvas, icon, 3, at(428 + 128 * i, 0).x, y, 62 * scale, theme.INK)


def _inn_row(canvas: Canvas, rect: Rect) -> None:
    for tile, cell in zip(filter(None, INN_TILES), rect.grid(len(INN_TILES), gap=8), strict=True):
        widgets.tile(canvas, tile, cell)
