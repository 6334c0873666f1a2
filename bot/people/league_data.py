"""A person's part in leagues: giving it to them, and erasing it."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from bot.leagues import season
from bot.leagues.change import LeagueChange
from bot.leagues.leagues import DamagedLeague, Leagues
from bot.leagues.standings import standings
from bot.options.declarations import LANGUAGE
from bot.people.game_data import rewrite
from bot.storage.models.leagues import Entrant, League
from bot.storage.models.tables import Table
from bot.tables.services.tables import Tables
from renderers.text.words import words_in


async def leagues_of(leagues: Leagues, user_id: int) -> list[dict[str, Any]]:
    found = []
    for summary in await leagues.store.of_person(user_id):
        entry: dict[str, Any] = {"league": summary.id, "name": summary.name}
        entry |= {"server": str(summary.guild_id), "status": summary.status}
        with suppress(DamagedLeague):
            entry |= _own_part(await leagues.load(summary.id), user_id)
        found.append(entry)
    return found


async def erase(leagues: Leagues, user_id: int) -> None:
    for summary in await leagues.store.of_person(user_id):
        try:
            async with leagues.edit(summary.id) as change:
                if change.league.named_by == user_id:
                    await _drop_typed_name(leagues.tables, change.league)
                _forget(change, user_id)
        except DamagedLeague:
            await leagues.store.erase_unloaded(summary.id, user_id)


async def _drop_typed_name(tables: Tables, league: League) -> None:
    """Give a league the usual name, also in the names of its tables."""
    typed, usual = league.name, words_in(league.options[LANGUAGE])("league-usual-name")

    def rename(table: Table) -> None:
        table.name = table.name.replace(typed, usual)
        table.title = ""  # Or it would be read again from the thread, whose name stays.

    for fixture in league.fixtures:
        await rewrite(tables, league.game_id(fixture), rename)
    league.name, league.named_by = usual, None


def _own_part(league: League, user_id: int) -> dict[str, Any]:
    part: dict[str, Any] = {"season": league.season, "organiser": league.organiser_id == user_id}
    part["removed"] = league.has_removed(user_id)
    index = league.entrant_of(user_id)
    if index is not None:
        part["entry"] = league.entrants[index].model_dump(exclude={"user_id"})
        part["standing"] = next(asdict(row) for row in standings(league) if row.entrant == index)
        part["games"] = [league.game_id(each) for each in league.fixtures if index in each.seats]
    return part


def _forget(change: LeagueChange, user_id: int) -> None:
    """Take a person out. Their results and any title stay, under no name."""
    league = change.league
    entry = league.entrant_ever(user_id) if league.round else None
    league.bind(user_id, entry, removed=league.has_removed(user_id))
    league.organiser_id = None if league.organiser_id == user_id else league.organiser_id
    league.ended_by = None if league.ended_by == user_id else league.ended_by
    league.removed = [each for each in league.removed if each.user_id != user_id]
    if (index := league.entrant_of(user_id)) is not None:
        entrant = league.entrants[index]
        league.entrants[index] = Entrant(
            user_id=None, name="", out=entrant.out, champion=entrant.champion
        )
        if league.open or not league.round:
            season.leave(change, index)
    change.redraw()
