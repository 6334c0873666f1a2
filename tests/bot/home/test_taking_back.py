"""Take back returns a solo game to its player's previous turn."""

import pytest

from tests.bot.home.test_solo import idle_turn, load, play_out, setup, start


async def take_back(person, panel):
    return await person.press(await person.press(panel, "Take back"), "Take back")


@pytest.mark.parametrize("rivals", [1, 5])
async def test_it_goes_back_turn_by_turn_to_the_first_and_the_game_plays_on(club, rivals):
    club.without_pictures()
    options = await setup(club.ola, club.channel)
    if rivals > 1:
        await club.ola.press(options, "One rival", f"rivals-{rivals}")
    panel, seen = await club.ola.press(options, "Start"), []
    assert "Take back" not in panel.labels
    for _ in range(4):
        seen.append(await load(club))
        panel = await idle_turn(club.ola, panel)
    await club.restart()
    for earlier in reversed(seen):
        panel = await take_back(club.ola, panel)
        game = await load(club)
        assert game.history.position == earlier.history.position
        assert [s.stints for s in game.table.seats] == [s.stints for s in earlier.table.seats]
    assert "Take back" not in panel.labels
    await idle_turn(club.ola, panel)
    assert club.sql("SELECT count(*) FROM turns") == [(rivals + 1,)]


async def test_it_asks_first_and_neither_a_second_press_nor_an_old_button_acts(club):
    panel = await start(club.ola, club.channel)
    first_tax = panel.control("Tax")["custom_id"]
    panel = await idle_turn(club.ola, await idle_turn(club.ola, panel))
    question = await club.ola.press(panel, "Take back")
    assert ("not count" in question.content, (await load(club)).table.turns) == (True, 4)
    yes = question.control("Take back")["custom_id"]
    for _ in range(2):
        panel = await club.ola.forge(question, yes)
        assert (await load(club)).table.turns == 2
    await take_back(club.ola, panel)
    await club.ola.forge(panel, first_tax)
    table = (await load(club)).table
    assert (table.turns, table.turn.draft) == (0, [])


async def test_a_win_after_a_take_back_earns_no_level(club):
    club.without_pictures()
    await take_back(club.ola, await idle_turn(club.ola, await start(club.ola, club.channel)))
    results = await play_out(club, club.ola, club.channel, "hard")
    assert "take-back does not count" in results.content
    assert club.sql("SELECT outcome, beaten FROM results") == [("won", "")]


async def test_a_game_in_a_channel_has_none_even_against_computers(club):
    await club.deal(club.ola, computers=["easy"])
    await club.idle_turn(club.ola)
    panel, table = await club.ola.slash(club.channel, "play"), (await club.game()).table
    assert "Take back" not in panel.labels
    await club.ola.forge(panel, f"rewind:{table.id}:{table.revision}")
    assert (await club.game()).table.turns == table.turns == 2


async def test_the_set_up_remembers_the_last_game_that_was_started(club):
    options = await setup(club.ola, club.channel)
    await club.ola.press(options, "Level", "level-hard")
    await club.ola.press(options, "One rival", "rivals-3")
    await club.ola.forge(options, options.control("Decrees")["custom_id"])
    await club.ola.press(options, "Start")
    await club.restart()
    await start(club.ola, club.ola.dm)
    table = (await load(club, "game2")).table
    assert [seat.computer for seat in table.seats].count("hard") == 3
    assert (await load(club, "game2")).history.dealt.deal.decrees


async def test_another_choice_in_the_same_message_deals_another_game(club):
    message = await start(club.ola, club.channel)
    for label in ("More…", "Menu", "Play a computer"):
        await club.ola.press(message, label)
    await club.ola.press(message, "One rival", "rivals-5")
    await club.ola.press(message, "Start")
    assert len((await load(club, "game2")).table.seats) == 6
