"""One game's trouble stays its own, and nothing is deleted on a guess."""

import pytest

from bot.storage.backups import copy_database
from bot.storage.restoring import restore
from bot.tables.model.limits import DAY, HOUR, MINUTE
from bot.tables.services import tables


@pytest.mark.parametrize(
    ("table", "column", "key"), [("games", "state", "id"), ("deals", "record", "game_id")]
)
async def test_a_byte_that_is_not_text_harms_only_its_game(club, errors, table, column, key):
    second = club.discord.add_channel("second")
    await club.deal(pace=HOUR)
    await club.deal(channel=second, pace=HOUR)
    damaged = f"CAST(replace(CAST({column} AS BLOB), 'o', x'ff') AS TEXT)"
    club.sql(f"UPDATE {table} SET {column} = {damaged} WHERE {key} = 'game1'")
    await club.wait(HOUR + 1)
    assert (await club.game(second)).table.turns == 1
    assert f"<#{second.id}>" in (await club.jan.slash(club.jan.dm, "games")).content
    await club.ola.press(await club.ola.slash(club.channel, "game cancel"), "Cancel the game")
    assert club.sql("SELECT status FROM games WHERE id = 'game1'") == [("cancelled",)]
    assert all("game1" in each for each in errors)
    errors.clear()


async def test_many_games_load_in_the_order_asked_without_the_damaged_or_missing(
    club, errors, monkeypatch
):
    monkeypatch.setattr(tables, "_LOADED_AT_ONCE", 3)
    for name in "abcd":
        await club.deal(channel=club.discord.add_channel(name))
    club.sql("UPDATE games SET state = '{' WHERE id = 'game3'")
    asked = ["game4", "gone", "game2", "game3", "game1"]
    games = await club.bot.runtime.tables.load_many(asked)
    assert [game.table.id for game in games.values()] == ["game4", "game2", "game1"]
    assert errors == ["game game3: cannot be loaded (ValidationError)"]
    errors.clear()


async def test_a_snapshot_that_is_altered_but_still_parses_is_replayed_past(club):
    await club.deal()
    await club.idle_turn(club.ola)
    ((before,),) = club.sql("SELECT snapshot FROM games")
    assert "[0,3," in before
    club.sql("UPDATE games SET snapshot = ?", before.replace("[0,3,", "[0,9,"))
    assert [seat.coins for seat in (await club.game()).history.position.seats] == [5, 3]


async def test_after_a_restore_each_game_says_where_it_stands_and_later_buttons_are_stale(
    club, tmp_path
):
    board = await club.deal(pace=HOUR)
    await club.wait(40 * MINUTE)
    copy_database(club.database, tmp_path / "backup.db")
    later = []
    for person in (club.ola, club.jan, club.ola):
        later.append((await person.press(board, "Play")).control("Tax")["custom_id"])
        await club.idle_turn(person)
    await club.stop()
    restore(tmp_path / "backup.db", club.database, club.clock.now())
    await club.start()
    notice, call = club.channel.messages[-2:]
    game = await club.game()
    assert ("restored" in notice.content, call.pinged) == (True, (club.ola.id,))
    assert game.deadline - game.now == HOUR
    for person, button in zip((club.ola, club.jan, club.ola), later, strict=True):
        await person.forge(board, button)
        assert await club.draft() == []
        await club.idle_turn(person)
    await club.restart()
    assert sum("restored" in each.content for each in club.channel.messages) == 1


@pytest.mark.parametrize("invited_back", [True, False])
async def test_a_server_is_deleted_only_once_discord_says_that_the_bot_is_still_gone(
    club, invited_back
):
    guild = club.channel.guild
    await club.deal(pace=0)
    club.discord.remove_bot(guild)
    await club.settle()
    await club.wait_weeks(30 * DAY - 1)
    await club.stop()
    if invited_back:
        club.discord.guilds[guild.id] = guild
    club.clock.time += 2 * DAY
    await club.start()
    await club.wait(DAY)
    assert club.sql("SELECT status FROM games") == [("playing",)] * invited_back
