import asyncio
import json
import re
from datetime import UTC, datetime

import pytest

from bot.cli.erase import erase as erase_as_host
from bot.puzzles.days import day_at, level_of, puzzle_of
from bot.runtime import Config
from bot.tables.model.limits import DAY, HOUR
from engine import default_components
from engine.model.actions import Fulfil
from engine.puzzles.file import shipped_puzzles
from engine.puzzles.themes import SHARES
from engine.puzzles.turns import after
from renderers.text.words import languages, words_in
from tests.bot.people.scenes import dump, erase
from tests.bot.puzzles.solving import attempt, draft, payment_keys, todays

FIRST = day_at(int(datetime(2026, 12, 28, tzinfo=UTC).timestamp()))


async def go_to(club, theme, fits=bool):
    coming = (puzzle_of(day_at(int(club.clock.time)) + n) for n in range(400))
    days = next(n for n, each in enumerate(coming) if each.theme == theme and fits(each))
    await club.restart(after=days * DAY)


def streak(message):
    return int(re.search(r"Streak: (\d+)", message.content)[1])


def test_monday_is_the_easiest_and_the_weeks_come_round_again():
    puzzles = shipped_puzzles()
    for index in (0, 6, len(puzzles) - 1):
        for lap in (-1, 0, 1):
            day = FIRST + index + lap * len(puzzles)
            assert (puzzle_of(day), level_of(day)) == (puzzles[index], index % 7 + 1)


def test_the_pay_menus_reach_the_payment_of_every_answer():
    paid = [
        payment_keys(action, after(puzzle.position, turn[:index]).seats[puzzle.view.seat])
        for puzzle in shipped_puzzles()
        for turn in puzzle.answers
        for index, action in enumerate(turn)
        if isinstance(action, Fulfil)
    ]
    assert sum(len(keys) > 1 for keys in paid) >= 20


@pytest.mark.parametrize("theme", SHARES)
async def test_each_theme_is_solved_or_missed_by_the_panels_buttons(club, theme):
    await go_to(club, theme)
    club.jan.locale = "pl"
    solved = await attempt(club, club.ola)
    missed = await attempt(club, club.jan, right=False, place=club.jan.dm)
    assert re.match(r"✅.*1 day\n\*\*Yours:.*\n\*\*Tempting.*\n💡 ", solved.content)
    assert re.match(r"❌.*\n\*\*Najlepsza:.*\n\*\*Twoja:.*\n💡 ", missed.content)
    assert (len(solved.files), len(missed.files)) == (1, 1)
    assert (club.channel.messages, club.ola.dm.messages, club.jan.dm.messages) == ([], [], [])
    assert club.sql("SELECT id FROM games UNION SELECT game_id FROM results") == []


async def test_everyone_gets_the_same_position_whatever_the_box_and_with_no_hint(club):
    first = await club.ola.press(await club.ola.slash(club.channel, "help"), "Daily puzzle")
    box = default_components()
    club.settings["components"] = box._replace(contracts=box.contracts[20:])
    await club.restart(after=11 * HOUR)
    second = await club.jan.slash(club.jan.dm, "puzzle")
    assert (first.content, first.controls) == (second.content, second.controls)
    assert first.files[0][1] == second.files[0][1]
    assert not any("hint" in control["custom_id"] for control in first.controls)


async def test_the_board_in_a_picture_or_in_words_leads_back_to_the_turn_so_far(club):
    ola = club.ola
    panel = await ola.press(await ola.slash(club.channel, "puzzle"), "Tax")
    before = panel.content, panel.controls
    assert (await ola.press(panel, "Board")).files[0][0].startswith("board")
    assert "North Bay: " in (await ola.press(panel, words_in("en")("ui-as-text"))).content
    await ola.press(panel, "Back")
    assert (panel.content, panel.controls) == before
    assert "choose 2 actions" in (await ola.press(panel, "Undo")).content


@pytest.mark.parametrize("language", languages())
async def test_it_works_as_text(club, language):
    await go_to(club, "purchase")
    ewa, words = club.discord.add_user("Ewa", locale=language), words_in(language)
    await ewa.slash(ewa.dm, "settings", text_panel=True)
    answer = await attempt(club, ewa)
    assert (answer.files, "✅" in answer.content, "💡" in answer.content) == ([], True, True)
    assert (await ewa.press(answer, words("ui-look-board"))).files == []


async def test_only_the_first_attempt_counts_even_through_a_restart(club):
    ola, puzzle = club.ola, todays(club)
    spare = await ola.slash(club.channel, "puzzle")
    await draft(ola, spare, puzzle.position, puzzle.answers[0])
    await attempt(club, ola, right=False)
    await club.restart()
    again = await ola.press(spare, "End turn")
    assert again.content.startswith("❌")
    assert "Only this first try counts" in again.content
    assert (await ola.slash(ola.dm, "puzzle")).content.startswith("❌")


async def test_of_two_turns_ended_at_once_one_counts_and_both_say_which(club):
    ola, puzzle, panels = club.ola, todays(club), []
    for turn in (puzzle.answers[0], puzzle.tempting):
        panel = await ola.slash(club.channel, "puzzle")
        panels.append(await draft(ola, panel, puzzle.position, turn))
    await asyncio.gather(*(ola.press(panel, "End turn") for panel in panels))
    ((solved,),) = club.sql("SELECT solved FROM puzzle_attempts")
    assert {panel.content[0] for panel in panels} == {"✅" if solved else "❌"}
    assert sum("Only this first try counts" in panel.content for panel in panels) == 1


async def test_a_streak_grows_by_the_day_and_ends_with_a_miss_or_a_gap(club):
    club.without_pictures()
    streaks = []
    for gap, right in (0, True), (1, True), (1, False), (1, True), (1, True), (2, True):
        await club.wait(gap * DAY)
        answer = await attempt(club, club.ola, right=right)
        streaks.append(streak(answer) if right else re.search("❌.*", answer.content)[0])
    assert streaks == [1, 2, "❌ **Not this time.** Your streak was 2.", 1, 2, 1]


async def test_a_streak_stands_until_a_whole_day_has_passed_without_a_try(club):
    ola, streaks = club.ola, []
    await attempt(club, ola)
    for _ in ("tomorrow", "the day after"):
        await club.wait(DAY)
        data = await ola.press(await ola.slash(ola.dm, "privacy"), "Download")
        streaks.append(json.loads(data.files[0][1])["puzzles"]["streak"])
    assert streaks == [1, 0]


@pytest.mark.parametrize(("minutes", "counts"), [(59, True), (61, False)])
async def test_a_panel_left_open_counts_for_an_hour_after_midnight(club, minutes, counts):
    ola, puzzle = club.ola, todays(club)
    panel = await draft(ola, await ola.slash(ola.dm, "puzzle"), puzzle.position, puzzle.answers[0])
    await club.wait(12 * HOUR + minutes * 60)
    await ola.press(panel, "End turn")
    assert ("Solved" in panel.content, "A new day" in panel.content) == (counts, not counts)
    assert ("Daily puzzle" in panel.labels) == counts
    assert streak(await attempt(club, ola)) == 1 + counts


async def test_a_date_that_jumps_ahead_and_back_spoils_no_streak(club):
    await attempt(club, club.ola)
    await club.restart(after=400 * DAY)
    await attempt(club, club.ola, right=False)
    await club.restart(after=-399 * DAY)
    assert streak(await attempt(club, club.ola)) == 2


async def test_a_forged_button_shows_no_other_day_and_counts_no_half_turn(club):
    ola, today = club.ola, day_at(int(club.clock.time))
    panel = await ola.slash(club.channel, "puzzle")
    controls = panel.controls
    for day in (today + 1, 999_999):
        for custom_id in (f"puzzle:{day}:", f"puzzle-board:{day}:", f"puzzle-do:{day}:tax,tax:end"):
            assert (await ola.forge(panel, custom_id)).controls == controls
    for keys in ("", "tax", "tax,tax,tax", "discard,tax", "buy-9,tax"):
        assert "⚠️" in (await ola.forge(panel, f"puzzle-do:{today}:{keys}:end")).content
    assert "no result" in (await ola.forge(panel, f"puzzle-share:{today}")).content
    assert club.sql("SELECT * FROM puzzle_attempts") == []


async def test_a_stored_turn_that_no_longer_fits_leaves_the_verdict_and_the_answer(club):
    await attempt(club, club.ola)
    club.sql("UPDATE puzzle_attempts SET turn = 'buy 9'")
    assert re.match(r"✅.*\n\*\*Best:", (await club.ola.slash(club.channel, "puzzle")).content)


async def test_attempts_and_the_streak_are_listed_exported_and_erased(club):
    ola, answer = club.ola, todays(club).answers[0]
    for person in (ola, club.jan):
        await attempt(club, person)
    privacy = await ola.slash(ola.dm, "privacy")
    assert "streak" in privacy.content
    data = json.loads((await ola.press(privacy, "Download")).files[0][1])["puzzles"]
    (kept,) = data["attempts"]
    assert (data["streak"], kept["date"], kept["solved"]) == (1, "2027-03-10", True)
    assert [action.split()[0] for action in kept["turn"]] == [str(a).split()[0] for a in answer]
    await erase(club, ola)
    assert (str(ola.id) in dump(club), str(club.jan.id) in dump(club)) == (False, True)


async def test_the_host_can_erase_someone_who_has_only_solved_puzzles(club):
    await attempt(club, club.ola)
    await club.stop()
    assert await erase_as_host(Config(club.database), club.ola.id)
    await club.start()
    assert str(club.ola.id) not in dump(club)


async def test_a_restore_brings_back_the_streak_and_the_attempt(club):
    await attempt(club, club.ola)
    backup = club.back_up()
    club.sql("DELETE FROM puzzle_attempts")
    await club.restore(backup)
    assert streak(await club.ola.slash(club.channel, "puzzle")) == 1
    await club.wait(DAY)
    assert streak(await attempt(club, club.ola)) == 2
