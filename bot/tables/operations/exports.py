"""A finished game's record."""

from datetime import UTC, datetime

from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from engine.formats.record import write_record
from engine.rules.scoring import score, winners


def export_record(game: Game) -> str:
    """Of a game loaded whole. An unfinished one is refused: a record shows every secret."""
    table = game.table
    if table.status != "finished":
        raise Refusal("unfinished")
    position = game.history.position
    return write_record(
        game.history.record(),
        game=table.id,
        finished=datetime.fromtimestamp(table.ended_at or 0, UTC).isoformat(),
        names=[seat.name or seat.merchant for seat in table.seats],
        merchants=[seat.merchant for seat in table.seats],
        computers=[seat.computer for seat in table.seats],
        result={"winners": winners(position), "amber": [score(s).amber for s in position.seats]},
    )
