"""The puzzles that follow the day's."""

import json

from bot.puzzles.practice import next_place
from bot.storage.models.people import Person
from engine.puzzles.file import practice_puzzles
from tests.bot.people.scenes import dump, erase
from tests.bot.puzzles.solving import attempt, draft


async def another(person, answer, *, right):
    panel = await person.press(answer, "Another puzzle")
    place = int(panel.control("Board")["custom_id"].split(":")[1])
    puzzle = practice_puzzles()[place]
    await draft(person, panel, puzzle.position, puzzle.answers[0] if right else puzzle.tempting)
    end = panel.control("End turn")["custom_id"]
    return place, end, await person.forge(panel, end)


async def test_they_get_harder_after_a_success_never_repeat_and_leave_the_streak_alone(club):
    answer, places = await attempt(club, club.ola), []
    daily = club.sql("SELECT * FROM puzzle_attempts")
    for right in (True, True, False, True):
        place, _, answer = await another(club.ola, answer, right=right)
        assert ("Solved" in answer.content, "💡" in answer.content) == (right, True)
        places.append(place)
    assert places == [0, 8, 16, 12]
    assert "That makes 3." in answer.content
    assert club.sql("SELECT * FROM puzzle_attempts") == daily


async def test_only_a_first_try_counts_and_it_is_exported_and_erased(club):
    _, end, answer = await another(club.ola, await attempt(club, club.ola), right=False)
    assert "first try" in (await club.ola.forge(answer, end)).content
    privacy = await club.ola.slash(club.channel, "privacy")
    data = json.loads((await club.ola.press(privacy, "Download")).files[0][1])
    assert (data["settings"]["practice_missed"], data["settings"]["practice_solved"]) == ([0], [])
    await erase(club, club.ola)
    assert str(club.ola.id) not in dump(club)


async def test_a_typed_action_goes_to_the_practice_puzzle(club):
    await club.deal()
    await club.ola.press(await attempt(club, club.ola), "Another puzzle")
    assert "Practice puzzle" in (await club.ola.slash(club.channel, "tax")).content
    assert await club.draft() == []


def test_every_puzzle_comes_once_and_then_none():
    person = Person()
    while (place := next_place(person)) is not None:
        (person.practice_solved if place % 3 else person.practice_missed).append(place)
    tried = sorted(person.practice_solved + person.practice_missed)
    assert tried == list(range(len(practice_puzzles())))
