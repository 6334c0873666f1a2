"""Whether a league on default settings is finished by its people, and how often it pings them.

Of 40 entrants, a third each look in once, twice and four times a day, at random moments (a Poisson
process). A visitor plays what normal would in each game that waits for them, takes back any seat
that they have lost, and makes no plans. The benchmark moves the clock.
"""

from pathlib import Path
from random import Random
from statistics import median

from benchmarks.in_process import club_in
from benchmarks.size import sized
from bot.tables.model.limits import DAY
from tests.bot.leagues.season import Season
from tests.club import Club
from tests.standin import User

ENTRANTS = 40
VISITS_A_DAY = (1, 2, 4)


async def default_league(folder: Path) -> dict[str, float]:
    async with club_in(folder) as club:
        season, rng, began = Season(club), Random(0), club.clock.time
        await season.start(sized(ENTRANTS, 4))
        rates = [VISITS_A_DAY[n % len(VISITS_A_DAY)] for n in range(len(season.people))]
        while club.sql("SELECT 1 FROM games WHERE status = 'playing' LIMIT 1"):
            await club.wait(round(rng.expovariate(sum(rates)) * DAY))
            await _visit(club, rng.choices(season.people, rates)[0])
        tables = [game.table for game in await season.games("finished")]
        stints = [stint for table in tables for seat in table.seats for stint in seat.stints]
        pings = [
            _audible(club, person)
            / sum(s.turns for s in stints if s.user_id == person.id and not s.by_computer)
            for person in season.people
        ]
        days = [((table.ended_at or 0) - began) / DAY for table in tables]
    return {
        "games that end before the last day (reach: 36 of 40)": sum(
            not table.computers_finish for table in tables
        ),
        "audible notices a turn, median player (reach: 0.7)": median(pings),
        "days of the median game": median(days),
        "days of the longest game": max(days),
        "turns": sum(stint.turns for stint in stints),
        "that computers played": sum(stint.turns for stint in stints if stint.by_computer),
    }


async def _visit(club: Club, person: User) -> None:
    for game in await club.bot.runtime.tables.of_person(person.id):
        table = game.table
        if any(seat.user_id == person.id and seat.absence for seat in table.seats):
            await person.slash(club.discord.channels[table.channel_id], "game join")
        elif game.waits_for == person.id:
            await club.direct_turn(table.id, "normal", table.turns)
    await club.settle()


def _audible(club: Club, person: User) -> int:
    """Count the pings and DMs that made a sound."""
    messages = (each for channel in club.discord.channels.values() for each in channel.messages)
    return sum(
        not each.silent and (person.id in each.pinged or each.channel is person.dm)
        for each in messages
    )
