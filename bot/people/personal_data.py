"""All that is stored about a person: giving it to them, and taking it out of one database."""

import json
import secrets

from bot.leagues.leagues import Leagues
from bot.people import game_data, league_data
from bot.puzzles.days import date_of, day_at, is_open
from bot.puzzles.streaks import streak_on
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
    streak = streak_on(day_at(tables.now()), attempts)
    return {"streak": streak, "attempts": listed} if listed else None


async def erase(leagues: Leagues, user_id: int) -> None:
    """Erase a person step by step. Each step is safe to repeat after a kill."""
    tables, store = leagues.tables, leagues.tables.store
    await store.watchers.erase(user_id)
    still_open = [
        day for day in await store.puzzles.attempts(user_id) if is_open(day, tables.now())
    ]
    await store.puzzles.erase(user_id, still_open, tables.uptime.lived)
    await league_data.erase(leagues, user_id)  # Before their games, so that no new one seats them.
    await game_data.erase(tables, user_id)
    await store.people.erase(user_id, pseudonym=-1 - secrets.randbits(62))
