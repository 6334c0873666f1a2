"""What a game counts for in people's statistics."""

from collections.abc import Iterator

from bot.options.declarations import FRIENDLY, PRIVILEGES
from bot.ratings.results import LEAVERS_RANK, Outcome, Result, Stake
from bot.ratings.seats import seat_advantages
from bot.storage.models.tables import Former, Table, TableSeat
from bot.tables.model import limits
from bot.tables.model.credit import SeatVerdict, seat_verdicts
from bot.tables.model.game import Game
from engine.computer import LEVELS


def results_of(game: Game) -> list[Result]:
    """Return each person's result. Leaving is a loss from that moment, unless one comes back."""
    if not game.under_way or game.table.is_practice:
        return []
    verdicts = seat_verdicts(game)
    return [
        result._replace(seat_advantage=advantage)
        for index, advantage in enumerate(seat_advantages(game.history.dealt.deal))
        for result in _results_of_seat(game, verdicts, index)
    ]


def _results_of_seat(game: Game, verdicts: list[SeatVerdict], index: int) -> Iterator[Result]:
    seat, credit = game.table.seats[index], verdicts[index].credit
    yield from (_result_of_leaver(game, seat, each) for each in seat.former if not each.excused)
    if seat.user_id is None or credit == "void":
        return
    if credit == "lost":
        yield _result_of_leaver(game, seat, seat.as_former())
    else:
        yield _result_of_stayer(game, verdicts, index, seat.user_id)


def _result(game: Game, user_id: int, rank: int, outcome: Outcome, stake: Stake) -> Result:
    table = game.table
    stake = "none" if table.options[FRIENDLY] else stake
    where = table.guild_id, game.now, table.with_computers
    return Result(table.id, user_id, *where, rank, outcome, None, stake=stake)


def _result_of_leaver(game: Game, seat: TableSeat, leaver: Former) -> Result:
    """Return a leaver's loss. It moves no rating if they left before the game got under way."""
    own = sum(s.turns for s in seat.stints if s.user_id == leaver.user_id and not s.by_computer)
    took_part = own >= limits.UNDER_WAY_FROM_ROUND - 1 + game.table.options[PRIVILEGES]
    stake: Stake = "none" if not took_part else "forfeit" if leaver.left_early else "full"
    result = _result(game, leaver.user_id, LEAVERS_RANK, "lost", stake)
    return result._replace(left_at=leaver.left_at)


def _result_of_stayer(game: Game, verdicts: list[SeatVerdict], index: int, user_id: int) -> Result:
    """Return a seated person's result. A game that others played for them can only be lost."""
    verdict, claim = verdicts[index], game.table.claim
    stake: Stake = "full" if verdict.credit == "own" else "loss"
    if game.table.status != "finished":
        return _result(game, user_id, 1, "undecided", stake)
    if claim and claim.resigned == index and not game.bay_reached:
        stake = "forfeit"
    outcome: Outcome = "won" if verdict.won else "lost" if verdict.place > 1 else "undecided"
    return _result(game, user_id, verdict.place, outcome, stake)._replace(
        beaten=level_beaten(game, verdicts, index),
        amber=verdict.amber if verdict.credit == "own" else None,
    )


def had_help(table: Table, index: int) -> bool:
    return table.seats[index].took_hint or bool(table.take_backs)


def level_beaten(game: Game, verdicts: list[SeatVerdict], index: int) -> str:
    """Name the best computer merchant that a seat has beaten, to the end and with no help."""
    table = game.table
    if not verdicts[index].won or table.claim or had_help(table, index):
        return ""
    seats = zip(table.seats, verdicts, strict=True)
    behind = {seat.computer for seat, verdict in seats if verdict.place > 1}
    return next((level for level in reversed(LEVELS) if level in behind), "")
