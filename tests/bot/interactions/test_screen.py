from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tables.model.environment import Randomness
from bot.ui.routes.turns import PLAY
from bot.ui.screens.screen import length, split_from_the_end


@settings(derandomize=True, database=None)
@given(st.lists(st.text("a🪙", min_size=1, max_size=20), max_size=30))
def test_a_long_message_keeps_every_line_and_its_ping_in_the_last_part(story):
    text = "\n".join([*story, "your turn, <@1>", "footer"])
    pages = split_from_the_end(text, 50)
    assert "\n".join(pages) == text
    assert "<@1>" in pages[-1]
    assert max(map(length, pages)) <= 50


def test_real_game_ids_differ_and_fit_a_button():
    assert len({PLAY(Randomness().game_id()) for _ in range(100)}) == 100
