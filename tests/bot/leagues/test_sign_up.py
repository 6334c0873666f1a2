import pytest

from bot.leagues import limits
from bot.tables.model.limits import DAY, HOUR, MINUTE


async def test_a_league_needs_no_option_and_its_organiser_need_not_play(club, season):
    await season.sign_up(2)
    assert season.message.labels == ["Join", "Leave", "Start", "Settings"]
    assert "4 at a table · 48 hours a turn" in season.message.content
    assert "**Signed up (2):** Merchant 0, Merchant 1" in season.message.content
    assert "already signed up" in (await season.people[0].press(season.message, "Join")).content
    await season.people[0].slash(club.channel, "league leave")
    await club.ola.slash(club.discord.add_channel("chat"), "league join")
    assert "**Signed up (2):** Merchant 1, Ola" in season.message.content
    assert "not in this league" in (await club.jan.press(season.message, "Leave")).content
    assert club.channel.messages == [season.message]


async def test_only_those_in_charge_open_set_up_start_and_end_one(club, season):
    assert "Manage Server" in (await club.ola.slash(club.channel, "league new")).content
    assert (await club.ola.slash(club.channel, "league standings")).labels == ["Menu"]
    await season.sign_up(4)
    league_id = (await season.league()).id
    for forged in (
        "start:{}:sure",
        "end:{}:cancel",
        "option:{}:rounds-2",
        "settings:{}",
        "move:{}",
    ):
        answer = await club.ola.forge(season.message, "league-" + forged.format(league_id))
        assert "Only the league's organiser" in answer.content
    assert "already has a league" in (await season.sign_up(0)).content
    moderator = club.discord.add_user("Mod", moderator=True)
    assert "has started" in (await moderator.slash(club.channel, "league start")).content
    assert "already started" in (await club.ola.slash(club.channel, "league join")).content


async def test_a_league_is_unknown_on_another_server(club, season):
    await season.sign_up(2)
    guild = club.discord.add_guild()
    elsewhere = club.discord.add_channel(guild=guild)
    stranger = club.discord.add_user("Stranger", guild, manager=True)
    none = await stranger.slash(elsewhere, "league standings")
    assert "no league" in none.content
    for verb in ("join", "standings", "start", "end", "next"):
        answer = await stranger.forge(none, f"league-{verb}:{(await season.league()).id}")
        assert "cannot find that league" in answer.content


async def test_everything_can_be_set_by_buttons(club, season):
    none = await season.organiser.slash(club.channel, "league standings")
    panel = await season.organiser.press(await season.organiser.press(none, "New"), "Settings")
    tomorrow = panel.control("Start date")["options"][1]["value"]
    for menu, value in [("4 at a", "table-2"), ("1 round", "rounds-3"), ("Clock", "pace-3600")]:
        await season.organiser.press(panel, menu, value)
    await season.organiser.press(panel, "Start date", tomorrow)
    await season.organiser.press(panel, "Decrees")
    assert "2 at a table · 1 hour a turn · Decrees" in club.channel.last.content
    assert "3 rounds" in club.channel.last.content
    assert (await season.league()).starts_at == club.clock.now() + DAY
    for bad in ("pace-0", "table-7", "rounds-0", "language-pl", "hints-1", "table-x", "table"):
        answer = await season.organiser.forge(panel, panel.control("2 at a")["custom_id"], bad)
        assert "⚠️" in answer.content
    await season.organiser.press(await season.organiser.press(panel, "Cancel"), "Cancel")
    assert (club.channel.last.labels, (await season.league()).status) == ([], "cancelled")


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"name": "x" * 51}, "at most 50"), ({"start": "soon"}, "soon"), ({"pace": 0}, "⚠️")],
)
async def test_a_bad_option_is_refused_with_its_cause(club, season, options, cause):
    assert cause in (await season.organiser.slash(club.channel, "league new", **options)).content
    assert club.channel.messages == []


async def test_the_servers_defaults_apply_but_there_is_always_a_clock(club, season):
    club.sql(
        "INSERT INTO servers VALUES (?, ?)",
        club.channel.guild.id,
        '{"pace": 0, "language": "pl", "decrees": true}',
    )
    await season.sign_up(0)
    assert "4 osoby przy stole · 48 godzin na turę · Rozkazy" in season.message.content


async def test_a_full_league_says_so(club, season, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PLAYERS", 2)
    await season.sign_up(2)
    assert "at most 2 players" in (await club.ola.press(season.message, "Join")).content


async def test_fewer_than_a_table_start_only_when_the_organiser_is_sure(club, season):
    await season.sign_up(1)
    assert "at least two" in (await season.organiser.press(season.message, "Start")).content
    await club.ola.press(season.message, "Join")
    question = await season.organiser.press(season.message, "Start")
    assert season.threads == []
    await season.organiser.press(question, "Start")
    assert [len(game.table.seats) for game in await season.games()] == [2, 2]


async def test_a_start_date_starts_it_even_if_the_bot_was_down_then(club, season):
    await season.sign_up(2, table=2, start="tomorrow")
    await club.wait(DAY - MINUTE)
    assert season.threads == []
    await club.restart(after=HOUR)
    await club.wait(2 * MINUTE)
    assert len(await season.games()) == 2


async def test_with_too_few_on_the_start_date_the_organiser_is_told_once(club, season):
    await season.sign_up(1, start="tomorrow")
    await club.wait(3 * DAY)
    (told,) = season.said("fewer than two")
    assert told.pinged == (season.organiser.id,)
    assert len(season.organiser.dm.messages) == 1
    assert (await season.league()).status == "sign_up"


async def test_with_several_leagues_a_command_elsewhere_asks_which(club, season):
    await season.sign_up(0, name="Slow")
    second = club.discord.add_channel("second")
    await season.organiser.slash(second, "league new", name="Quick")
    question = await club.ola.slash(club.discord.add_channel("chat"), "league join")
    options = {each["label"]: each["value"] for each in question.control("Choose")["options"]}
    await club.ola.press(question, "Choose", options["Slow · Signing up"])
    await club.jan.slash(second, "league join")
    assert "(1):** Ola" in season.message.content
    assert "(1):** Jan" in second.last.content


async def test_a_league_in_a_hidden_channel_is_unknown_to_outsiders(club, season):
    await season.sign_up(2)
    club.discord.hide(club.channel, club.ola)
    chat = club.discord.add_channel("chat")
    none = await club.ola.slash(chat, "league standings")
    assert "no league" in none.content
    forged = await club.ola.forge(none, season.message.control("Join")["custom_id"])
    assert "cannot find that league" in forged.content
    assert "Merchant 0" in (await club.jan.slash(chat, "league standings")).content
