from itertools import pairwise

import pytest

from engine.model.actions import Buy, Swap, Tax
from engine.rules.events import play_turn_with_events
from engine.rules.scoring import score
from renderers.pictures.changes import Changes
from tests.kit import position
from tests.renderers.scenes import random_game


def test_gains_agree_with_the_engine_on_every_turn():
    for (before, _), (after, turn) in pairwise(random_game(6, True)):
        old, new = before.seats[turn.seat], after.seats[turn.seat]
        changed = Changes([turn]).seats[turn.seat]
        assert changed.coins == new.coins - old.coins
        assert changed.amber == score(new).amber - score(old).amber
        assert changed.steps == new.steps - old.steps


@pytest.mark.parametrize(
    ("bag", "turns", "new"),
    [
        ("gem1 gem2", [[Buy((1,)), Tax()]], [3]),
        ("gem1 gem2", [[Buy((1,)), Tax()], [Tax(), Tax()], [Buy((0,)), Tax()]], [2, 3]),
        ("gem1", [[Buy((0,)), Buy((1,))]], [2]),
        ("", [[Buy((0,)), Tax()]], []),
        ("gem1", [[Swap(1, 2), Buy((0,))]], [0, 1, 3]),
    ],
)
def test_marks_slide_with_their_tiles(bag, turns, new):
    now = position(markets={1: "honey1 nuts1 wood1 cloth1"}, steps=1, bag=bag, privilege="swap")
    played = []
    for actions in turns:
        now, turn = play_turn_with_events(now, actions)
        played.append(turn)
    assert [index for index in range(4) if Changes(played).is_new(1, index)] == new
