import json
import re
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.cli import build_app
from engine import Record, parse_action, read_record, write_record
from tests.kit import DATA, dealt


def review(*arguments):
    result = CliRunner().invoke(build_app(["review"]), ["review", *map(str, arguments)])
    return result.exit_code, result.stdout


@pytest.fixture
def first_turns(tmp_path):
    record = read_record((DATA / "example-record.json").read_bytes())

    def saved(count):
        (tmp_path / str(count)).write_text(
            write_record(replace(record, turns=record.turns[:count]))
        )
        return tmp_path / str(count)

    return saved


def test_each_file_gets_its_line_and_a_seed_fixes_each_turn(first_turns, tmp_path):
    files = first_turns(6), tmp_path / "missing", first_turns(4), first_turns(0)
    status, output = review(*files, "--json", "--seed", -7)
    longer, missing, shorter, empty = map(json.loads, output.splitlines())
    assert (status, missing["turn"], empty) == (1, None, {"turns": []})
    assert shorter == {"turns": longer["turns"][:4]}
    assert [turn["turn"] for turn in longer["turns"]] == [1, 2, 3, 4, 5, 6]
    pick = longer["turns"][0]
    assert list(pick) == ["turn", "seat", "chance", "best", "loss", "amber_loss", "label"]
    assert pick["best"][0].startswith("pick ")


def test_people_are_told_the_costliest_turns_in_words(tmp_path, first_turns):
    waste = [parse_action(f"discard {card.id}") for card in dealt().deck[:2]]
    (tmp_path / "poor").write_text(write_record(Record(dealt(), (tuple(waste),))))
    status, output = review(tmp_path / "poor", first_turns(0), "--seed", 1)
    assert status == 0
    for part in ("Turn 1 (round 1).", "Played  Discard", "Better  Travel", "no turns of their own"):
        assert part in output


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ola", "Jan\x1b[31m"], ["  Ola: ", "  Jan\\x1b[31m: "]),
        (["Ola", "Ola"], ["  Ola 1: ", "  Ola 2: "]),
        (["Ola"], ["  Player 1: ", "  Player 2: "]),
        ({"Ola": 7}, ["  Player 1: ", "  Player 2: "]),
    ],
)
def test_players_are_named_and_every_run_is_the_same(tmp_path, names, shown):
    idle = (parse_action("tax"),) * 2
    (tmp_path / "game").write_text(write_record(Record(dealt(), (idle,)), names=names))
    status, output = review(tmp_path / "game")
    assert all(name in output for name in shown)
    assert (status, output) == (0, review(tmp_path / "game")[1])


def test_turns_that_a_computer_played_for_someone_are_not_theirs(tmp_path):
    waste = tuple(parse_action(f"discard {card.id}") for card in dealt().deck[:2])
    (tmp_path / "game").write_text(write_record(Record(dealt(), (waste,)), substituted_turns=[1]))
    _, output = review(tmp_path / "game")
    assert (output.count("no turns of their own"), "Played" in output) == (2, False)


def test_an_export_that_does_not_say_who_played_which_turn_blames_nobody(tmp_path):
    export = json.loads((DATA / "reviews" / "leaver.json").read_text())
    (tmp_path / "game").write_text(json.dumps(export | {"turns": export["turns"][:2]}))
    _, output = review(tmp_path / "game")
    assert "Seat 0: a computer merchant played some of this seat's turns" in output
    assert output.count("(accuracy") == 1


@pytest.mark.slow
async def test_the_command_line_and_the_bot_agree_on_a_seat_that_a_computer_finished(
    club, tmp_path
):
    await club.deal()
    for _ in range(3):
        await club.idle_turn(club.ola)
        await club.idle_turn(club.jan)
    await club.ola.slash(club.channel, "away", until="20 March", meanwhile="computer")
    await club.play_out()
    chart = await club.ola.forge(await club.ola.slash(club.channel, "review"), "chart:game1")
    export = await club.ola.slash(club.channel, "game export")
    (tmp_path / "game").write_bytes(export.files[0][1])
    _, output = review(tmp_path / "game")
    marks = re.compile(r"accuracy \d+%\), [a-z ]+ \(.?\d+\)")
    assert marks.findall(output) == marks.findall(chart.files[0][2])
    assert marks.findall(output)[0].startswith("accuracy 0%")
