from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.clocks.spans import counted, is_quiet, quiet_spans, reached
from bot.storage.models.people import QuietHours
from bot.tables.model.limits import DAY, HOUR, MINUTE

NIGHT = QuietHours(zone="Europe/Warsaw", start=23 * 60, end=8 * 60)


def warsaw(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Warsaw")).timestamp())


def reminders(person):
    return [message for message in person.dm.messages if "waiting for you" in message.content]


@pytest.mark.parametrize(("eve", "night"), [("2027-03-27", 8), ("2027-10-30", 10)])
def test_a_night_follows_the_wall_clock_when_daylight_saving_changes(eve, night):
    start = warsaw(f"{eve} 22:00")
    deadline = reached(start, 2 * HOUR, quiet_spans(NIGHT, start))
    assert datetime.fromtimestamp(deadline, ZoneInfo(NIGHT.zone)).hour == 9
    assert deadline - start == (night + 2) * HOUR
    assert counted(start, deadline, quiet_spans(NIGHT, start)) == 2 * HOUR


@pytest.mark.parametrize("eve", ["2027-03-27", "2027-10-30"])
def test_quiet_hours_may_begin_in_the_hour_that_is_skipped_or_repeated(eve):
    quiet, noon = replace(NIGHT, start=150), warsaw(f"{eve} 12:00")
    assert [is_quiet(quiet, noon + hours * HOUR) for hours in (13, 17, 22)] == [False, True, False]


async def test_a_finished_draft_ends_itself_a_minute_after_its_last_change(club):
    await club.deal()
    await club.ola.slash(club.channel, "tax")
    assert "Ends by itself" in (await club.ola.slash(club.channel, "tax")).content
    await club.wait(50)
    await club.ola.slash(club.channel, "undo")
    await club.ola.slash(club.channel, "travel")
    await club.wait(59)
    assert await club.draft() == ["tax", "travel"]
    await club.wait(2)
    assert club.channel.last.pinged == (club.jan.id,)


async def test_a_free_travel_gets_a_nudge_and_auto_end_can_be_switched_off(club):
    await club.deal()
    await club.arrange(privilege="free_travel")
    await club.ola.slash(club.channel, "tax")
    await club.ola.slash(club.channel, "tax")
    await club.wait(HOUR)
    assert sum("free Travel, or end" in message.content for message in club.ola.dm.messages) == 1
    await club.ola.slash(club.channel, "settings", auto_end=False)
    assert "by itself" not in (await club.ola.slash(club.channel, "travel")).content
    await club.wait(HOUR)
    assert len(await club.draft()) == 3


async def test_reminders_cover_all_games_back_off_and_stop(club):
    began, second = club.clock.now(), club.discord.add_channel("second")
    await club.deal(pace=0)
    await club.deal(channel=second, pace=0)
    await club.wait(90 * DAY)
    assert [round((each.at - began) / DAY) for each in reminders(club.ola)] == [1, 3, 7, 15]
    assert all("2 games" in each.content for each in reminders(club.ola))
    offer = await club.discord.add_user("Ewa").slash(club.channel, "game new")
    assert "Clear the abandoned game" in offer.labels


async def test_quiet_hours_silence_the_call_stop_the_clock_and_delay_reminders(club):
    await club.jan.slash(club.channel, "settings", time_zone="warsaw", reminders=1, call="both")
    await club.deal(pace=12 * HOUR)
    await club.wait(warsaw("2027-03-10 23:30") - club.clock.now())
    await club.idle_turn(club.ola)
    assert (club.channel.last.pinged, club.channel.last.silent) == ((club.jan.id,), True)
    assert f"<t:{warsaw('2027-03-11 20:00')}:R>" in club.channel.last.content
    called = club.jan.dm.last
    assert (called.silent, len(called.files), called.labels[0]) == (True, 1, "Play")
    await club.wait(9 * HOUR)
    assert [each.at for each in reminders(club.jan)] == [warsaw("2027-03-11 08:00")]


async def test_a_fast_game_ignores_quiet_hours(club):
    await club.ola.slash(club.channel, "settings", quiet_hours="11-14")
    await club.deal(pace=5 * MINUTE)
    await club.wait(5 * MINUTE + 1)
    assert (await club.game()).table.turns == 1


async def test_a_computer_finishes_a_late_turn_and_keeps_the_seat_after_three(club):
    await club.deal(pace=HOUR)
    await club.ola.slash(club.channel, "tax")
    await club.wait(46 * MINUTE)
    assert "time runs out" in club.channel.last.content
    assert club.channel.last.pinged == (club.ola.id,)
    await club.wait(15 * MINUTE)
    assert "Time ran out" in club.channel.last.content
    assert club.sql("SELECT json_extract(actions, '$[0]') FROM turns") == [("tax",)]
    for _ in range(2):
        await club.idle_turn(club.jan)
        await club.wait(HOUR + 1)
    (notice,) = [m for m in club.channel.messages if "Take my seat back" in m.labels]
    await club.idle_turn(club.jan)
    assert (await club.game()).waits_for == club.jan.id
    await club.ola.press(notice, "Take my seat back")
    await club.idle_turn(club.jan)
    assert (await club.game()).waits_for == club.ola.id


async def test_with_nobody_left_the_game_is_parked(club):
    await club.deal(pace=HOUR)
    await club.wait(10 * DAY)
    table = (await club.game()).table
    assert (table.parked, table.turns) == (True, 5)
    await club.jan.press(club.channel.last, "Take my seat back")
    assert (await club.game()).waits_for == club.jan.id


async def test_a_pause_stops_the_clock_and_in_time_any_player_may_resume(club):
    await club.deal(pace=12 * HOUR)
    assert "Only the host" in (await club.jan.slash(club.channel, "game pause")).content
    await club.wait(10 * MINUTE)
    await club.ola.slash(club.channel, "game pause")
    assert "paused" in (await club.ola.slash(club.channel, "tax")).content
    assert "Any player can" in (await club.jan.slash(club.channel, "game resume")).content
    await club.wait(2 * DAY)
    await club.jan.press(club.channel.last, "Resume")
    game = await club.game()
    assert game.deadline - game.now == (12 * 60 - 10 + 15) * MINUTE


@pytest.mark.parametrize(("meanwhile", "turns"), [("wait", 0), ("computer", 1)])
async def test_the_table_sees_a_holiday_and_waits_or_plays_on(club, meanwhile, turns):
    await club.jan.slash(club.channel, "away", until="2027-03-25")
    await club.deal()
    assert (
        "next 30 days" in (await club.ola.slash(club.channel, "away", until="2028-01-01")).content
    )
    await club.ola.slash(club.channel, "away", until="20.03", meanwhile=meanwhile)
    assert any("**Ola** is away until <t:" in each.content for each in club.channel.messages)
    await club.wait(10 * DAY + MINUTE)
    table = (await club.game()).table
    assert (table.turns, table.seats[0].absence, reminders(club.ola)) == (turns, None, [])


async def test_a_channel_that_refuses_the_bot_stops_the_clock_and_the_host_hears_once(club):
    await club.deal(pace=HOUR)
    club.discord.deny(club.channel, send_messages=True)
    await club.idle_turn(club.ola, club.ola.dm)
    await club.wait(2 * DAY)
    await club.restart()
    assert sum("I cannot post" in message.content for message in club.ola.dm.messages) == 1
    club.discord.deny(club.channel)
    await club.settle()
    game = await club.game()
    assert (club.channel.last.pinged, game.deadline - game.now) == ((club.jan.id,), HOUR)


async def test_settings_are_offered_read_loosely_and_refused_whole(club):
    ola, here = club.ola, club.channel
    (offered,) = await ola.complete(here, "settings", "time_zone", "tokyo")
    assert offered == {"name": "21:00 · Tokyo (Asia/Tokyo)", "value": "Asia/Tokyo"}
    refused = await ola.slash(here, "settings", time_zone="Tokyo", quiet_hours="late")
    assert "23-8" in refused.content
    assert "not set" in (await ola.slash(here, "settings")).content
    saved = await ola.slash(here, "settings", time_zone=" new york", quiet_hours="22.30 – 7")
    assert "America/New_York" in saved.content
    assert "22:30–07:00" in saved.content


async def test_my_games_lists_those_waiting_for_me_first(club):
    second = club.discord.add_channel("second")
    await club.deal()
    await club.deal(club.jan, club.ola, channel=second)
    listing = await club.jan.slash(club.jan.dm, "games")
    name = (await club.game(second)).table.name
    assert f"**1.** **{name}** <#{second.id}>\n**It is your turn.** Time" in listing.content
    assert "Tax" in (await club.jan.press(listing, f"1. {name}")).labels


async def test_a_whole_draft_is_played_as_its_players_own_when_time_runs_out(club):
    await club.ola.slash(club.channel, "settings", auto_end=False)
    await club.deal(pace=HOUR)
    for command in ("travel", "tax"):
        await club.ola.slash(club.channel, command)
    await club.wait(HOUR + 1)
    seat = (await club.game()).table.seats[0]
    assert club.sql("SELECT json(actions) FROM turns") == [('["travel","tax"]',)]
    assert (seat.missed, [stint.by_computer for stint in seat.stints]) == (0, [False])
