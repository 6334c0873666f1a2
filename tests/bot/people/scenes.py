"""Steps that the tests of people's figures and data share."""

import random

from bot.ratings.results import Result
from bot.storage.stores.tallying import recount
from bot.tables.operations import turns
from engine.model.actions import TAX, TRAVEL

SERVER = 1
FROM_FIRST, FROM_SECOND = 56, 154
"""What a win in a duel of two newcomers is worth, from each seat."""
BARE_GAME = """
INSERT INTO games (id, guild_id, channel_id, status, computer_to_move, state)
VALUES (?, ?, 1, 'finished', 0, '{}')
"""


async def get_under_way(club, *people, channel=None):
    """Deal, and idle into round 3."""
    people = people or (club.ola, club.jan)
    club.without_pictures(channel)
    await club.deal(*people, channel=channel)
    for person in people * 2:
        await club.idle_turn(person, channel)


async def reach_the_bay(club, *people, channel=None):
    """Deal, and idle into round 5 with the first seat at the North Bay. A departure then pays."""
    people = people or (club.ola, club.jan)
    club.without_pictures(channel)
    await club.deal(*people, channel=channel)
    game_id = (await club.game(channel)).table.id
    for actions in ((TRAVEL, TRAVEL), *[(TAX, TAX)] * (len(people) - 1)) * 4:
        async with club.bot.runtime.tables.edit(game_id) as change:
            turns.finish(change, actions)
    await club.settle()


async def sit_anywhere(person, listing):
    return await person.press(await person.press(listing, "Any table"), "Over days")


async def resign(club, person, channel=None):
    await person.press(await person.slash(channel or club.channel, "game leave"), "Leave the game")


async def cancel(club, person):
    await person.press(await person.slash(club.channel, "game cancel"), "Cancel the game")


async def erase(club, person, place=None):
    question = await person.press(await person.slash(place or club.channel, "privacy"), "Erase")
    assert "erased" in (await person.press(question, "Erase")).content


async def stats(club, person):
    return (await person.slash(club.channel, "stats")).content


def ratings(club):
    return dict(club.sql("SELECT user_id, rating FROM ratings WHERE games"))


def dump(club):
    tables = club.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    return str([club.sql(f"SELECT * FROM {name}") for (name,) in tables])


def finish(game_id, ranks, guild_id=SERVER, at=1):
    """`ranks` is by person."""
    return [
        Result(game_id, user, guild_id, at, False, rank, "won" if rank == 1 else "lost", 30 - rank)
        for user, rank in ranks.items()
    ]


def duels(people, count, guild_id=SERVER, start=0, since=1):
    chance = random.Random(start)
    for n in range(start, start + count):
        winner, loser = chance.sample(people, 2)
        yield finish(f"old{n}", {winner: 1, loser: 2}, guild_id, int(since) + n)


async def store_finished(database, games):
    """Finished games that have only their results."""
    async with database.transaction() as sql:
        for game in games:
            await sql.execute(BARE_GAME, (game[0].game_id, game[0].guild_id))
            members = [(result.game_id, result.user_id) for result in game]
            await sql.executemany("INSERT INTO members VALUES (?, ?)", members)
            await recount(sql, [], game, over=True)
