import asyncio

from bot.tables.model.limits import HOUR
from tests.bot.people.scenes import get_under_way


async def two_games(club):
    second = club.discord.add_channel("second")
    await club.deal()
    await club.deal(channel=second)
    return second


async def test_a_row_of_games_has_the_rivals_round_standing_and_deadline(club):
    await get_under_way(club)
    row = (await club.jan.slash(club.jan.dm, "games")).content
    assert f"<t:{(await club.game()).deadline}:R>" in row
    assert "Round 3 · level, 0 amber · with 🐫Ola" in row


async def test_a_damaged_game_is_named_beside_the_others(club, errors):
    second = await two_games(club)
    club.sql("UPDATE games SET state = CAST(x'ff' AS TEXT) || state WHERE id = 'game1'")
    listed = await club.ola.slash(second, "games")
    assert f"<#{club.channel.id}>: this game cannot be loaded" in listed.content
    assert [control["custom_id"] for control in listed.controls] == ["play:game2", "help"]
    errors.clear()


async def test_choosing_a_game_carries_a_command_on_once_with_its_options(club):
    ola, second = club.ola, await two_games(club)
    await ola.slash(second, "travel")
    question = await ola.slash(ola.dm, "buy", tile="0")
    menu = question.controls[0]["custom_id"]
    await asyncio.gather(*(ola.forge(question, menu, "game2") for _ in range(2)))
    assert "already answered" in (await ola.forge(question, menu, "game2")).content
    assert (await club.draft(), await club.draft(second)) == ([], ["travel", "buy 0"])


async def test_a_question_is_its_askers_and_does_not_keep(club):
    ola, second = club.ola, await two_games(club)
    question = await ola.slash(ola.dm, "tax")
    menu = question.controls[0]["custom_id"]
    assert "⚠️" in (await club.jan.forge(question, menu, "game2")).content
    await club.wait(HOUR)
    assert "too old" in (await ola.forge(question, menu, "game2")).content
    assert await club.draft(second) == []


async def test_the_log_after_a_cancel_says_which_game_it_is(club):
    club.without_pictures()
    await club.deal()
    await club.play_out()
    ended_at = (await club.game()).table.ended_at
    await club.wait(HOUR)
    await club.deal()
    await club.ola.press(await club.ola.slash(club.channel, "game cancel"), "Cancel the game")
    heading = (await club.ola.slash(club.channel, "game log")).content.splitlines()[0]
    assert heading.endswith(f"<#{club.channel.id}> · finished <t:{ended_at}:f>")


async def test_tables_follow_the_names_shown_on_their_server(club):
    second = await two_games(club)
    await club.stop()
    club.ola.name, club.channel.name = "Aleksandra", "renamed"
    await club.start()
    for _ in range(2):
        await club.ola.slash(club.channel, "tax")
    await club.wait(120)
    assert "**Aleksandra**" in club.channel.last.content
    assert (await club.game()).table.title == "renamed"
    assert (await club.game(second)).table.seats[0].name == "Aleksandra"


async def test_a_name_in_a_dm_is_not_the_one_on_the_server(club):
    await club.deal()
    club.ola.name = "ola_1987"
    await club.idle_turn(club.ola, club.ola.dm)
    assert "**Ola**" in club.channel.last.content


async def test_a_channel_is_renamed_with_nobody_in_it(club):
    await club.deal()
    club.discord.rename(club.channel, "renamed")
    await club.settle()
    assert (await club.game()).table.title == "renamed"


async def test_moderating_another_channel_gives_no_say_over_an_archived_thread(club):
    thread = club.discord.add_channel("table", kind=11, parent=club.channel)
    await club.deal(channel=thread)
    club.discord.archive(thread)
    stranger = club.discord.add_user("Mod")
    elsewhere = club.discord.add_channel("elsewhere", moderators={stranger.id})
    answer = await stranger.slash(elsewhere, "game cancel", game="game1")
    assert "⚠️" in answer.content
    assert "⚠️" in (await stranger.forge(answer, "cancel-yes:game1")).content
    assert (await club.game(thread)).table.open


async def test_history_tells_rematches_apart_and_gives_the_readers_place(club):
    club.without_pictures()
    for _ in range(2):
        await club.deal(name="Friday")
        await club.play_out()
        await club.wait(3600)
    history = await club.jan.slash(club.channel, "game history")
    labels = [each["label"][3:] for each in history.control("Choose")["options"]]
    assert (len(set(labels)), history.content.count("you: place")) == (2, 2)


async def test_the_rules_own_up_to_the_stand_ins_and_lead_to_the_box(club):
    about = await club.ola.slash(club.channel, "rules", topic="about")
    assert ("our stand-ins" in about.content, "Box" in about.labels) == (True, True)
