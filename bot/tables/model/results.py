"""What a game counts for in people's statistics."""

from typing import Literal

from bot.storage.models.results import Result
from bot.tables.model.game import Game
from engine.model.pieces import MAX_PLAYERS
from engine.rules.scoring import ranks, score


def results_of(game: Game) -> list[Result]:
    """Leaving is a loss from that moment, whatever becomes of the game, unless one comes back."""
    table = game.table
    stayers: dict[int, int] = {}
    leavers: dict[int, int] = {}
    for index, seat in enumerate(table.seats):
        leavers |= {each.user_id: each.left_at for each in seat.former}
        if seat.user_id is not None and seat.kept:
            stayers[seat.user_id] = index
        elif seat.user_id is not None:
            leavers[seat.user_id] = seat.left_at
    finished = table.status == "finished"
    if not finished and not leavers:
        return []
    decided_at = game.now if finished else max(leavers.values())
    with_computers = any(seat.computer for seat in table.seats)

    def result(
        user_id: int, rank: int, outcome: Literal["won", "lost", "undecided"], amber: int | None
    ) -> Result:
        where = (table.guild_id, decided_at, with_computers)
        return Result(table.id, user_id, *where, rank, outcome, amber)

    scores = [score(seat) for seat in game.history.position.seats]
    places = ranks(scores)
    results = [
        result(user_id, places[i], "won" if places[i] == 1 else "lost", scores[i].amber)
        if finished
        else result(user_id, 1, "undecided", None)
        for user_id, i in stayers.items()
    ]
    return results + [
        result(user_id, MAX_PLAYERS + 1 + sum(at > left for at in leavers.values()), "lost", None)
        for user_id, left in leavers.items()
    ]
