"""Winning a game before its end: by a rival's resignation, or as the last person left."""

from bot.storage.models.tables import Claim, OpenTurn, TableSeat
from bot.tables.model.change import Change
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations import proposals


def _still_playing(game: Game) -> list[int]:
    """List the people's seats that are kept, in a game whose result is still open and matters."""
    table = game.table
    matters = table.status == "playing" and game.among_people and game.under_way
    return proposals.voters(table) if matters and not table.computers_finish else []


def claimant(game: Game) -> int | None:
    """Return the id of the person who may claim the win, if all the others are gone."""
    left = _still_playing(game)
    return game.table.seats[left[0]].user_id if len(left) == 1 else None


def has_outstayed_all(game: Game, seat: TableSeat) -> bool:
    """Whether a seat may claim the win, and was not simply absent along with its rivals."""
    rivals = [each for each in game.table.seats if each is not seat and not each.computer]
    outstayed = all(each.walked_out or each.left_at < seat.seen_at for each in rivals)
    return outstayed and claimant(game) == seat.user_id


def may_resign(game: Game, user_id: int) -> bool:
    in_a_duel = len(game.table.seats) == len(_still_playing(game)) == 2
    return in_a_duel and game.table.seat_of(user_id) is not None


def claim(change: Change, user_id: int) -> None:
    index = change.table.seat_of(user_id)
    if index is None or claimant(change.game) != user_id:
        raise Refusal("cannot-claim" if change.table.open else "closed")
    _finish(change, Claim(winner=index))


def resign(change: Change, user_id: int) -> None:
    index = change.table.seat_of(user_id)
    if index is None or not may_resign(change.game, user_id):
        raise Refusal("cannot-resign" if change.table.open else "closed")
    _finish(change, Claim(winner=1 - index, resigned=index))


def _finish(change: Change, claim: Claim) -> None:
    table = change.table
    table.status, table.ended_at, table.claim = "finished", change.now, claim
    table.paused_at = table.paused_by = table.break_until = None
    table.turn = OpenTurn(counter=table.turn.counter + 1)
    change.announce()
