from io import BytesIO

import pytest
from PIL import Image, ImageChops

from engine import start, view_of
from engine.review.model import Verdict
from renderers.pictures.review.chart import Chart, draw_chart
from renderers.pictures.review.judged_turn import draw_judged_turn
from renderers.pictures.review.replay import MOST_FRAMES, draw_replay, frames_of
from renderers.text.review import Marks, deeds_text, marks_text
from renderers.text.words import languages, words_in
from tests import kit
from tests.renderers.scenes import AWKWARD_NAMES, random_game, scene_of


def opened(data):
    return Image.open(BytesIO(data))


@pytest.mark.parametrize("turns", [1, 39, 119, 120, 50_000])
def test_a_replay_has_both_ends_and_a_bounded_number_of_frames(turns):
    frames = frames_of(turns)
    assert (frames[0], frames[-1], frames) == (0, turns, sorted(set(frames)))
    assert len(frames) == min(turns + 1, MOST_FRAMES)


def test_the_longest_replay_is_small_and_ends_on_the_final_position():
    positions, words = [position for position, _ in random_game(6, True)], words_in("pl")
    views = [view_of(positions[turn]) for turn in frames_of(len(positions) - 1)]
    players = scene_of(positions[0], names=AWKWARD_NAMES).players
    data = draw_replay(views, players, words)
    whole, ending = opened(data), opened(draw_replay([*views[-3:]], players, words))
    assert (whole.n_frames, len(data) < 2 * 2**20) == (MOST_FRAMES, True)
    for gif in (whole, ending):
        gif.seek(gif.n_frames - 1)
    markets = (0, 0, whole.width, 460)
    shown, expected = (gif.convert("RGB").crop(markets) for gif in (whole, ending))
    assert ImageChops.difference(shown, expected).getbbox() is None


@pytest.mark.parametrize(("players", "turns"), [(2, 1), (6, 3000)])
def test_a_chart_holds_any_game(players, turns):
    seats = scene_of(start(kit.dealt(players)), names=AWKWARD_NAMES).players
    marks = [Marks(player, n / 5 if n else None, n - 2.5) for n, player in enumerate(seats)]
    chances = [
        [float(seat == n // 7 % players) for seat in range(players)] for n in range(turns + 1)
    ]
    chart = Chart(chances, [n // players for n in range(turns)], [turns], marks)
    assert opened(draw_chart(chart, words_in("pl"))).height < 1200


@pytest.mark.parametrize("language", languages())
def test_every_kind_of_action_is_worded_and_drawn(language):
    deal = kit.dealt(6, privileges=True, decrees=True)
    words, before, drawn = words_in(language), start(deal), set()
    for actions, after in kit.random_turns(deal, 6):
        scene, turn = scene_of(before, before.turn.seat), before.turn
        assert deeds_text(scene, words, actions)
        if not drawn >= (kinds := set(map(type, actions))):
            verdict = Verdict(turn.number, turn.seat, 0.2, actions, 0.3, 0, "blunder")
            assert opened(draw_judged_turn(scene, words, actions, verdict)).width == 900
            drawn |= kinds
        before = after
    assert len(drawn) >= 6


@pytest.mark.parametrize("players", [2, 6])
def test_a_turning_point_is_nearest_to_its_own_rounds_label(players):
    rounds = [1 + turn // players for turn in range(12 * players)]
    chart = Chart([], rounds, [], [])
    for turn, number in enumerate(rounds, 1):
        nearest = min(set(rounds), key=lambda n: abs(chart.x_of_round(n) - chart.x_of_turn(turn)))
        assert nearest == number


def test_a_figure_always_has_the_same_word():
    player, words = scene_of(kit.position()).players[0], words_in("en")
    told = {marks_text(words, Marks(player, n / 1000, (n - 500) / 1000)) for n in range(1000)}
    parts = {part for text in told for part in text.split(", ")}
    assert len(parts) == len({part.partition("(")[2] for part in parts})


@pytest.mark.parametrize("tiles", [1, 400, 4000])
def test_a_long_score_stays_inside_its_row_of_the_replay(tiles):
    def right_edge(count):
        shown = kit.position(tiles="amber3 " * count)
        frame = opened(draw_replay([view_of(shown)], scene_of(shown).players, words_in("en")))
        return frame.convert("RGB").crop((frame.width - 14, 0, frame.width, frame.height))

    assert ImageChops.difference(right_edge(tiles), right_edge(0)).getbbox() is None
