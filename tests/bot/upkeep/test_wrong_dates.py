"""A date that was once a year wrong, either way, leaves no lasting mark."""

import json
from datetime import UTC, datetime

import pytest

from bot.storage.stores.wrong_dates import Jump
from bot.tables.model.limits import DAY, HOUR
from tests.bot.lobbies.test_table_alerts import open_table, watch
from tests.bot.people.scenes import get_under_way, stats
from tests.bot.puzzles.solving import attempt
from tests.club import NOON

YEAR = 365 * DAY
either_way = pytest.mark.parametrize("error", [YEAR, -YEAR])


def reminders(person):
    return sum("waiting for you" in message.content for message in person.dm.messages)


@either_way
async def test_reminders_and_table_alerts_go_on(club, error):
    ewa = club.discord.add_user("Ewa")
    await watch(club, ewa)
    await club.restart(after=error)
    await club.deal(pace=0)
    await club.wait(DAY + HOUR)
    assert (reminders(club.ola), len(ewa.dm.messages)) == (1, 1)
    await club.restart(after=-error)
    for person in (club.ola, club.jan):
        await club.idle_turn(person)
    await club.wait(DAY + HOUR)
    await open_table(club)
    assert (reminders(club.ola), len(ewa.dm.messages)) == (2, 2)


async def test_they_also_go_on_if_the_date_was_wrong_from_the_very_first_start(club):
    ewa = club.discord.add_user("Ewa")
    await watch(club, ewa)
    await club.deal(pace=0)
    await club.wait(DAY + HOUR)
    await club.restart(after=-YEAR)
    for person in (club.ola, club.jan):
        await club.idle_turn(person)
    await club.wait(DAY + HOUR)
    await open_table(club)
    assert (reminders(club.ola), len(ewa.dm.messages)) == (2, 2)


@either_way
async def test_a_game_that_ended_then_gets_its_true_date_and_its_players_are_listed(club, error):
    await get_under_way(club)
    await club.restart(after=error)
    await club.play_out()
    await club.wait(HOUR)
    await club.restart(after=-error)
    club.discord.deny(club.channel)
    exported = json.loads((await club.ola.slash(club.channel, "game export")).files[0][1])
    assert exported["finished"] == datetime.fromtimestamp(NOON, UTC).isoformat()
    stored = club.sql(
        "SELECT ended_at FROM games UNION SELECT decided_at FROM results"
        " UNION SELECT played_at FROM ratings"
    )
    assert stored == [(NOON,)]
    assert f"<@{club.jan.id}>" in await stats(club, club.ola)


async def test_a_game_that_really_ended_on_the_wrong_date_keeps_it(club):
    await get_under_way(club)
    await club.play_out()
    await club.wait(DAY)
    await club.restart(after=20 * DAY)
    await club.restart(after=20 * DAY)
    await club.restart(after=-41 * DAY - HOUR)
    await club.wait(2 * HOUR)
    await club.restart(after=41 * DAY + HOUR)
    assert club.sql("SELECT ended_at FROM games") == [(NOON,)]


async def test_a_holiday_and_a_puzzle_from_the_year_ahead_do_not_wait_there(club):
    await club.restart(after=YEAR)
    await club.ola.slash(club.channel, "away", until="2028-03-12")
    await attempt(club, club.ola)
    await club.restart(after=-YEAR)
    person = await club.bot.runtime.store.people.find(club.ola.id)
    assert person.away_until == NOON + 3 * DAY
    assert club.sql("SELECT * FROM puzzle_attempts") == []


@either_way
async def test_a_holiday_from_before_stays_as_it_was(club, error):
    await club.deal()
    await club.ola.slash(club.channel, "away", until="2027-03-20")
    await club.restart(after=error)
    await club.restart(after=-error)
    assert (await club.game()).table.seats[0].away_until == NOON + 10 * DAY


@pytest.mark.parametrize(
    ("first", "second", "undone"),
    [
        ((0, 365), (366, 1), True),
        ((365, 0), (1, 400), True),
        ((0, 40), (41, 100), False),
        ((0, 40), (41, -324), False),
        ((365, 0), (1, 60), False),
        ((365, 0), (400, 440), False),
    ],
)
def test_only_a_jump_back_to_the_old_calendar_shows_a_date_to_have_been_wrong(
    first, second, undone
):
    assert Jump(*second, 0).undoes(Jump(*first, 0)) == undone


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE facts SET value = 'soon' WHERE name IN ('last_seen', 'lived', 'application')",
        "INSERT INTO facts VALUES ('restored', 'x'), ('restore_seen', x'ff'), ('jump', '{')",
        "INSERT INTO outages VALUES ('bot', 'then', 5), ('bot', 7, 'now'), (x'ff', 1, 2)",
        "INSERT INTO outages VALUES ('shard of glass', 1, 2), ('shard 0/0', 1, 2)",
    ],
)
async def test_a_garbled_note_of_the_bots_own_is_ignored(club, damage):
    await club.deal()
    await club.wait(HOUR)
    await club.stop()
    club.sql(damage)
    await club.start()
    await club.restart(after=40 * DAY)
    assert (await club.game()).time_spent == HOUR
    await club.idle_turn(club.ola)


@pytest.mark.parametrize("days", [-3, -29, 3])
async def test_a_date_that_was_only_days_wrong_does_not_age_a_pause(club, days):
    await club.deal()
    await club.ola.slash(club.channel, "game pause")
    await club.restart(after=days * DAY)
    await club.jan.slash(club.channel, "settings", tips=False)
    await club.restart(after=-days * DAY)
    assert (await club.game()).table.paused_at == NOON


async def test_a_puzzle_tried_days_ahead_is_there_to_try_on_its_day(club):
    await attempt(club, club.ola)
    await club.restart(after=5 * DAY)
    await attempt(club, club.ola)
    await club.restart(after=-5 * DAY)
    assert club.sql("SELECT day FROM puzzle_attempts") == [(NOON // DAY,)]


async def test_days_with_the_bot_off_do_not_hide_that_the_year_was_wrong(club):
    await club.restart(after=YEAR)
    await attempt(club, club.ola)
    await club.restart(after=2 * DAY)
    await club.restart(after=-YEAR)
    assert club.sql("SELECT * FROM puzzle_attempts") == []
