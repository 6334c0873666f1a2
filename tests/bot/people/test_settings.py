import pytest

from bot.options.declarations import AUTO_END, CALL, HAND_DM, REMINDERS, TEXT_PANEL, TIPS
from bot.tables.model.limits import DAY


async def stored(club, person):
    return await club.bot.runtime.store.people.find(person.id)


async def test_changing_one_choice_of_a_holiday_keeps_the_other(club):
    ola = club.ola
    await ola.slash(ola.dm, "away", until="jutro", meanwhile="computer")
    assert "A computer merchant plays" in (await ola.slash(ola.dm, "away", until="13/03")).content
    assert "Your tables wait" in (await ola.slash(ola.dm, "away", meanwhile="wait")).content
    assert (await stored(club, ola)).away_until == club.clock.time + 3 * DAY


@pytest.mark.parametrize("off", ["off", "wył.", "WYL"])
async def test_a_first_zone_brings_quiet_hours_unless_they_were_switched_off(club, off):
    await club.ola.slash(club.channel, "settings", quiet_hours=off)
    for person, quiet in ((club.ola, "off"), (club.jan, "23:00–08:00")):
        answer = await person.slash(club.channel, "settings", time_zone="Kraków")
        assert f"Quiet hours: {quiet}" in answer.content


async def test_a_holiday_says_which_games_no_computer_will_play(club):
    ola = club.ola
    await club.deal(ola, computers=["easy"])
    alone = (await ola.slash(ola.dm, "away", until="jutro", meanwhile="computer")).content
    assert ("wait for you" in alone, "computer" in alone) == (True, False)
    await ola.press(await ola.slash(ola.dm, "away"), "I'm back")
    duel = club.discord.add_channel("duel")
    await club.deal(channel=duel)
    both = (await ola.slash(ola.dm, "away", until="jutro", meanwhile="computer")).content
    assert "A computer merchant plays" in both
    assert (f"<#{club.channel.id}>" in both, f"<#{duel.id}>" in both) == (True, False)


async def test_a_typed_setting_shows_on_the_panel_that_answers(club):
    answer = await club.ola.slash(club.channel, "settings", hand_dm=False, text_panel=True)
    switches = [control["custom_id"] for control in answer.controls[-2:]]
    assert switches == ["setting:hand_dm-1", "setting:text_panel-0"]


@pytest.mark.parametrize(
    ("settings", "language"),
    [
        ("'{\"tips\": '", None),
        ("CAST(x'7b22ff' AS TEXT)", None),
        ("'[]'", None),
        ("""'{"reminders": "soon", "tips": 7, "language": []}'""", None),
        ("""'{"zone": "Europe/Warsax", "quiet": [0, 60], "language": "en"}'""", "en"),
    ],
)
async def test_damaged_settings_stop_nothing_and_can_be_set_again(club, settings, language):
    await club.deal()
    club.sql(f"UPDATE people SET settings = {settings} WHERE user_id = ?", club.ola.id)
    assert "It is your turn" in (await club.ola.slash(club.channel, "games")).content
    await club.idle_turn(club.ola)
    await club.ola.slash(club.channel, "settings", reminders=4)
    person = await stored(club, club.ola)
    assert (person[REMINDERS], person.own_language) == (4, language)


async def test_a_half_typed_city_offers_the_commonest_zones_first(club):
    choices = await club.ola.complete(club.channel, "settings", "time_zone", "kra")
    assert choices[0]["value"] == "Europe/Warsaw"


async def test_every_setting_can_be_changed_from_the_panel_without_typing(club):
    ola = club.ola
    panel = await ola.slash(club.channel, "settings")
    for switch in ("Tips", "End a finished turn", "Contracts by DM", "Panel as text"):
        await ola.press(panel, switch)
    await ola.press(panel, "Your turn", "call-dm")
    await ola.press(panel, "Reminder", "reminders-4")
    await ola.press(await ola.press(panel, "Set time zone"), "Choose", "Asia/Tokyo")
    await ola.press(await ola.press(panel, "Quiet hours"), "Quiet hours", "22:00-07:00")
    assert await ola.press(panel, "Language", "language-pl") is panel
    assert "Twoje ustawienia" in panel.content
    person = await club.bot.runtime.store.people.find(ola.id)
    assert (person[TIPS], person[AUTO_END], person[HAND_DM], person[TEXT_PANEL]) == (
        False,
        False,
        False,
        True,
    )
    assert (person[CALL], person[REMINDERS]) == ("dm", 4)
    assert (person.zone, person.quiet) == ("Asia/Tokyo", (22 * 60, 7 * 60))
