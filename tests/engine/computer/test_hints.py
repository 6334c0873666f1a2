import pytest

from engine import choose_turn
from engine.computer import hint
from tests.engine.computer.games import movers_view
from tests.kit import play, position, with_seat

pytestmark = pytest.mark.usefixtures("quick_search")


def test_a_hint_is_masters_turn_with_its_chance():
    behind = with_seat(position(steps=10), 1, steps=12, tiles="amber3 amber3 amber3 amber3")
    found = hint(movers_view(behind), 4)
    assert found.actions == choose_turn(movers_view(behind), "master", 4)
    assert found.chance < 0.2 < hint(movers_view(position()), 4).chance
    assert hint(movers_view(play(behind, "tax", "tax")), 0).actions == ()
