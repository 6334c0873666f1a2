"""Faults of the network, the disk and the drawing, with the bot in this process."""

import signal
import sqlite3
from contextlib import closing

import pytest

from bot.tables.model.limits import HOUR
from bot.ui.screens import views
from tests.bot.outbox.faulting import announced, failing, mend, posting
from tests.standin.process import until


async def draft_two_taxes(person, channel):
    for _ in range(2):
        await person.slash(channel, "tax").result


@pytest.mark.parametrize("fault", [(503, 0), 429, "drop", "drop-after"])
async def test_a_turn_is_announced_once_through_a_fault(club, fault):
    await club.deal()
    failing(club, posting(club.channel), fault, fault)
    await club.idle_turn(club.ola)
    assert announced(club.channel) == ["0", "1"]


async def test_a_stuck_channel_delays_no_other_and_catches_up_in_order(club):
    other = club.discord.add_channel("other")
    await club.deal()
    await club.deal(channel=other)
    failing(club, posting(club.channel), *[(503, 0)] * 1000)
    for person, channel in (club.ola, club.channel), (club.jan, club.channel), (club.ola, other):
        await draft_two_taxes(person, channel)
        await person.slash(channel, "end").result
    await until(lambda: announced(other) == ["0", "1"])
    mend(club)
    await club.settle()
    assert announced(club.channel) == ["0", "1", "2"]
    assert [message.pinged for message in club.channel.messages[-2:]] == [(), (club.ola.id,)]


async def test_a_message_posted_just_before_a_long_outage_is_found_and_not_repeated(club):
    await club.deal()
    await draft_two_taxes(club.ola, club.channel)
    failing(club, posting(club.channel), "drop-after", *["drop"] * 1000)
    club.ola.slash(club.channel, "end")
    await until(lambda: announced(club.channel) == ["0", "1"])
    await club.stop()
    assert len(club.sql("SELECT * FROM outbox")) == 1
    mend(club)
    club.discord.rest.nonces.clear()
    club.clock.time += HOUR
    await club.start()
    assert (announced(club.channel), club.sql("SELECT * FROM outbox")) == (["0", "1"], [])


@pytest.mark.parametrize("code", [200000, 40005])
async def test_a_refused_text_or_upload_still_calls_the_next_player(club, code):
    await club.deal()
    failing(club, posting(club.channel), (400, code))
    await club.idle_turn(club.ola)
    assert (club.channel.last.pinged, club.channel.last.files) == ((club.jan.id,), [])


@pytest.mark.parametrize("fault", [(503, 0), "drop", "drop-after"])
@pytest.mark.parametrize("command", ["tax", "games"])
async def test_an_answer_gets_through_a_fault(club, fault, command):
    await club.deal()
    failing(club, "/callback", fault)
    expected = "One action left" if command == "tax" else "Your games"
    assert expected in (await club.ola.slash(club.channel, command)).content
    assert await club.draft() == ["tax"] * (command == "tax")


@pytest.mark.worker_processes
async def test_a_picture_that_fails_to_draw_becomes_text(club, errors, monkeypatch):
    monkeypatch.setattr(views, "draw_board", divmod)
    board = await club.deal()
    assert (board.files, board.pinged, "Watchtower" in board.content) == ([], (club.ola.id,), True)
    assert errors.pop().startswith("board-game1.png could not be drawn")
    assert "TypeError" in errors.pop()


async def test_with_a_locked_database_everyone_hears_that_nothing_was_stored(club, errors):
    await club.deal()
    with closing(sqlite3.connect(club.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        replies = [club.ola.slash(club.channel, "tax") for _ in range(3)]
        for reply in replies:
            assert "was not stored" in (await reply).content
        assert len((await club.jan.slash(club.channel, "board")).files) == 1
    assert await club.draft() == []
    await club.idle_turn(club.ola)
    assert errors == ["game game1: the database is unavailable (database is locked)"] * 3
    errors.clear()


@pytest.mark.worker_processes
async def test_a_painter_that_died_between_turns_costs_no_picture(club):
    await club.deal()
    for worker in club.bot.runtime.drawing_workers.processes:
        worker.kill()
        await until(worker.poll)
    await club.idle_turn(club.ola)
    assert len(club.channel.last.files) == 1


async def test_with_the_painter_behind_a_panel_has_no_picture_but_the_channel_has(club):
    await club.deal()
    club.bot.runtime.drawing_workers.jobs += 100
    panel = await club.ola.slash(club.channel, "play")
    assert (panel.files, "Tax: +1 coin" in panel.labels) == ([], True)
    await club.idle_turn(club.ola)
    assert len(club.channel.last.files) == 1


@pytest.mark.worker_processes
async def test_a_stopped_painter_costs_one_picture_and_no_call(club):
    await club.deal()
    for worker in club.bot.runtime.drawing_workers.processes:
        worker.send_signal(signal.SIGSTOP)
    board = await club.jan.slash(club.channel, "board")
    assert (board.files, "Watchtower" in board.content) == ([], True)
    assert len((await club.jan.slash(club.channel, "board")).files) == 1
    await club.idle_turn(club.ola)
    assert (club.channel.last.pinged, len(club.channel.last.files)) == ((club.jan.id,), 1)
