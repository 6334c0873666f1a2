"""A snapshot gives back the very position that was stored."""

import json

from bot.tables.model.history import RECENT_TURNS, History, recent_history
from bot.tables.model.snapshots import read_snapshot, write_snapshot
from engine import play_turn, read_record, start
from tests.kit import DATA

TEXT = (DATA / "example-record.json").read_text("utf-8")
RECORD = read_record(TEXT)
WHOLE = History.from_deal(RECORD).after(RECORD.turns)


def test_every_position_of_a_game_with_both_variants_comes_back_whole():
    position = start(RECORD.deal)
    for turn in RECORD.turns:
        assert read_snapshot(write_snapshot(position), RECORD.deal) == position
        position = play_turn(position, turn)


def loaded(snapshot_turn, turns):
    stored = {n: json.dumps(list(map(str, t))) for n, t in enumerate(turns, snapshot_turn + 1)}
    snapshot = write_snapshot(WHOLE.position_after(snapshot_turn))
    return recent_history(TEXT, snapshot, json.dumps(stored))


def test_a_snapshot_and_the_turns_after_it_give_the_latest_steps_of_the_whole_game():
    for last in range(len(RECORD.turns) + 1):
        first = max(0, last - RECENT_TURNS)
        history = loaded(first, RECORD.turns[first:last])
        assert history.position == WHOLE.position_after(last)
        assert history.steps == WHOLE.steps[first:last]
