"""A database knows its Discord application."""

import pytest

from bot.storage.errors import CannotOpen
from bot.tables.model.limits import DAY
from tests.standin.places import BOT_ID
from tests.standin.process import BotProcess, until

OTHER = BOT_ID + 1


async def test_another_applications_token_is_refused_each_time_and_nothing_changes(club):
    await club.deal()
    club.discord.application_id, sessions = OTHER, club.discord.sessions
    guilds, club.discord.guilds = club.discord.guilds, {}
    for after in (0, 31 * DAY):
        with pytest.raises(CannotOpen, match=f"TRAKTY_MOVE_TO_APPLICATION={OTHER}"):
            await club.restart(after)
    assert (club.discord.sessions, club.sql("SELECT * FROM departures")) == (sessions, [])
    club.discord.application_id, club.discord.guilds = BOT_ID, guilds
    await club.restart()
    await club.idle_turn(club.ola)


async def test_a_move_on_purpose_posts_new_buttons_and_needs_the_setting_once(club):
    old_board = await club.deal()
    club.discord.application_id = club.settings["move_to_application"] = OTHER
    await club.restart()
    assert (club.channel.last is old_board, "Play" in club.channel.last.labels) == (False, True)
    assert "dm_channel_id" not in str(club.sql("SELECT settings FROM people"))
    club.discord.application_id = BOT_ID
    with pytest.raises(CannotOpen, match=f"belongs to the Discord application {OTHER}"):
        await club.restart()
    club.discord.application_id = OTHER
    del club.settings["move_to_application"]
    await club.restart()
    await club.idle_turn(club.ola)


@pytest.mark.parametrize("names_its_application", [True, False])
async def test_the_bots_process_stops_and_says_why(club, tmp_path, names_its_application):
    await club.deal()
    await club.stop()
    if not names_its_application:
        club.sql("DELETE FROM facts WHERE name = 'application'")
    club.discord.application_id, club.discord.guilds, club.discord.settle = OTHER, {}, None
    bot = BotProcess(club.discord, tmp_path)
    await bot.launch()
    await until(lambda: bot.process.returncode is not None)
    assert f"TRAKTY_MOVE_TO_APPLICATION={OTHER}" in bot.log.read_text()
    assert (bot.process.returncode, club.sql("SELECT * FROM departures")) == (1, [])
