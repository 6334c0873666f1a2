import json
import os
import subprocess
import sys

from typer.testing import CliRunner

from bot.cli import build_app
from engine.formats.record import Record, write_record
from engine.rules.deal import commitment
from tests.kit import DATA, dealt

EXAMPLE = DATA / "example-record.json"
POSITION = (DATA / "example-position.json").read_text("utf-8")


def replay(*arguments):
    result = CliRunner().invoke(build_app(["replay"]), ["replay", *map(str, arguments)])
    return result.exit_code, result.stdout


def saved(path, text):
    path.write_text(text, "utf-8")
    return path


def test_the_example_gives_the_example_position():
    assert replay(EXAMPLE, "--json") == (0, POSITION)


def test_each_file_gets_its_line_whatever_is_wrong_with_the_others(tmp_path):
    text = EXAMPLE.read_text("utf-8").replace("swap 0 3", "swap 0 0", 1)
    files = tmp_path / "missing", tmp_path, saved(tmp_path / "illegal", text), "x" * 5000, EXAMPLE
    status, output = replay("--json", *files)
    missing, folder, illegal, too_long, good = map(json.loads, output.splitlines())
    assert (status, good) == (1, json.loads(POSITION))
    assert missing == {"error": "there is no such file", "turn": None}
    assert (folder["turn"], too_long["turn"]) == (None, None)
    assert illegal == {"error": '0 is named twice (in "swap 0 0, buy 0")', "turn": 7}
    assert "illegal: error in turn 7: 0 is named twice" in replay(files[2])[1]


def test_a_draft_starts_at_the_last_seat_and_a_seed_adds_no_key(tmp_path):
    record = Record(dealt(4, "abc", privileges=True), seed="abc")
    line = json.loads(replay(saved(tmp_path / "new", write_record(record)), "--json")[1])
    assert (line["to_move"], line["winners"], list(line)) == (3, [], list(json.loads(POSITION)))


def test_people_are_told_the_result_and_whether_the_shuffle_was_checked(tmp_path):
    output = replay(EXAMPLE)[1]
    for fact in "seat 1 wins", "steps 14, coins 0, amber 28", "c22 c25 c41", "not checked":
        assert fact in output
    honest = saved(tmp_path / "honest", write_record(Record(dealt(2, "abc"), seed="abc")))
    output = replay(honest)[1]
    for fact in "seat 0 is to move", "confirmed", commitment("abc"), "  the stand-in set":
        assert fact in output


def test_a_deal_that_the_seed_does_not_give_is_an_error(tmp_path):
    rigged = saved(tmp_path / "rigged", write_record(Record(dealt(2, "xyz"), seed="abc")))
    status, output = replay(rigged, "--json")
    assert (status, json.loads(output)["turn"]) == (1, None)
    assert "the seed does not give this deal" in output


def test_a_terminal_without_polish_letters_still_gets_its_answer(tmp_path):
    result = subprocess.run(
        [sys.executable, "-c", "from bot.cli import main; main()", "replay", "łąka\x1b", EXAMPLE],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert (result.returncode, result.stderr) == (1, b"")
    assert result.stdout.startswith(rb"\u0142\u0105ka\x1b: error: ")
    assert b"seat 1 wins" in result.stdout
