import json

import pytest

from bot.tables.model.limits import DAY, HOUR
from engine import read_record, replay
from tests.bot.people.scenes import dump


@pytest.fixture
async def finished(club):
    club.without_pictures()
    await club.deal()
    await club.play_out()
    club.discord.deny(club.channel)
    (winner,) = club.sql("SELECT user_id FROM results WHERE outcome = 'won'")[0]
    return club.discord.users[winner]


async def test_statistics_history_and_export_outlive_the_next_game(club, finished):
    await club.deal()
    stats = (await club.jan.slash(club.channel, "stats", person=finished)).content
    assert "Among people: games 1, wins 1" in stats
    assert f"**1.** <@{finished.id}> **1" in stats
    history = await club.jan.slash(club.channel, "game history")
    assert f"**{finished.name}**" in history.content
    results = await club.jan.press(history, "Choose a game", "board:game1")
    assert [name for name, *_ in results.files] == ["results-game1.png"]
    exported = await club.jan.press(await club.jan.press(results, "More…"), "Export")
    assert exported.files == (await club.jan.slash(club.channel, "game export")).files
    assert replay(read_record(exported.files[0][1])).over


async def test_a_persons_data_shows_only_their_view_of_a_running_game(club):
    await club.deal()
    privacy = await club.jan.slash(club.jan.dm, "privacy")
    text = (await club.jan.press(privacy, "Download")).files[0][1].decode()
    view, game = json.loads(text)["games"][0]["view"], await club.game()
    assert [card["id"] for card in view["hand"]] == [
        c.id for c in game.history.position.seats[1].hand
    ]
    assert game.history.position.stock.salt not in text
    assert view["unseen_tiles"] == sorted(view["unseen_tiles"])


async def test_erasure_leaves_no_trace_and_the_others_games_whole(club, finished):
    await club.deal()
    rating = (await club.jan.slash(club.channel, "stats")).content.splitlines()[3]
    question = await club.ola.press(await club.ola.slash(club.channel, "privacy"), "Erase")
    assert str(club.ola.id) in dump(club)
    await club.ola.press(question, "Erase")
    assert str(club.ola.id) not in dump(club)
    assert "Ola" not in dump(club)
    await club.idle_turn(club.jan)
    assert rating in (await club.jan.slash(club.channel, "stats")).content
    record = (await club.jan.slash(club.channel, "game export")).files[0][1]
    assert json.loads(record)["names"] == ["camel", "Jan"]


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_server_that_removes_the_bot_is_deleted_after_thirty_days(club, while_down):
    elsewhere = club.discord.add_channel("elsewhere", club.discord.add_guild())
    ewa = club.discord.add_user("Ewa")
    await club.deal()
    await club.deal(ewa, channel=elsewhere, computers=["easy"])
    if while_down:
        await club.stop()
    club.discord.remove_bot(club.channel.guild)
    await (club.start() if while_down else club.settle())
    await club.wait_weeks(29 * DAY)
    await club.wait(23 * HOUR)
    assert len(club.sql("SELECT id FROM games")) == 2
    await club.wait(8 * HOUR)
    assert club.sql("SELECT id FROM games") == [("game2",)]
    assert club.sql("SELECT user_id FROM people") == [(ewa.id,)]


async def test_an_export_dates_the_game_in_utc(club):
    await club.deal()
    await club.arrange(steps=14, markets={0: "amber3 - - - - - -"})
    await club.ola.slash(club.channel, "buy", tile="1")
    await club.ola.slash(club.channel, "end")
    assert (
        b'"2027-03-10T12:00:00+00:00"'
        in (await club.ola.slash(club.channel, "game export")).files[0][1]
    )
