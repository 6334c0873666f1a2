import json
from collections import Counter

import pytest

from bot.lessons.course import LESSONS
from bot.tables.model.game import Draft
from engine import default_components, legal_actions
from engine.model.actions import END_TURN
from engine.model.pieces import INN_TILES, STORM
from engine.payment.payments import lack
from engine.rules.events import apply_all_with_events
from engine.rules.scoring import winners
from renderers.text.words import languages, words_in


def every_turn(position, actions=()):
    turn = Draft(actions, *apply_all_with_events(position, actions))
    if turn.can_end:
        yield turn
        return
    for action in legal_actions(turn.position):
        if action != END_TURN:
            yield from every_turn(position, (*actions, action))


def meets_goal(name, before, turn):
    """Reads the goal as the lesson words it."""
    (card,), own = before.seats[0].hand, turn.position.seats[0]
    if name == "inn":
        return turn.position.over and winners(turn.position) == (0,)
    if name == "contracts":
        return card in own.fulfilled
    return card in own.hand and not lack(card, own.tiles, None).missing


@pytest.mark.parametrize("name", LESSONS)
def test_only_its_answer_meets_its_goal(name):
    before = LESSONS[name].position
    passing = [turn.actions for turn in every_turn(before) if meets_goal(name, before, turn)]
    assert passing == [LESSONS[name].answer]


@pytest.mark.parametrize("name", LESSONS)
def test_its_position_could_be_laid_out_with_the_shipped_box(name):
    position, box = LESSONS[name].position, default_components()
    rows = [*position.markets, *(seat.tiles for seat in position.seats)]
    shown = Counter(tile for row in rows for tile in row if tile and tile != STORM)
    cards = [card for seat in position.seats for card in (*seat.hand, *seat.fulfilled)]
    assert shown - Counter([*box.tiles, *INN_TILES]) == Counter()
    assert Counter(cards) - Counter(box.contracts) == Counter()


def presses(words):
    travel, tax, fulfil = (words(f"ui-{key}") for key in ("travel", "tax", "fulfil"))
    return [
        [travel, "slot 1"],
        ["slot 2", fulfil],
        [tax, "slot 3"],
        [travel, "slot 1"],
        [fulfil, "slot 1"],
    ]


@pytest.mark.parametrize("language", languages())
async def test_five_lessons_lead_through_a_restart_into_a_game_against_easy(club, language):
    box = default_components()
    club.settings["components"] = box._replace(contracts=box.contracts[20:])
    words, ewa = words_in(language), club.discord.add_user("Ewa", locale=language)
    for number, labels in enumerate(presses(words), 1):
        if number in (1, 3):
            await club.restart()
            panel = await ewa.press(await ewa.slash(ewa.dm, "help"), words("ui-learn"))
        else:
            await ewa.press(panel, words("ui-next-lesson"))
        assert f"{number}/5" in panel.content
        assert len(panel.files) == 1
        for label in [*labels, words("ui-end-turn")]:
            assert words(f"lesson-{[*LESSONS][number - 1]}.how") in panel.content
            await ewa.press(panel, label)
        assert panel.content.startswith("✅")
    assert club.sql("SELECT id FROM games UNION SELECT game_id FROM results") == []
    await ewa.press(panel, words("ui-first-game"))
    game = await club.bot.runtime.tables.load("game1")
    assert [seat.computer for seat in game.table.seats] == [None, "easy"]


async def test_a_wrong_turn_gets_its_reason_and_another_try_and_undo_works(club):
    ola = club.ola
    panel = await ola.press(await ola.slash(club.channel, "help"), "Learn")
    first = panel.labels
    for label in ("Tax", "Undo", "Travel", "slot 0", "End turn"):
        await ola.press(panel, label)
    assert "You travel to the Black Mill. You buy 1 nut for free. That misses" in panel.content
    assert "Press **Travel** once, and then 🍯×2." in panel.content
    assert panel.labels == first
    assert club.sql("SELECT * FROM people") == []


async def test_undo_takes_back_only_the_last_action(club):
    ola = club.ola
    panel = await ola.press(await ola.slash(club.channel, "help"), "Learn")
    await ola.press(panel, "Travel")
    after_travel = panel.content, panel.labels
    for label in ("slot 0", "Undo"):
        await ola.press(panel, label)
    assert (panel.content, panel.labels) == after_travel
    for label in ("slot 1", "End turn"):
        await ola.press(panel, label)
    assert panel.content.startswith("✅")


async def test_a_forged_turn_passes_no_lesson(club):
    home = await club.ola.slash(club.channel, "help")
    for custom_id in (
        "travel::end",
        "travel:buy-1,tax:end",
        "travel:travel,buy-1,tax:end",
        "x::end",
    ):
        assert "⚠️" in (await club.ola.forge(home, f"lesson-do:{custom_id}")).content
    assert club.sql("SELECT * FROM people") == []


async def test_they_work_as_text_and_progress_is_personal_data(club):
    ola = club.ola
    await ola.slash(ola.dm, "settings", text_panel=True)
    panel = await ola.press(await ola.slash(ola.dm, "help"), "Learn")
    assert (panel.files, "2 honey" in panel.content) == ([], True)
    for label in ("Travel", "2 honey", "End turn"):
        await ola.press(panel, label)
    assert "Learn to play · 1/5" in (await ola.slash(ola.dm, "help")).labels
    data = await ola.press(await ola.slash(ola.dm, "privacy"), "Download")
    assert json.loads(data.files[0][1])["settings"]["lessons_done"] == ["travel"]
