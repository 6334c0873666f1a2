"""Redraw docs/board.png from a seeded game between computer merchants.

Usage: python -m tools.draw_board
"""

from collections.abc import Iterator
from pathlib import Path

from engine.computer import choose_turn
from engine.formats.components import default_components
from engine.model.pieces import MERCHANTS
from engine.rules.deal import make_deal, start
from engine.rules.events import play_turn_with_events
from engine.rules.view import view_of
from renderers.pictures.board import draw_board
from renderers.scene import Player, Scene
from renderers.text.words import words_in

PICTURE = Path(__file__).parent.parent / "docs" / "board.png"
SEED = "forest"
ROUND = 5


def scenes(players: int, seed: str) -> Iterator[Scene]:
    """Yield what an onlooker sees after each turn of a game with both variants."""
    box = default_components()
    position = start(
        make_deal(box.tiles, box.contracts, players, seed, privileges=True, decrees=True)
    )
    seats = tuple(Player(merchant) for merchant in MERCHANTS[:players])
    turns = []
    while not position.over:
        actions = choose_turn(view_of(position, position.turn.seat), "normal", len(turns))
        position, turn = play_turn_with_events(position, actions)
        turns.append(turn)
        yield Scene(view_of(position), seats, tuple(turns[-2:]))


def kinds_of_event(scene: Scene) -> int:
    return len({type(event) for turn in scene.recent for event in turn.events})


def main() -> None:
    candidates = [each for each in scenes(6, SEED) if each.view.turn.round == ROUND]
    scene = max(candidates, key=kinds_of_event)
    PICTURE.write_bytes(draw_board(scene, words_in("en")))


if __name__ == "__main__":
    main()
