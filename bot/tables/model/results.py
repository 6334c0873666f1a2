"""What a game counts for in people's statistics."""

from typing import Final, NamedTuple

from bot.storage.models.results import Outcome, Result, Stake
from bot.storage.models.tables import TableSeat
from bot.tables.model import limits
from bot.tables.model.game import Game
from engine.computer import LEVELS
from engine.model.pieces import MAX_PLAYERS
from engine.rules.scoring import ranks, score, winners

_LEAVERS_RANK: Final = MAX_PLAYERS + 1


class Finisher(NamedTuple):
    name: str
    computer: str | None


def credited(seat: TableSeat) -> bool:
    """Whether a win in this seat would be its person's."""
    return seat.computer is None and seat.kept and seat.played_most_turns


def finishers(game: Game) -> list[Finisher]:
    """Whom every screen, and the export, show in each seat of a finished game."""
    won, shown = winners(game.history.position), []
    for index, seat in enumerate(game.table.seats):
        by_computer = sum(stint.turns * (1 if stint.by_computer else -1) for stint in seat.stints)
        covered = not credited(seat) and (seat.absence or by_computer >= 0)
        name = seat.name if credited(seat) or index not in won else ""
        shown.append(
            Finisher(name, seat.computer or (limits.SUBSTITUTE_LEVEL if covered else None))
        )
    return shown


def results_of(game: Game) -> list[Result]:
    """Return each person's result. Leaving is a loss from that moment, unless one comes back."""
    table, results = game.table, []
    for index, seat in enumerate(table.seats):
        results += [
            _result_of_leaver(game, seat, each.user_id, each.left_at) for each in seat.former
        ]
        if seat.user_id is not None and seat.kept:
            results.append(_result_of_stayer(game, index, seat.user_id))
        elif seat.user_id is not None:
            results.append(_result_of_leaver(game, seat, seat.user_id, seat.left_at))
    return results


def _result(game: Game, user_id: int, rank: int, outcome: Outcome, stake: Stake) -> Result:
    table = game.table
    with_computers = any(seat.computer for seat in table.seats)
    where = table.guild_id, game.now, with_computers
    return Result(table.id, user_id, *where, rank, outcome, None, stake=stake)


def _result_of_leaver(game: Game, seat: TableSeat, user_id: int, left_at: int) -> Result:
    """Return a leaver's loss. Nobody gains from one who left before the game got under way."""
    own = sum(s.turns for s in seat.stints if s.user_id == user_id and not s.by_computer)
    took_part = own >= limits.UNDER_WAY_FROM_ROUND - 1 + game.table.options.privileges
    stake: Stake = "full" if game.under_way and took_part else "none"
    return _result(game, user_id, _LEAVERS_RANK, "lost", stake)._replace(left_at=left_at)


def _result_of_stayer(game: Game, index: int, user_id: int) -> Result:
    """Return a seated person's result. A game that others played for them can only be lost."""
    seats = game.table.seats
    own = credited(seats[index])
    stake: Stake = "full" if own else "loss"
    if game.table.status != "finished":
        return _result(game, user_id, 1, "undecided", stake)
    scores = [score(seat) for seat in game.history.position.seats]
    places = ranks(scores)
    if places[index] > 1:
        result = _result(game, user_id, places[index], "lost", stake)
    elif own:
        behind = {seat.computer for seat, place in zip(seats, places, strict=True) if place > 1}
        beaten = next((level for level in reversed(LEVELS) if level in behind), "")
        result = _result(game, user_id, 1, "won", stake)._replace(beaten=beaten)
    else:
        result = _result(game, user_id, 1, "undecided", stake)
    return result._replace(amber=scores[index].amber if own else None)
