"""A finished game's record."""

from datetime import UTC, datetime

from bot.tables.model.credit import seat_verdicts
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from engine.formats.record import write_record


def export_record(game: Game) -> str:
    """Write a fully loaded game's record. An unfinished one is refused: it shows every secret."""
    table = game.table
    if table.status != "finished":
        raise Refusal("unfinished")
    shown = seat_verdicts(game)
    result: dict[str, object] = {
        "winners": [index for index, each in enumerate(shown) if each.place == 1],
        "amber": [each.amber for each in shown],
    }
    return write_record(
        game.history.record(),
        game=table.id,
        finished=datetime.fromtimestamp(table.ended_at or 0, UTC).isoformat(),
        names=[each.name or seat.merchant for each, seat in zip(shown, table.seats, strict=True)],
        merchants=[seat.merchant for seat in table.seats],
        computers=[each.computer for each in shown],
        substituted_turns=[
            step.played.number
            for step in game.history.steps
            if not table.played_by_holder(step.played.seat, step.played.number)
        ],
        result=result | ({"claimed": True} if table.claim else {}),
    )
