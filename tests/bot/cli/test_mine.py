import gzip

import pytest

from engine.puzzles import mining
from engine.puzzles.file import PuzzleFile
from tests.bot.cli.test_computers import trakty


def read(file):
    return list(PuzzleFile(gzip.decompress(file.read_bytes()).decode()))


def test_it_goes_on_after_an_interruption_to_the_same_week(tmp_path, monkeypatch):
    # With so few puzzles the usual shares would wait for the rarest themes.
    monkeypatch.setattr(mining, "SHARES", dict.fromkeys(mining.SHARES, 1))
    monkeypatch.setattr(mining, "_WORK", 8000)
    monkeypatch.setattr(mining, "_LEAST_STATIC_MARGIN", 0.11)
    whole, parted = tmp_path / "whole.gz", tmp_path / "parted.gz"
    assert trakty("mine", whole, "--weeks", 1).exit_code == 0
    header, *lines = gzip.decompress(whole.read_bytes()).splitlines(keepends=True)
    earliest = sorted(range(7), key=lambda index: read(whole)[index].game)[:5]
    parted.write_bytes(gzip.compress(b"".join([header, *(lines[index] for index in earliest)])))
    assert trakty("mine", parted, "--weeks", 1).exit_code == 0
    assert parted.read_bytes() == whole.read_bytes()
    assert {len(puzzle.position.seats) for puzzle in read(whole)} == {2, 3, 4, 5, 6}


@pytest.mark.parametrize("content", [b"", b"notes", gzip.compress(b"[]\n{}\n", mtime=0)])
def test_it_leaves_a_file_alone_that_it_cannot_go_on_from(content, tmp_path):
    (out := tmp_path / "out").write_bytes(content)
    result = trakty("mine", out)
    assert (result.exit_code, out.read_bytes()) == (1, content)
    assert "does not hold puzzles" in result.stderr
