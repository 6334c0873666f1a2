"""Trying a costly turn again, and playing on from any turn."""

import json

import pytest

from engine import read_record
from tests.bot.home.test_solo import idle_turn, load
from tests.bot.people.scenes import erase
from tests.bot.reviews.conftest import RELEASE
from tests.standin.places import Message
from tests.typing_turns import command_for

RECORD = read_record((RELEASE / "record.json").read_bytes())


@pytest.fixture
async def retry(judged):
    """Two presses from the results. The stored review calls two Taxes the best turn."""
    results = await judged.ola.slash(judged.channel, "board")
    return await judged.ola.press(await judged.ola.press(results, "Review"), "Try again")


async def test_the_best_turn_passes_and_the_next_costly_turn_follows(club, judged, retry):
    before = club.sql("SELECT * FROM games"), club.sql("SELECT * FROM results")
    assert "Second try · Round 4" in retry.content
    page = await idle_turn(judged.ola, retry)
    assert ("Well played" in page.content, "Chance of winning: 65%" in page.content) == (True, True)
    assert "second costliest" in (await judged.ola.press(page, "Next: Round 3")).content
    assert (club.sql("SELECT * FROM games"), club.sql("SELECT * FROM results")) == before


async def test_the_same_turn_typed_again_misses_with_the_same_figures_and_a_reason(judged, retry):
    for command, options in map(command_for, RECORD.turns[6]):
        await judged.ola.slash(judged.channel, command, **options)
    page = await judged.ola.slash(judged.channel, "end")
    assert page.content.startswith(
        "**Not yet.**\n❌ Big mistake: a better turn gave 65% to win, not 40%."
    )
    assert ("💡" in page.content, "Try again" in page.labels) == (True, True)


async def test_a_typed_action_under_a_second_try_never_reaches_the_running_game(club, judged):
    await judged.ola.forge(Message(judged.running), "retry:game1-7:")
    before = club.sql("SELECT state FROM games WHERE id = 'game2'")
    assert "Second try" in (await judged.ola.slash(judged.running, "tax")).content
    assert "no hints" in (await judged.ola.slash(judged.running, "hint")).content
    assert club.sql("SELECT state FROM games WHERE id = 'game2'") == before


async def test_a_second_try_has_its_board_and_a_turn_that_never_was_is_refused(judged, retry):
    board = await judged.ola.press(retry, "Board")
    assert "Second try" in (await judged.ola.press(board, "Back")).content
    for custom_id in ("retry:game1-40:", "play-on-from:game1:40", "play-on-from:game1:0"):
        assert "⚠️" in (await judged.ola.forge(Message(judged.channel), custom_id)).content


async def played_on(club, person, channel, turn):
    page = await person.forge(Message(channel), f"step:game1:{turn}")
    panel = await person.press(page, "Play on from here")
    ((game_id,),) = club.sql("SELECT id FROM games WHERE guild_id = 0")
    return panel, game_id


@pytest.mark.parametrize("turn", [1, 8, 39])
async def test_playing_on_starts_from_that_very_position_in_that_seat(club, judged, turn):
    club.bot.runtime.tables.randomness.game_id = lambda: "copy"
    panel, game_id = await played_on(club, judged.ewa, judged.channel, turn)
    await club.restart()
    source = await club.bot.runtime.tables.load("game1", full_history=True)
    copy = await load(club, game_id)
    assert copy.history.position == source.history.position_after(turn - 1)
    assert (copy.waits_for, copy.table.members) == (judged.ewa.id, {judged.ewa.id})
    assert ("Hint" in panel.labels, "Take back" in panel.labels) == (True, False)


async def test_a_game_played_on_counts_for_nothing_and_goes_with_its_players_data(club, judged):
    club.bot.runtime.tables.randomness.game_id = lambda: "copy"
    counted = [club.sql(f"SELECT * FROM {table}") for table in ("results", "tallies", "ratings")]
    await played_on(club, judged.ola, judged.channel, 39)
    for command, options in map(command_for, RECORD.turns[38]):
        await judged.ola.slash(judged.channel, command, **options)
    results = await judged.ola.slash(judged.channel, "end")
    assert "counts for nothing" in results.content
    assert [club.sql(f"SELECT * FROM {t}") for t in ("results", "tallies", "ratings")] == counted
    ((state,),) = club.sql("SELECT state FROM games WHERE id = 'copy'")
    assert "Jan" not in state
    exported = json.loads((await judged.ola.forge(results, "export:copy")).files[0][1])
    assert exported["substituted_turns"] == list(range(1, 39, 2))
    await erase(club, judged.ola)
    assert club.sql("SELECT 1 FROM games WHERE id = 'copy'") == []
