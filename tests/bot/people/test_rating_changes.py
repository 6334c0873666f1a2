"""A game moves each rating once, by the amount that is shown."""

import re
from itertools import pairwise

from bot.ratings.skill import NEWCOMER
from bot.tables.model.limits import DAY
from tests.bot.people.scenes import (
    FROM_FIRST,
    cancel,
    get_under_way,
    ratings,
    reach_the_bay,
    resign,
    stats,
)


def shown(message):
    found = re.findall(r"\*\*(\w+)\*\* (\d+) \(([-+]\d+)\)", message.content)
    return {name: (int(rating), int(change)) for name, rating, change in found}


async def test_each_change_shown_is_between_two_ratings_that_were_seen(club):
    ewa = club.discord.add_user("Ewa")
    people = club.ola, club.jan, ewa
    await get_under_way(club, *people)
    await resign(club, ewa)
    before = {person.id: 1000 for person in people} | ratings(club)
    await club.play_out()
    after, told = ratings(club), shown(club.channel.last)
    for person in people[:2]:
        assert told[person.name] == (after[person.id], after[person.id] - before[person.id])
    assert told["Ewa"] == (before[ewa.id], before[ewa.id] - 1000)
    assert after[ewa.id] == before[ewa.id] < 1000
    assert next(iter(told.values()))[1] > 0
    assert club.sql("SELECT games FROM ratings") == [(1,)] * 3


async def test_someone_whom_release_2_paid_when_a_rival_left_is_paid_once_in_all(club):
    await reach_the_bay(club)
    await resign(club, club.jan)
    club.sql("UPDATE results SET rating = 1072, rating_change = 72 WHERE user_id = ?", club.ola.id)
    row = club.ola.id, club.channel.guild.id, NEWCOMER.sigma
    club.sql("INSERT INTO ratings VALUES (?, ?, 1072, ?, 1, 0, 1, 0)", *row)
    await club.play_out()
    assert ratings(club) == {club.ola.id: 1000 + FROM_FIRST, club.jan.id: 1000 - FROM_FIRST}
    assert club.sql("SELECT games FROM ratings") == [(1,)] * 2


async def test_a_second_leaver_does_not_move_the_firsts_rating(club):
    people = [club.ola, club.jan, *map(club.discord.add_user, ("Ewa", "Adam"))]
    await get_under_way(club, *people)
    seen = []
    for leaver in people[2:]:
        await resign(club, leaver)
        await club.wait(1)
        seen.append(ratings(club))
    assert [set(each) for each in seen] == [{people[2].id}, {people[2].id, people[3].id}]
    assert all(old.items() <= new.items() for old, new in pairwise(seen))


async def test_leaving_a_game_that_never_gets_under_way_counts_for_nothing(club):
    await club.deal()
    await resign(club, club.jan)
    await cancel(club, club.ola)
    assert club.sql("SELECT * FROM results") == []


async def rated_duel(club):
    await reach_the_bay(club)
    await resign(club, club.jan)
    await cancel(club, club.ola)


async def test_the_leaderboard_drops_the_idle_until_their_next_game(club):
    await rated_duel(club)
    await club.restart(after=90 * DAY - 1)
    assert "**2.**" in await stats(club, club.ola)
    await club.restart(after=2)
    told = await stats(club, club.ola)
    assert (
        f"Rating: **{1000 + FROM_FIRST}?**" in told,
        "Leaderboard" in told,
        "Place on" in told,
    ) == (
        True,
        False,
        False,
    )
    await rated_duel(club)
    assert "won 0 of 2" in await stats(club, club.ola)


async def test_and_whoever_is_known_to_have_left_the_server(club):
    await rated_duel(club)
    await get_under_way(club)
    club.channel.guild.members.remove(club.jan.id)
    await club.ola.slash(club.channel, "game replace")
    await club.wait(5)
    await cancel(club, club.ola)
    assert f"<@{club.jan.id}>" not in await stats(club, club.ola)
    club.channel.guild.members.add(club.jan.id)
    await rated_duel(club)
    assert f"<@{club.jan.id}>" in await stats(club, club.ola)
