"""A hint can be played exactly as it is given, and the player keeps the last word."""

import pytest

from bot.tables.operations import turns
from engine import parse_action
from engine.computer import Hint
from tests.standin.places import Message

AWKWARD = {"steps": 3, "hand": "c22 c25 c51", "tiles": "honey1 honey3 wood2 cloth3 gem2 amber2"}
TURN = ["buy 0", "fulfil c25=cloth3+gem2"]


@pytest.fixture
async def hinted(club):
    """Ola's panel, with a hint for one of two ready cards, and not by the cheapest payment."""
    club.without_pictures()
    await club.deal(hints=True, pace=3600)
    await club.arrange(markets={3: "nuts1 storm storm storm"}, **AWKWARD)
    async with club.bot.runtime.tables.edit("game1") as change:
        turns.keep_hint(change, Hint(tuple(map(parse_action, TURN)), 0.5))
    return await club.ola.slash(club.channel, "hint")


async def test_play_it_loads_that_turn_with_its_payment_and_can_be_undone(club, hinted):
    panel = await club.ola.press(hinted, "Play it")
    assert await club.draft() == TURN
    assert ("Play it" in panel.labels, "End turn" in panel.labels) == (False, True)
    await club.ola.press(await club.ola.press(panel, "Undo"), "Undo")
    assert await club.draft() == []


async def test_it_outlives_a_restart_and_is_ended_only_by_its_player(club, hinted):
    await club.ola.slash(club.channel, "settings", auto_end=True)
    await club.restart()
    panel = await club.ola.press(hinted, "Play it")
    await club.wait(1500)
    assert (await club.game()).table.turns == 0
    await club.ola.press(panel, "End turn")
    assert list(map(str, (await club.game()).history.steps[0].actions)) == TURN


async def test_a_time_out_does_not_play_it_in_the_players_name(club, hinted):
    await club.ola.press(hinted, "Play it")
    await club.wait(2 * 3600 - 600)
    assert (await club.game()).table.played_by(0, 1).by_computer


async def test_asking_again_gives_the_same_hint_until_the_draft_changes(club, hinted):
    assert (await club.ola.slash(club.channel, "hint")).content == hinted.content
    await club.ola.slash(club.channel, "tax")
    await club.ola.slash(club.channel, "undo")
    assert (await club.game()).table.turn.hint is None


async def test_play_it_under_an_old_hint_or_from_a_rival_changes_nothing(club, hinted):
    assert (
        "⚠️"
        in (
            await club.jan.forge(Message(club.channel), hinted.control("Play it")["custom_id"])
        ).content
    )
    await club.ola.slash(club.channel, "tax")
    assert "⚠️" in (await club.ola.press(hinted, "Play it")).content
    assert await club.draft() == ["tax"]


async def test_a_real_hint_in_mid_turn_finishes_the_draft(club):
    await club.deal(hints=True)
    await club.ola.slash(club.channel, "travel")
    panel = await club.ola.slash(club.channel, "hint")
    assert "Chance of winning: about" in panel.content
    await club.ola.press(panel, "Play it")
    first, _ = await club.draft()
    assert first == "travel"


async def test_a_hint_that_pays_otherwise_than_the_green_button_says_why_and_where(club):
    await club.deal(hints=True)
    await club.arrange(steps=9, hand="c01 c02 c49", tiles="honey2 nuts2 amber2 amber2 gem2")
    async with club.bot.runtime.tables.edit("game1") as change:
        turn = "fulfil c01=honey2", "travel"
        turns.keep_hint(change, Hint(tuple(map(parse_action, turn)), 0.5))
    panel = await club.ola.slash(club.channel, "hint")
    assert "so use “Pay…”." in panel.content
    assert "Pay…" in panel.labels
