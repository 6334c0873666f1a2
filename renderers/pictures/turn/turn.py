"""All that one player needs for a turn, readable 300 pixels wide.

Its height depends only on what no action changes, so the buttons under it stay where they are.
"""

from typing import Final

from engine.model.privileges import hand_size
from renderers.drawing.canvas import Canvas, stacked
from renderers.drawing.theme import PHONE_WIDTH
from renderers.pictures.turn import contracts, markets, race, variants
from renderers.scene import Scene
from renderers.text.words import Words
from renderers.wants import own_seat

_MARGIN: Final = 10
_GAP: Final = 8


def draw_turn(scene: Scene, words: Words) -> bytes:
    return turn_canvas(scene, words).png()


def turn_canvas(scene: Scene, words: Words) -> Canvas:
    view = scene.view
    room_for = len(view.hand) if view.drafting else hand_size(own_seat(view).privilege)
    heights = (
        race.height(view),
        variants.height(scene),
        markets.HEIGHT,
        contracts.height(room_for),
        contracts.HOLDINGS_HEIGHT,
    )
    bands = stacked(_MARGIN, _MARGIN, PHONE_WIDTH - 2 * _MARGIN, heights, _GAP)
    track, extras, stalls, cards, holdings = bands
    canvas = Canvas(PHONE_WIDTH, holdings.bottom + _MARGIN)
    race.draw_race(canvas, scene, words, track)
    if extras.h:
        variants.draw_variants(canvas, scene, words, extras)
    if view.drafting:
        markets.draw_privileges(canvas, scene, words, stalls)
    else:
        markets.draw_markets(canvas, scene, words, stalls)
    contracts.draw_contracts(canvas, view, words, cards, room_for)
    contracts.draw_holdings(canvas, view, words, holdings)
    return canvas
