"""A person's statistics, gathered from the running totals."""

from collections.abc import Sequence
from itertools import accumulate
from operator import sub
from typing import Final, NamedTuple

from bot.ratings.results import RatingRow, Rivalry, Tally
from bot.storage.store import Store
from bot.tables.services.loading import DAMAGE, read_table
from engine.computer import LEVELS

_GAMES_CHARTED: Final = 30
_RIVALS_SHOWN: Final = 3


class Totals(NamedTuple):
    games: int
    wins: int
    best: int | None


class Figures(NamedTuple):
    among_people: Totals
    with_computers: Totals
    beaten: str | None
    """The best level of computer merchant."""
    titles: int
    standing: RatingRow | None = None
    place: int | None = None
    ratings: Sequence[int] = ()
    """Before each of the latest rated games, and now."""
    rivals: Sequence[tuple[str, Rivalry]] = ()
    """With their names."""

    @property
    def empty(self) -> bool:
        return not (self.among_people.games or self.with_computers.games or self.standing)


async def figures_of(
    store: Store, user_id: int, guild_id: int | None, now: int, *, own: bool = False
) -> Figures:
    """Gather a person's figures on one server, or on all. A rating and rivals belong to one.

    Solo games count only on a card that its `own` person asks for.
    """
    results = store.results
    tallies = await results.tallies(user_id, guild_id, with_solo=own)
    figures = Figures(
        _totals([tally for tally in tallies if not tally.with_computers]),
        _totals([tally for tally in tallies if tally.with_computers]),
        best_beaten(tallies),
        await store.leagues.titles(guild_id, user_id),
    )
    if guild_id is None:
        return figures
    rivalries = await results.rivalries(user_id, guild_id, _RIVALS_SHOWN)
    figures = figures._replace(rivals=[(await _name(store, each), each) for each in rivalries])
    if (standing := await results.standing(user_id, guild_id)) is None:
        return figures
    changes = await results.rating_changes(user_id, guild_id, _GAMES_CHARTED)
    return figures._replace(
        standing=standing,
        place=await results.place_of(guild_id, now, standing),
        ratings=list(accumulate(changes, sub, initial=standing.rating))[::-1],
    )


def best_beaten(tallies: Sequence[Tally]) -> str | None:
    beaten = {tally.beaten for tally in tallies if tally.wins}
    return next((level for level in reversed(LEVELS) if level in beaten), None)


def _totals(tallies: Sequence[Tally]) -> Totals:
    best = max((tally.best for tally in tallies if tally.best is not None), default=None)
    return Totals(sum(each.games for each in tallies), sum(each.wins for each in tallies), best)


async def _name(store: Store, rivalry: Rivalry) -> str:
    """Read a rival's name from a game, so that an erasure has no second copy to find."""
    stored = await store.games.load(rivalry.last_game_id)
    try:
        seats = read_table(stored).seats if stored else []
    except DAMAGE:
        return ""
    named = [(seat.user_id, seat.name) for seat in seats]
    named += [(stint.user_id, stint.name) for seat in seats for stint in seat.stints]
    return next((name for user_id, name in named if user_id == rivalry.rival_id), "")
