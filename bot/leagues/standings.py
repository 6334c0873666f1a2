"""From how games ended to the league's table."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.options.declarations import PACE
from bot.storage.models.leagues import Finish, Fixture, League
from bot.tables.model.credit import seat_verdicts
from bot.tables.model.game import Game
from engine.model.places import shared_places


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
    """Return how each seat ended, or would if a running game ended now.

    A cancelled or damaged (``None``) game is a tie. One that never got under way gives nothing.
    """
    if game is None:
        out = (league.entrants[index].out for index in fixture.seats)
        return [Finish(place=None if each else 1, won=False) for each in out]
    if not game.under_way:
        return []
    verdicts, tied = seat_verdicts(game), game.table.status == "cancelled"
    places = iter(shared_places([0 if tied else -v.place for v in verdicts if v.credit == "own"]))
    return [
        Finish(place=next(places), amber=0 if tied else each.amber, won=each.won)
        if each.credit == "own"
        else Finish(place=None, won=False, unplayed=each.credit == "unplayed")
        for each in verdicts
    ]


def holding_seats(game: Game) -> list[int]:
    """List the seats whose holiday has cost a game that is not under way a turn's time or more."""
    pace, seats = game.table.options[PACE], range(len(game.table.seats))
    return [] if game.under_way else [index for index in seats if game.held_by(index) > pace]


def leaders(league: League) -> list[LeagueRow]:
    """List those in first place. Nobody is until a game has been played out for points."""
    played = any(fixture.played_out for fixture in league.fixtures)
    return [row for row in standings(league) if played and row.place == 1 and row.points]


def champions(league: League) -> list[int]:
    """List the entrants who take the title of a season that is over."""
    first = leaders(league)
    frozen = any(_lead_was_frozen(league, row) for row in first)
    return [] if frozen else [row.entrant for row in first]


def _lead_was_frozen(league: League, leader: LeagueRow) -> bool:
    """Whether a rival could have caught up in the games that the leader's holiday made void."""
    held = [each.seats for each in league.fixtures if leader.entrant in each.held_by]
    for row in standings(league) if held else ():
        missed = sum(len(seats) - 1 for seats in held if row.entrant in seats)
        if row != leader and missed and row.points + missed >= leader.points:
            return True
    return False


def points(finishes: list[Finish], seat: int) -> float:
    """Return a seat's points: one for each rival behind, and half for each one level."""
    own = finishes[seat].place
    if own is None:
        return 0
    rivals = [each.place for index, each in enumerate(finishes) if index != seat]
    return sum(
        1 if place is None or place > own else 0.5 if place == own else 0 for place in rivals
    )


def standings(league: League, running: Mapping[str, Game] | None = None) -> list[LeagueRow]:
    """Return the league's table, best first.

    Those level on points, wins and amber share a place.

    With the `running` games it is provisional: each counts as if it ended now.
    """
    rows = [LeagueRow(index) for index in range(len(league.entrants))]
    for fixture in league.fixtures:
        finishes = fixture.finishes or []
        if running and fixture.open and (game := running.get(league.game_id(fixture))):
            finishes = finishes_of(league, fixture, game)
        for seat, finish in enumerate(finishes):
            row = rows[fixture.seats[seat]]
            row.points += points(finishes, seat)
            row.wins += finish.won
            row.amber += finish.amber
            row.games += 1
    rows.sort(key=lambda row: row.merit, reverse=True)
    for row, place in zip(rows, shared_places([row.merit for row in rows]), strict=True):
        row.place = place
    return rows
