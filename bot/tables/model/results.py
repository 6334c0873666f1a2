"""What a game counts for in people's statistics."""

from bot.options.declarations import FRIENDLY, PRIVILEGES
from bot.ratings.results import LEAVERS_RANK, Outcome, Result, Stake
from bot.storage.models.tables import TableSeat
from bot.tables.model import limits
from bot.tables.model.credit import SeatVerdict, seat_verdicts
from bot.tables.model.game import Game
from engine.computer import LEVELS


def results_of(game: Game) -> list[Result]:
    """Return each person's result. Leaving is a loss from that moment, unless one comes back."""
    if not game.under_way:
        return []
    verdicts, results = seat_verdicts(game), []
    for index, (seat, verdict) in enumerate(zip(game.table.seats, verdicts, strict=True)):
        leavers = (each for each in seat.former if not each.excused)
        results += [_result_of_leaver(game, seat, e.user_id, e.left_at) for e in leavers]
        if seat.user_id is None or verdict.credit == "void":
            continue
        if verdict.credit == "lost":
            results.append(_result_of_leaver(game, seat, seat.user_id, seat.left_at))
        else:
            results.append(_result_of_stayer(game, verdicts, index, seat.user_id))
    return results


def _result(game: Game, user_id: int, rank: int, outcome: Outcome, stake: Stake) -> Result:
    table = game.table
    with_computers = any(seat.computer for seat in table.seats)
    stake = "none" if table.options[FRIENDLY] else stake
    where = table.guild_id, game.now, with_computers
    return Result(table.id, user_id, *where, rank, outcome, None, stake=stake)


def _result_of_leaver(game: Game, seat: TableSeat, user_id: int, left_at: int) -> Result:
    """Return a leaver's loss. Nobody gains from one who left before the game got under way."""
    own = sum(s.turns for s in seat.stints if s.user_id == user_id and not s.by_computer)
    took_part = own >= limits.UNDER_WAY_FROM_ROUND - 1 + game.table.options[PRIVILEGES]
    stake: Stake = "full" if took_part else "none"
    return _result(game, user_id, LEAVERS_RANK, "lost", stake)._replace(left_at=left_at)


def _result_of_stayer(game: Game, verdicts: list[SeatVerdict], index: int, user_id: int) -> Result:
    """Return a seated person's result. A game that others played for them can only be lost."""
    verdict = verdicts[index]
    stake: Stake = "full" if verdict.credit == "own" else "loss"
    if game.table.status != "finished":
        return _result(game, user_id, 1, "undecided", stake)
    outcome: Outcome = "won" if verdict.won else "lost" if verdict.place > 1 else "undecided"
    seats = zip(game.table.seats, verdicts, strict=True)
    behind = {seat.computer for seat, each in seats if verdict.won and each.place > 1}
    return _result(game, user_id, verdict.place, outcome, stake)._replace(
        beaten=next((level for level in reversed(LEVELS) if level in behind), ""),
        amber=verdict.amber if verdict.credit == "own" else None,
    )
