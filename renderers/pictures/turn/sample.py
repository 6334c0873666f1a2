"""A turn's picture for nobody. Drawing it loads the fonts and the art that real ones need."""

from engine.formats.components import default_components
from engine.model.pieces import MERCHANTS, MIN_PLAYERS
from engine.rules.deal import make_deal, start
from engine.rules.view import view_of
from renderers.pictures.turn.turn import draw_turn
from renderers.scene import Player, Scene
from renderers.text.words import DEFAULT_LANGUAGE, words_in


def draw_sample_turn() -> bytes:
    box = default_components()
    position = start(make_deal(box.tiles, box.contracts, MIN_PLAYERS, "sample"))
    players = tuple(map(Player, MERCHANTS[:MIN_PLAYERS]))
    return draw_turn(Scene(view_of(position, 0), players), words_in(DEFAULT_LANGUAGE))
