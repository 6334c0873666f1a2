"""From how games ended to the league's table."""

from dataclasses import dataclass

from bot.storage.models.leagues import Finish, Fixture, League
from bot.tables.model.game import Game
from engine.rules.scoring import ranks, score


@dataclass
class Standing:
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
    """A game that was cancelled, or is damaged (``None``), is a tie among those still seated."""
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
    """One for each rival behind, and half for each one level. A lost seat earns nothing."""
    own = finishes[seat].place
    if own is None:
        return 0
    rivals = [each.place for index, each in enumerate(finishes) if index != seat]
    return sum(1 if place is None or place > own else 0.5 * (place == own) for place in rivals)


def standings(league: League) -> list[Standing]:
    """Best first. Those who are level on points, wins and amber share a place."""
    rows = [Standing(index) for index in range(len(league.entrants))]
    for fixture in league.fixtures:
        finishes = fixture.finishes or []
        for seat, finish in enumerate(finishes):
            row = rows[fixture.seats[seat]]
            row.points += points(finishes, seat)
            row.wins += fixture.played_out and finish.place == 1
            row.amber += finish.amber
            row.games += 1
    rows.sort(key=lambda row: row.merit, reverse=True)
    for index, row in enumerate(rows):
        above = rows[index - 1]
        row.place = above.place if index and above.merit == row.merit else index + 1
    return rows
