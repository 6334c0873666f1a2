"""A snapshot gives back the very position that was stored, and so does a replay that is reused."""

import json
from random import Random

from bot.tables.model.history import RECENT_TURNS, History, recent_history
from bot.tables.model.snapshots import read_snapshot, write_snapshot
from engine import parse_action, play_turn, read_record, start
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


def test_a_load_is_the_same_whichever_came_before_it():
    ends = list(range(len(RECORD.turns) + 1))
    for last in [*ends, *reversed(ends), *Random(0).choices(ends, k=50)]:
        first = max(0, last - RECENT_TURNS)
        history = loaded(first, RECORD.turns[first:last])
        assert history.position == WHOLE.position_after(last)
        assert history.steps == WHOLE.steps[first:last]


def test_only_the_new_turn_is_replayed():
    before, after = loaded(10, RECORD.turns[10:20]), loaded(11, RECORD.turns[11:21])
    assert after.steps[-2] is before.steps[-1]


def test_a_turn_that_was_taken_back_and_played_otherwise_is_read_anew():
    other = (parse_action("tax"),) * 2
    assert other != RECORD.turns[19]
    loaded(10, RECORD.turns[10:20])
    history = loaded(10, [*RECORD.turns[10:19], other])
    assert history.position == play_turn(WHOLE.position_after(19), other)


def test_the_same_turns_after_another_snapshot_are_read_anew():
    stored = json.dumps({11: json.dumps(["tax", "tax"])})
    for turn in (10, 14):
        position = WHOLE.position_after(turn)
        assert recent_history(TEXT, write_snapshot(position), stored).steps[0].before == position
