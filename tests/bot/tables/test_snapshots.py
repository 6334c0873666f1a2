"""A snapshot gives back the very position that was stored."""

from bot.tables.model.snapshots import read_snapshot, write_snapshot
from engine import play_turn, read_record, start
from tests.kit import DATA


def test_every_position_of_a_game_with_both_variants_comes_back_whole():
    record = read_record((DATA / "example-record.json").read_bytes())
    position = start(record.deal)
    for turn in record.turns:
        assert read_snapshot(write_snapshot(position), record.deal) == position
        position = play_turn(position, turn)
