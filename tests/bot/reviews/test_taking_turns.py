"""One person's presses never delay another's turn."""

import asyncio
import threading
from functools import partial

from bot.tasks.costly import CostlyWork
from bot.ui.screens.reviews import pages
from tests.standin.places import Message
from tests.standin.process import until

DRAWN, MAY_FINISH = [], threading.Event()


def slow_replay(*_):
    DRAWN.append(1)
    assert MAY_FINISH.wait(60)
    return b"GIF"


async def test_eight_replays_are_drawn_once_and_hold_up_no_call(club, duel, monkeypatch):
    monkeypatch.setattr(pages, "draw_replay", slow_replay)
    DRAWN.clear()
    MAY_FINISH.clear()
    presses = []
    for _ in range(8):
        presses.append(duel.ola.forge(Message(duel.channel), "replay:game1"))
        await until(lambda: presses[-1].acknowledged_after is not None)
    game = await club.game(duel.running)
    async with club.bot.runtime.tables.edit(game.table.id) as change:
        change.announce()
    await until(lambda: duel.running.messages and duel.running.last.files)
    MAY_FINISH.set()
    assert [(await each).files[0][1] for each in presses] == [b"GIF"] * 8
    assert DRAWN == [1]


async def test_people_take_turns_however_much_one_asks_for():
    costly, started = CostlyWork(), []

    async def work(key):
        started.append(key)
        await asyncio.sleep(0)
        return key

    asked = [("greedy", n) for n in range(20)] + [("modest", 20), ("modest", 19)]
    answers = await asyncio.gather(*(costly.run(who, n, partial(work, n)) for who, n in asked))
    assert answers == [n for _, n in asked]
    assert (started[:4], sorted(set(started))) == ([0, 20, 1, 19], list(range(21)))


async def test_a_stop_in_mid_review_is_clean(club, duel, errors):
    pressed = duel.jan.slash(duel.channel, "review")
    await until(lambda: club.bot.runtime.search_workers.jobs and pressed.acknowledged_after)
    await club.restart()
    assert (errors, club.sql("SELECT * FROM reviews")) == ([], [])
