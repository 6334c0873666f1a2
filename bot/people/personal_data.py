"""All that is stored about a person: giving it to them, and taking it out of one database."""

import json
import secrets

from bot.leagues.leagues import Leagues
from bot.people import game_data, league_data
from bot.puzzles.days import LAST_ZONE, date_of, day_at, open_days
from bot.puzzles.streaks import days_lost_before, streak_on
from bot.storage.models.people import Person
from bot.tables.services.tables import Tables


async def download(leagues: Leagues, user_id: int) -> str:
    tables, store = leagues.tables, leagues.tables.store
    person = await store.people.find(user_id)
    data = {
        "user": str(user_id),
        "settings": person and person.model_dump(),
        "results": [result._asdict() for result in await store.results.of_person(user_id)],
        "games": await game_data.games_of(tables, user_id),
        "table_alerts": await store.watchers.data_of(user_id),
        "leagues": await league_data.leagues_of(leagues, user_id),
        "puzzles": await _puzzles_of(tables, user_id),
    }
    return json.dumps(data, ensure_ascii=False, indent=1)


async def _puzzles_of(tables: Tables, user_id: int) -> object:
    attempts = await tables.store.puzzles.attempts(user_id)
    listed = [{"date": str(date_of(day)), **each._asdict()} for day, each in attempts.items()]
    zone = (await tables.store.people.find(user_id) or Person()).zone
    day = day_at(tables.now(), zone)
    if day not in attempts:  # Today breaks no streak until it is tried.
        day -= 1 + days_lost_before(day, attempts, zone, tables)
    streak = streak_on(day, attempts)
    return {"streak": streak, "attempts": listed} if listed else None


async def erase(leagues: Leagues, user_id: int) -> None:
    """Erase a person step by step. Each step is safe to repeat after a kill."""
    tables, store = leagues.tables, leagues.tables.store
    await store.watchers.erase(user_id)
    # They may come back with any time zone.
    first_open = open_days(tables.now(), LAST_ZONE).start
    still_open = [day for day in await store.puzzles.attempts(user_id) if day >= first_open]
    await store.puzzles.erase(user_id, still_open, tables.uptime.lived)
    await league_data.erase(leagues, user_id)  # Before their games, so that no new one seats them.
    await game_data.erase(tables, user_id)
    await store.people.erase(user_id, pseudonym=-1 - secrets.randbits(62))
