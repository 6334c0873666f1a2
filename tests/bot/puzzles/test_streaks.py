import pytest

from bot.tables.model.limits import DAY, HOUR
from tests.bot.people.scenes import erase
from tests.bot.puzzles.solving import attempt

LOS_ANGELES = "America/Los_Angeles"


@pytest.fixture(autouse=True)
def _quickly(club):
    club.without_pictures()


async def test_the_day_is_the_persons_own(club):
    await club.ola.slash(club.channel, "settings", time_zone="Los Angeles")
    await club.wait(5 * HOUR)  # Wednesday at 09:00
    await attempt(club, club.ola, zone=LOS_ANGELES)
    await club.wait(32 * HOUR)  # Thursday at 17:00, which is Friday in UTC
    answer = await attempt(club, club.ola, zone=LOS_ANGELES)
    assert "Streak: 2 days" in answer.content
    assert f"<t:{int(club.clock.time) + 7 * HOUR}:R>" in answer.content


async def test_an_erasure_and_another_time_zone_give_no_second_try(club):
    await attempt(club, club.ola, right=False)
    await club.wait(15 * HOUR)
    await erase(club, club.ola)
    await club.ola.slash(club.channel, "settings", time_zone="Los Angeles")
    assert "You had your try" in (await club.ola.slash(club.channel, "puzzle")).content


@pytest.mark.parametrize(("off", "streak"), [(2 * DAY, "2 days"), (HOUR, "1 day")])
async def test_only_days_that_the_bot_lost_are_skipped(club, off, streak):
    await attempt(club, club.ola)
    await club.wait(2 * DAY - off)
    await club.restart(after=off)
    assert f"Streak: {streak}" in (await attempt(club, club.ola)).content


async def test_a_restore_of_yesterdays_backup_ends_no_streak(club):
    await attempt(club, club.ola)
    await club.wait(DAY + 6 * HOUR)
    await club.restart()
    backup = club.back_up()
    await attempt(club, club.ola)
    await club.wait(12 * HOUR)
    await club.restore(backup)
    assert "Streak: 2 days" in (await attempt(club, club.ola)).content
