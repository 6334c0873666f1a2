"""From how games ended to the league's table."""

from dataclasses import dataclass

from bot.storage.models.leagues import Finish, Fixture, League
from bot.tables.model.game import Game
from engine.model.places import shared_places
from engine.rules.scoring import ranks, score


@dataclass
class LeagueRow:
    entrant: int
    place: int = 1
    points: float = 0
    wins: int = 0
    amber: int = 0
    games: int = 0

    @property
    def merit(self) -> tuple[float, int, int]:
        return self.points, self.wins, self.amber


def finishes_of(league: League, fixture: Fixture, game: Game | None) -> list[Finish]:
    """Return how each seat ended. A cancelled or damaged (``None``) game is a tie."""
    entrants = [league.entrants[index] for index in fixture.seats]
    if game is None:
        return [Finish(place=None if entrant.out else 1) for entrant in entrants]
    kept = [
        seat.kept and not seat.computer and seat.user_id in (entrant.user_id, None)
        for seat, entrant in zip(game.table.seats, entrants, strict=True)
    ]
    if game.table.status != "finished":
        return [Finish(place=1 if stayed else None) for stayed in kept]
    scores = [score(seat) for seat in game.history.position.seats]
    places = iter(ranks([each for each, stayed in zip(scores, kept, strict=True) if stayed]))
    return [
        Finish(place=next(places), amber=each.amber) if stayed else Finish(place=None)
        for each, stayed in zip(scores, kept, strict=True)
    ]


def points(finishes: list[Finish], seat: int) -> float:
    """Return a seat's points: one for each rival behind, and half for each one level."""
    own = finishes[seat].place
    if own is None:
        return 0
    rivals = [each.place for index, each in enumerate(finishes) if index != seat]
    return sum(1 if place is None or place > own else 0.5 * (place == own) for place in rivals)


def standings(league: League) -> list[LeagueRow]:
    """Return the league's table, best first.

    Those level on points, wins and amber share a place.
    """
    rows = [LeagueRow(index) for index in range(len(league.entrants))]
    for fixture in league.fixtures:
        finishes = fixture.finishes or []
        for seat, finish in enumerate(finishes):
            row = rows[fixture.seats[seat]]
            row.points += points(finishes, seat)
            row.wins += fixture.played_out and finish.place == 1
            row.amber += finish.amber
            row.games += 1
    rows.sort(key=lambda row: row.merit, reverse=True)
    for row, place in zip(rows, shared_places([row.merit for row in rows]), strict=True):
        row.place = place
    return rows
