"""The picture with which the bot greets a server."""

from functools import cache

from renderers.drawing.canvas import Canvas
from renderers.drawing.theme import LANDSCAPE_HEIGHT, WIDTH
from renderers.pictures.guide_picture import draw_road, example_contract
from renderers.text.words import Words


@cache
def draw_greeting(words: Words) -> bytes:
    """Draw the road and one contract, with no words but the game's name."""
    canvas = Canvas(WIDTH, LANDSCAPE_HEIGHT + 260)
    draw_road(canvas, words("ui-game-title"))
    example_contract(canvas, WIDTH // 2, LANDSCAPE_HEIGHT + 130, scale=2)
    return canvas.png()
