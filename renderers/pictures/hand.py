"""The hand picture: the contracts and holdings, just as a turn's picture has them."""

from renderers.drawing.canvas import Canvas, stacked
from renderers.drawing.theme import PHONE_WIDTH
from renderers.pictures.turn import contracts
from renderers.scene import Scene
from renderers.text.words import Words

_MARGIN = 10


def draw_hand(scene: Scene, words: Words) -> bytes:
    view = scene.view
    heights = contracts.height(len(view.hand)), contracts.HOLDINGS_HEIGHT
    cards, holdings = stacked(_MARGIN, _MARGIN, PHONE_WIDTH - 2 * _MARGIN, heights, _MARGIN)
    canvas = Canvas(PHONE_WIDTH, holdings.bottom + _MARGIN)
    contracts.draw_contracts(canvas, view, words, cards, len(view.hand))
    contracts.draw_holdings(canvas, view, words, holdings)
    return canvas.png()
