"""Going back in a solo game: to one's previous turn, or to a turn of a finished game."""

from bot.storage.models.tables import OpenTurn, Stint, Table, TableSeat
from bot.tables.model.change import Change
from bot.tables.model.game import Actor, Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations import turns
from engine.formats.record import write_record


def can_take_back(table: Table, index: int) -> bool:
    return table.solo and any(not stint.by_computer for stint in table.seats[index].stints)


def take_back(change: Change, user_id: int, revision: str) -> None:
    """Return to the start of the player's previous turn. The game must have its full history."""
    game, table = change.game, change.table
    index = turns.seat_to_play(game, user_id, revision)
    if not can_take_back(table, index):
        raise Refusal("nothing-to-take-back")
    steps = game.history.steps
    kept = max(step.played.number for step in steps if step.played.seat == index) - 1
    for step in reversed(steps[kept:]):
        stints = table.seats[step.played.seat].stints
        stints[-1].turns -= 1
        if not stints[-1].turns:
            stints.pop()
    table.take_backs += 1
    _stand_after(change, game, kept)


def play_on(change: Change, player: Actor, finished: Game, turn: int, level: str) -> None:
    """Copy a game up to a turn, with the player in that turn's seat. No other person is copied."""
    table, history = change.table, finished.history
    own = history.steps[turn - 1].played.seat
    table.seats = [
        TableSeat(merchant=seat.merchant, computer=seat.computer or level)
        for seat in finished.table.seats
    ]
    seat = table.seats[own]
    seat.user_id, seat.name, seat.computer = player.id, player.name, None
    if earlier := sum(step.played.seat == own for step in history.steps[: turn - 1]):
        seat.stints = [Stint(first_turn=1, turns=earlier, user_id=None, name="", by_computer=True)]
    table.status, table.copied_turns = "playing", turn - 1
    change.note_arrival(player)
    _stand_after(change, finished, turn - 1)
    change.commit.record = write_record(history.dealt)
    change.commit.turns = [list(map(str, step.actions)) for step in history.steps[: turn - 1]]


def _stand_after(change: Change, source: Game, turn: int) -> None:
    history = change.game.dealt_history = source.history.up_to(turn)
    change.table.turns, change.table.turn = turn, OpenTurn()
    change.table.active_at = change.now
    change.commit.snapshot = history.snapshot()
