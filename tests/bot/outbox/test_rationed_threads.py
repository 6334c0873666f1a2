"""However long Discord puts a thread off, one is made, and its game is in it."""

from bot.tables.model.limits import MINUTE
from bot.ui.interactions import request
from tests.bot.leagues.season import Season
from tests.bot.outbox.faulting import failing
from tests.standin import Slow
from tests.standin.process import until


async def test_a_table_waits_for_its_thread_and_a_second_try_makes_none(club, monkeypatch):
    monkeypatch.setattr(request, "SLOW_AFTER", 0.01)
    club.discord.fault = lambda call: (
        Slow(0.3) if call.endswith("/threads") and club.discord.calls[call] == 1 else None
    )
    first = club.ola.slash(club.channel, "game new", thread=True)
    assert "rationing" in (await first.result).content
    second = club.ola.slash(club.channel, "game new", thread=True)
    assert "still on its way" in (await second).content
    (thread,) = club.discord.threads_of(club.channel)
    assert (await club.game(thread)).table.status == "lobby"
    assert "The lobby is open" in (await first).content


async def test_a_thread_whose_answer_was_lost_gets_its_table(club):
    failing(club, "/threads", "drop-after")
    await club.ola.slash(club.channel, "game new", thread=True)
    (thread,) = club.discord.threads_of(club.channel)
    assert (await club.game(thread)).table.status == "lobby"


async def test_a_league_makes_each_thread_once_under_the_limits_headers(club):
    season, ration = Season(club), club.discord.threads
    ration.most, ration.window = 2, 219
    await season.sign_up(3, table=2)
    season.organiser.press(season.message, "Start")
    await until(lambda: len(season.threads) == 2)
    club.clock.time += 219
    await club.settle()
    await club.wait(MINUTE)
    assert [thread.name[:7] for thread in season.threads] == ["Table 1", "Table 2", "Table 3"]
    assert len(await season.games()) == 3
