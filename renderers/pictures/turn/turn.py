"""All that one player needs for a turn, readable 300 pixels wide.

Its height depends only on what no action changes, so the buttons under it stay where they are.
"""

from typing import Final

from engine.model.privileges import hand_size
from renderers.drawing.canvas import Canvas, stacked
from renderers.pictures.board_panels import DECREES_HEIGHT, draw_decrees
from renderers.pictures.changes import Changes
from renderers.pictures.turn import contracts, markets, race
from renderers.scene import Scene
from renderers.text.results_text import has_decrees
from renderers.text.words import Words
from renderers.wants import own_seat

WIDTH: Final = 900
_MARGIN: Final = 10
_GAP: Final = 8
_DECREE_ROWS: Final = 2


def draw_turn(scene: Scene, words: Words) -> bytes:
    return turn_canvas(scene, words).png()


def turn_canvas(scene: Scene, words: Words) -> Canvas:
    view, changes = scene.view, Changes(scene.recent)
    room_for = len(view.hand) if view.drafting else hand_size(own_seat(view).privilege)
    heights = (
        race.height(view),
        _DECREE_ROWS * DECREES_HEIGHT if has_decrees(view) else 0,
        markets.HEIGHT,
        contracts.height(room_for),
        contracts.HOLDINGS_HEIGHT,
    )
    bands = stacked(_MARGIN, _MARGIN, WIDTH - 2 * _MARGIN, heights, _GAP)
    track, decrees, stalls, cards, holdings = bands
    canvas = Canvas(WIDTH, holdings.bottom + _MARGIN)
    race.draw_race(canvas, scene, words, track, changes)
    if decrees.h:
        draw_decrees(canvas, scene, words, decrees, changes, _DECREE_ROWS)
    if view.drafting:
        markets.draw_privileges(canvas, scene, words, stalls)
    else:
        markets.draw_markets(canvas, scene, words, stalls, changes)
    contracts.draw_contracts(canvas, view, words, cards, room_for)
    contracts.draw_holdings(canvas, view, words, holdings)
    return canvas
