"""No answer from Discord loses a call, and none is met with a flood of requests."""

import asyncio

import pytest

from bot.tables.model.limits import DAY, HOUR, MINUTE
from bot.ui import request_limiter
from bot.ui.screens import turn_messages
from tests.bot.outbox.faulting import (
    ALWAYS,
    OPENING_A_DM,
    announced,
    failing,
    mend,
    posting,
    turns,
    unsettled_turn,
)
from tests.standin import Ban, Slow
from tests.standin.process import until

UNLISTED = [(403, 40004), (400, 240000), (400, 50045), (400, 50035), (404, 0), (401, 0), (418, 7)]


@pytest.mark.parametrize("answer", UNLISTED)
async def test_a_call_refused_once_arrives_within_a_minute(club, answer):
    await club.deal()
    failing(club, posting(club.channel), answer)
    await club.idle_turn(club.ola)
    await club.wait(MINUTE)
    assert (announced(club.channel), club.channel.last.pinged) == (["0", "1"], (club.jan.id,))


@pytest.mark.parametrize("answer", UNLISTED[:2])
async def test_a_call_refused_for_a_day_is_tried_ever_less_often_and_no_clock_runs(club, answer):
    club.without_pictures()
    await club.deal(pace=2 * MINUTE)
    failing(club, posting(club.channel), *[answer] * ALWAYS)
    await club.idle_turn(club.ola)
    await club.wait(DAY)
    assert club.discord.calls[posting(club.channel)] < 100
    assert "I cannot post" in club.ola.dm.last.content
    mend(club)
    while announced(club.channel) == ["0"]:
        await club.wait(MINUTE)
    assert (club.channel.last.pinged, await turns(club)) == ((club.jan.id,), 1)
    await club.wait(2 * DAY)  # The sitting is over, so the clock waits for its player.
    assert await turns(club) == 1
    await club.wait(2 * MINUTE + 1)
    assert await turns(club) == 2


async def test_a_call_goes_out_without_names_and_then_without_buttons(club):
    club.without_pictures()
    await club.deal()
    failing(club, posting(club.channel), (400, 200000), (400, 50035))
    await club.idle_turn(club.ola)
    call = club.channel.last
    assert (call.pinged, "Ola" in call.content, call.controls) == ((club.jan.id,), False, [])


async def test_refused_news_holds_up_no_call_and_comes_later(club):
    club.without_pictures()
    await club.deal()
    failing(club, posting(club.channel), (403, 40004))
    await club.jan.slash(club.channel, "away", until="2027-03-20")
    await club.idle_turn(club.ola, club.ola.dm)
    assert "· turn 1" in club.channel.last.content
    await club.wait(MINUTE)
    assert "away" in club.channel.last.content


async def test_a_caller_who_stops_waiting_on_a_global_429_shuts_no_gate(club):
    await club.deal()
    failing(club, "/members/", Slow(0.5, everywhere=True))
    asking = asyncio.create_task(
        club.bot.runtime.membership.is_member(club.discord.guild.id, club.ola.id)
    )
    await until(lambda: not club.bot.http._global_over.is_set() or asking.done())
    asking.cancel()
    await club.idle_turn(club.ola)
    assert announced(club.channel) == ["0", "1"]


async def test_a_global_429_may_last_longer_than_the_patience_for_the_network(club, monkeypatch):
    await club.deal()
    monkeypatch.setattr(
        request_limiter, "_NETWORK_TIMEOUT", request_limiter.aiohttp.ClientTimeout(total=1)
    )
    failing(club, posting(club.channel), Slow(1.5, everywhere=True))
    await club.idle_turn(club.ola)
    assert announced(club.channel) == ["0", "1"]


async def test_a_ban_is_waited_out_in_silence_with_every_clock_stopped(club):
    other = club.discord.add_channel("other")
    await club.deal(channel=other, pace=15 * MINUTE)
    await club.deal()
    failing(club, posting(club.channel), Ban(HOUR))
    await club.idle_turn(club.ola)
    before = club.discord.calls.total()
    await club.wait(HOUR - 1)
    assert club.discord.calls.total() == before
    await club.wait(1)
    assert (announced(club.channel), await turns(club, other)) == (["0", "1"], 0)
    await club.wait(2 * DAY)  # The clock first waits for its player to come back.
    assert await turns(club, other) == 0
    await club.wait(16 * MINUTE)
    assert await turns(club, other) == 1


async def test_too_many_refusals_bring_a_rest_before_they_bring_a_ban(club, monkeypatch):
    monkeypatch.setattr(request_limiter, "_MOST_REFUSALS", 5)
    await club.restart()
    club.without_pictures()
    await club.deal()
    before = club.discord.calls[posting(club.channel)]
    failing(club, posting(club.channel), *[(403, 40004)] * ALWAYS)
    await club.idle_turn(club.ola)
    for _ in range(10):
        await club.jan.slash(club.channel, "games")
    assert club.discord.calls[posting(club.channel)] == before + 5


async def test_dms_opened_too_fast_wait_a_minute_and_channels_do_not(club):
    club.without_pictures()
    failing(club, OPENING_A_DM, *[(403, 40003)] * ALWAYS)
    await club.deal()
    await club.idle_turn(club.ola)
    await club.wait(30)
    assert club.discord.calls[OPENING_A_DM] <= 2
    assert announced(club.channel) == ["0", "1"]
    mend(club)
    await club.wait(MINUTE)
    assert (len(club.ola.dm.messages), len(club.jan.dm.messages)) == (1, 1)


@pytest.mark.parametrize("answer", [(403, 20026), (403, 40003), (400, 50033), (403, 50278)])
async def test_a_reminder_that_no_dm_can_carry_goes_to_the_channel(club, answer):
    club.without_pictures()
    await club.deal(pace=0)
    club.sql("UPDATE people SET settings = json_remove(settings, '$.dm_channel_id')")
    failing(club, OPENING_A_DM, *[answer] * ALWAYS)
    await club.wait(DAY + 10 * MINUTE)
    assert "the table is waiting for you" in club.channel.last.content
    assert club.channel.last.pinged == (club.ola.id,)


async def test_no_clock_runs_while_posts_get_503(club):
    club.without_pictures()
    await club.deal(pace=2 * MINUTE)
    failing(club, posting(club.channel), *[(503, 0)] * ALWAYS)
    await unsettled_turn(club.ola, club.channel)
    await club.wait(15 * MINUTE, but=["Delivery to"])
    assert await turns(club) == 1
    mend(club)
    await club.settle()
    await club.wait(2 * MINUTE - 1)
    assert await turns(club) == 1
    await club.wait(2)
    assert await turns(club) == 2


@pytest.mark.parametrize("column", ["post", "nonce", "kind", "subject_id", "created_at", "error"])
async def test_a_damaged_row_jams_nothing_and_its_call_is_made_again(club, errors, column):
    club.without_pictures()
    await club.deal(pace=HOUR)
    failing(club, posting(club.channel), (403, 40004))
    await club.idle_turn(club.ola)
    await club.stop()
    club.sql(f"UPDATE outbox SET {column} = CAST(x'ff' AS TEXT) || {column}")
    await club.start()
    assert (club.channel.last.pinged, club.sql("SELECT * FROM outbox")) == ((club.jan.id,), [])
    await club.wait(HOUR + 1)
    assert await turns(club) == 2
    assert len(errors) == (column != "error")
    errors.clear()


async def test_a_call_whose_address_is_damaged_is_made_again(club):
    club.without_pictures()
    await club.deal()
    failing(club, posting(club.channel), (403, 40004))
    await club.idle_turn(club.ola)
    club.sql("UPDATE outbox SET address = 7")
    await club.restart()
    assert (club.channel.last.pinged, club.sql("SELECT * FROM outbox")) == ((club.jan.id,), [])


async def test_a_turn_that_cannot_be_put_into_words_still_calls(club, errors, monkeypatch):
    await club.deal()
    monkeypatch.setattr(turn_messages, "narrate_played", divmod)
    await club.idle_turn(club.ola)
    assert (announced(club.channel), club.channel.last.pinged) == (["0", "1"], (club.jan.id,))
    assert errors.pop().startswith("game game1: turn 1 could not be told")
