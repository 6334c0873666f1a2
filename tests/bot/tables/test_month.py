from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.tables.model.limits import DAY, HOUR, MINUTE
from engine import read_record, replay
from tests.club import NOON

ZONES = ("Europe/Warsaw", "America/New_York", "Asia/Tokyo")
VISITS = (8, 10, 12, 14, 16, 18, 20, 22)
"""The local hours at which a player looks at Discord."""


@pytest.mark.slow
async def test_a_month_with_a_vanished_player_a_leaver_and_daily_restarts_ends_in_a_result(club):
    """It spans both continents' changes to summer time. The host is the one who vanishes."""
    people = [club.discord.add_user(f"Player {n}") for n in range(6)]
    zone_of = {person: ZONES[n // 2] for n, person in enumerate(people)}
    for person, zone in zone_of.items():
        await person.slash(club.channel, "settings", time_zone=zone, reminders=1)
    vanisher, leaver = people[0], people[3]
    club.without_pictures()
    await club.deal(*people)

    def local_hour(person, moment):
        return datetime.fromtimestamp(moment, ZoneInfo(zone_of[person])).hour

    for hour in range(31 * 24):
        await club.wait(NOON + hour * HOUR + 30 * MINUTE - club.clock.now())
        if hour % 24 == 5:
            await club.restart(after=10 * MINUTE)
        if hour == 5 * 24:
            club.channel.guild.members.remove(leaver.id)
        person = club.discord.users.get((await club.game()).waits_for)
        gone = (person is vanisher and hour > 24) or (person is leaver and hour >= 5 * 24)
        if person and not gone and local_hour(person, club.clock.now()) in VISITS:
            await club.good_turn()

    table = (await club.game()).table
    assert table.status == "finished"
    assert table.ended_at > NOON + 18 * DAY
    assert (table.seats[0].absence, table.seats[3].absence) == ("timed_out", "gone")
    record = (await people[1].slash(people[1].dm, "game export")).files[0][1]
    assert replay(read_record(record)).over
    assert any("waiting for you" in message.content for message in vanisher.dm.messages)
    for person in people:
        pings = [message for message in club.channel.messages if person.id in message.pinged]
        for message in person.dm.messages + pings:
            if not 8 <= local_hour(person, message.at) < 23:
                assert message.silent
                assert "waiting for you" not in message.content
                assert "your time runs out" not in message.content
