import json
from dataclasses import replace

import numpy as np
import pytest
from typer.testing import CliRunner

from bot.cli import build_app
from engine import LEVELS, Record, parse_action, play_turn, read_record, replay, write_record
from engine.computer.network import read_network, shipped_network, write_network
from engine.computer.tally import wilson
from engine.computer.training.course import fresh_network
from tests.kit import DATA, dealt, random_turns


@pytest.fixture
def midgame(tmp_path):
    record = read_record((DATA / "example-record.json").read_bytes())
    (tmp_path / "midgame").write_text(write_record(replace(record, turns=record.turns[:9])))
    return tmp_path / "midgame"


def trakty(*arguments):
    return CliRunner().invoke(build_app(arguments[:1]), list(map(str, arguments)))


@pytest.mark.parametrize("level", LEVELS)
def test_suggest_gives_a_legal_turn_wherever_the_file_stands_in_the_list(level, tmp_path, midgame):
    (tmp_path / "new").write_text(write_record(Record(dealt(privileges=True))))
    result = trakty("suggest", midgame, tmp_path / "new", midgame, "--level", level, "--seed", 3)
    first, pick, again = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, first) == (0, again)
    assert pick[0].startswith("pick ")
    position = replay(read_record(midgame.read_bytes()))
    assert play_turn(position, map(parse_action, first)).turn.number == position.turn.number + 1


def test_suggest_reports_a_finished_game_and_goes_on(tmp_path, midgame):
    turns = tuple(actions for actions, _ in random_turns(dealt(), 0))
    (tmp_path / "over").write_text(write_record(Record(dealt(), turns)))
    result = trakty("suggest", tmp_path / "over", midgame, "--level", "easy")
    over, turn = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, over["turn"], type(turn)) == (1, None, list)
    assert "over" in over["error"]


def test_simulate_rotates_seats_and_repeats_itself_on_any_number_of_cores():
    arguments = "simulate", "normal", "runner", "-n", 6, "--privileges", "--seed", 5
    one, two = (trakty(*arguments, "--json", "--workers", n).stdout for n in (1, 2))
    summary = json.loads(one)
    assert one == two
    assert sum(row["wins"] for row in summary["by_level"].values()) == 6
    assert all(row["wins"] > 0 for row in summary["by_seat"].values())
    assert sum(row["seats"] for row in summary["by_privilege"].values()) == 12
    assert "95% interval" in trakty(*arguments).stdout


@pytest.mark.parametrize(("levels", "cause"), [("hard", "2 to 6"), ("hard,genius", "genius")])
def test_simulate_names_what_is_wrong_with_its_levels(levels, cause):
    result = trakty("simulate", levels)
    assert (result.exit_code, cause in result.output) == (2, True)


def test_the_interval_is_wilsons():
    assert wilson(81, 263) == (0.2553, 0.3662)  # Newcombe 1998, table II.
    assert wilson(0, 20) == (0, 0.1611)


@pytest.mark.slow
def test_tune_learns_goes_on_from_its_file_and_repeats_itself_on_any_number_of_cores(tmp_path):
    out, again = tmp_path / "out", tmp_path / "again"
    for file, workers in (out, 1), (again, 2):
        assert trakty("tune", file, "--generations", 1, "--workers", workers).exit_code == 0
    first = read_network(out.read_bytes())
    assert all(map(np.array_equal, first, read_network(again.read_bytes())))
    assert not np.allclose(first.first, fresh_network(0).first, atol=1e-3)
    out.write_bytes(write_network(shipped_network()))
    trakty("tune", out, "--generations", 1, "--only", "variants", "--crowd", "--rate", 0.1)
    assert 0 < np.abs(read_network(out.read_bytes()).first - shipped_network().first).max() < 0.05


@pytest.mark.parametrize("content", [b"", b'{"always": {}}', b"PK\x03\x04 cut short"])
def test_tune_leaves_a_file_alone_that_it_cannot_go_on_from(content, tmp_path):
    (tmp_path / "out").write_bytes(content)
    result = trakty("tune", tmp_path / "out", "--only", "base")
    assert (result.exit_code, "does not hold weights" in result.output) == (1, True)
    assert (tmp_path / "out").read_bytes() == content
