import asyncio

import pytest

from tests.standin.process import until


async def test_a_run_of_computer_turns_shares_one_message(club):
    await club.deal(club.ola, computers=["easy", "normal", "easy"])
    posted = len(club.channel.messages)
    await club.idle_turn(club.ola)
    own, run = club.channel.messages[posted:]
    assert (own.pinged, run.pinged) == ((), (club.ola.id,))
    assert run.content.count("(computer, ") == 3


async def test_one_person_plays_a_whole_game_with_both_variants(club):
    club.without_pictures()
    await club.deal(club.ola, computers=["easy", "normal"], privileges=True, decrees=True)
    await club.play_out_by_commands()
    assert "🏆" in club.channel.last.content
    stats = (await club.ola.slash(club.channel, "stats")).content
    assert "Among people: games 0" in stats
    assert "With computers: games 1" in stats


async def test_alone_a_player_gets_hints_which_change_nothing(club):
    board = await club.deal(club.ola, computers=["easy"])
    panel = await club.ola.press(await club.ola.press(board, "Play"), "Hint")
    assert "Hint:** Travel" in panel.content
    assert await club.draft() == []


async def start_thinking(club):
    await club.deal(club.ola, computers=["hard"])
    await club.ola.slash(club.channel, "tax")
    await club.ola.slash(club.channel, "tax")
    club.ola.slash(club.channel, "end")
    return await until(lambda: list(club.bot.runtime.search_workers.processes))


@pytest.mark.worker_processes
async def test_others_are_answered_while_hard_thinks(club):
    await start_thinking(club)
    await asyncio.wait_for(club.jan.slash(club.channel, "games").result, 30)
    assert (await club.game()).table.turns == 1


@pytest.mark.worker_processes
async def test_a_crashed_worker_loses_nothing(club):
    (worker,) = await start_thinking(club)
    worker.kill()
    await club.settle()
    assert club.sql("SELECT number FROM turns") == [(1,), (2,)]
    assert club.channel.last.pinged == (club.ola.id,)


@pytest.mark.worker_processes
async def test_a_restart_in_mid_thought_plays_the_turn_once(club):
    await start_thinking(club)
    await club.restart()
    assert club.sql("SELECT number FROM turns") == [(1,), (2,)]
    assert sum("turn 2" in message.content for message in club.channel.messages) == 1
