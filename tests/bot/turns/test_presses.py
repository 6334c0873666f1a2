"""Presses that come twice, late or after a restart."""

import pytest

from bot.tables.model.limits import DAY, MINUTE
from renderers.text.words import words_in

STALE = words_in("en")("refusal-stale")


async def test_a_doubled_action_has_one_effect(club):
    panel = await club.ola.press(await club.deal(), "Play")
    first, second = club.ola.press(panel, "Tax"), club.ola.press(panel, "Tax")
    await first
    assert await club.draft() == ["tax"]
    assert "One action left" in (await second).content
    assert panel.private
    await club.ola.press(panel, "Tax")
    assert await club.draft() == ["tax", "tax"]


async def test_a_doubled_start_deals_once_and_a_doubled_end_ends_one_turn(club):
    await club.ola.slash(club.channel, "game new")
    lobby = club.channel.last
    await club.ola.slash(club.channel, "game add-computer")
    club.ola.press(lobby, "Start")
    await club.ola.press(lobby, "Start")
    panel = await club.ola.slash(club.channel, "play")
    assert sum("The game begins" in message.content for message in club.channel.messages) == 1
    await club.ola.press(panel, "Tax")
    await club.ola.press(panel, "Tax")
    club.ola.press(panel, "End turn")
    await club.ola.press(panel, "End turn")
    assert club.sql("SELECT count(*) FROM turns") == [(2,)]


async def test_after_a_restart_the_open_panel_works_and_an_older_one_does_not(club):
    board = await club.deal()
    old = await club.ola.press(board, "Play")
    await club.idle_turn(club.ola)
    await club.idle_turn(club.jan)
    panel = await club.ola.press(await club.ola.press(board, "Play"), "Travel")
    await club.restart()
    await club.ola.press(panel, "Tax")
    await club.ola.press(old, "Tax")
    assert await club.draft() == ["travel", "tax"]
    assert STALE in old.content
    assert "End turn" in old.labels


async def test_undo_after_the_turn_has_ended_is_refused_with_the_reason(club):
    await club.deal()
    await club.idle_turn(club.ola)
    assert "public and final" in (await club.ola.slash(club.channel, "undo")).content
    assert (await club.game()).table.turns == 1


@pytest.mark.parametrize("pause", [20 * MINUTE, DAY])
async def test_a_long_pause_between_two_actions(club, pause):
    panel = await club.ola.press(await club.ola.press(await club.deal(), "Play"), "Travel")
    await club.wait(pause)
    await club.ola.press(panel, "Tax")
    await club.ola.press(panel, "End turn")
    assert (club.channel.last.pinged, len(club.channel.last.files)) == ((club.jan.id,), 1)
