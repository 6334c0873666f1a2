import json

from tests.bot.people.scenes import (
    FROM_FIRST,
    FROM_SECOND,
    get_under_way,
    ratings,
    reach_the_bay,
    resign,
    stats,
)


async def test_the_last_message_gives_places_and_changes_of_rating(club):
    club.without_pictures()
    await club.deal()
    await club.play_out()
    winner, loser = sorted(ratings(club), key=ratings(club).get, reverse=True)
    points = FROM_FIRST if winner == club.ola.id else FROM_SECOND
    as_text = await club.ola.slash(club.channel, "board")
    club.discord.deny(club.channel)
    for told in (as_text, await club.ola.slash(club.channel, "board"), club.channel.last):
        assert f"**{club.discord.users[winner].name}** {1000 + points} (+{points})" in told.content
        assert f"**{club.discord.users[loser].name}** {1000 - points} (-{points})" in told.content


async def test_nothing_is_gained_from_games_that_never_got_under_way(club):
    club.without_pictures()
    for _ in range(2):
        await club.deal()
        await resign(club, club.jan)
        await club.ola.press(await club.ola.slash(club.channel, "game cancel"), "Cancel the game")
    await club.deal()
    await resign(club, club.jan)
    await club.play_out()
    assert ratings(club) == {}
    assert "Rating" not in await stats(club, club.ola)


async def test_a_leaver_loses_at_once_and_whoever_stayed_gains_when_the_game_closes(club):
    await reach_the_bay(club)
    await resign(club, club.ola)
    assert ratings(club) == {club.ola.id: 1000 - FROM_SECOND}
    await club.jan.press(await club.jan.slash(club.channel, "game cancel"), "Cancel the game")
    told = await stats(club, club.ola)
    assert f"**1.** <@{club.jan.id}> **{1000 + FROM_SECOND}?**" in told
    assert f"**2.** <@{club.ola.id}> **{1000 - FROM_SECOND}?** · won 0 of 1 👈" in told


async def test_coming_back_takes_the_loss_back_and_a_game_counts_once(club):
    await get_under_way(club)
    before = await stats(club, club.jan)
    for _ in range(2):
        await resign(club, club.jan)
        assert ratings(club) == {club.jan.id: 1000 - FROM_FIRST}
        await club.jan.press(await club.jan.slash(club.channel, "play"), "Take my seat")
        assert await stats(club, club.jan) == before
    await club.play_out()
    assert ratings(club)[club.ola.id] in (1000 + FROM_FIRST, 1000 - FROM_SECOND)
    assert sum(ratings(club).values()) == 2000
    assert club.sql("SELECT games FROM rivalries") == [(1,), (1,)]


async def test_a_computers_win_is_nobodys_on_any_screen_or_in_the_export(club):
    club.without_pictures()
    await club.deal()
    await club.ola.slash(club.channel, "away", until="za tydzień", meanwhile="computer")
    while (await club.game()).table.open:
        await club.idle_turn(club.jan)
    club.discord.deny(club.channel)
    assert ratings(club) == {}
    assert "people: games 0, wins 0" in await stats(club, club.ola)
    board = await club.jan.slash(club.channel, "board")
    history = await club.jan.slash(club.channel, "game history")
    for message in (board, history, club.channel.last):
        winner = next(line for line in message.content.splitlines() if "🏆" in line)
        assert ("Camel" in winner, "Ola" in winner) == (True, False)
    assert "**Ola** did not play most of these turns" in board.content
    assert "Ola" not in board.files[0][2]
    record = json.loads((await club.jan.slash(club.channel, "game export")).files[0][1])
    assert record["result"]["winners"] == [0]
    assert (record["names"], record["computers"]) == (["camel", "Jan"], ["normal", None])


async def test_the_log_credits_each_turn_to_whoever_played_it(club):
    ewa = club.discord.add_user("Ewa")
    await club.deal()
    await club.idle_turn(club.ola)
    await resign(club, club.ola)
    await club.idle_turn(club.jan)
    await club.jan.slash(club.channel, "game replace", person=ewa)
    await ewa.press(club.channel.last, "Take the seat")
    await club.idle_turn(club.jan)
    await club.idle_turn(ewa)
    log = (await ewa.slash(club.channel, "game log")).content.splitlines()
    first, second, third = [line for line in log if line.startswith("🐫")]
    assert ("Ola" in first, "normal" in first) == (True, False)
    assert ("normal" in second, "Ewa" in second) == (True, False)
    assert ("Ewa" in third, "normal" in third) == (True, False)


async def test_two_who_stay_in_a_cancelled_game_have_not_met(club):
    ewa = club.discord.add_user("Ewa")
    club.without_pictures()
    await club.deal(club.ola, club.jan, ewa)
    for _ in range(9):
        await club.direct_turn("game1")
    await resign(club, ewa)
    moderator = club.discord.add_user("Mod", moderator=True)
    await moderator.press(await moderator.slash(club.channel, "game cancel"), "Cancel the game")
    met = club.sql("SELECT rival_id, ahead FROM rivalries WHERE user_id = ? AND games", club.ola.id)
    assert met == [(ewa.id, 1)]
