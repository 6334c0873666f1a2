"""A turn: a private draft until it is ended."""

from collections.abc import Sequence

from bot.storage.models.tables import GivenHint, OpenTurn, Stint, Table, TableSeat
from bot.tables.model.change import Change
from bot.tables.model.game import Actor, Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations import calls
from engine.computer import Hint
from engine.model.actions import Action
from engine.rules.apply import apply


def own_seat(game: Game, user_id: int) -> int:
    """The seat whose hand this person may see."""
    index = game.table.seat_of(user_id)
    if index is None:
        raise Refusal("not-seated")
    return index


def seat_in_play(game: Game, user_id: int) -> int:
    """This person's seat, if the game is running and no computer merchant has it."""
    table = game.table
    if table.status != "playing":
        raise Refusal("not-started" if table.open else "closed")
    index = own_seat(game, user_id)
    if table.seats[index].absence:
        raise Refusal("computer-has-seat")
    if table.computers_finish:
        raise Refusal("computers-finish")
    return index


def require_unpaused(table: Table) -> None:
    if table.break_until:
        raise Refusal("on-a-break", when=table.break_until)
    if table.paused_at is not None:
        raise Refusal("paused")


def seat_to_play(game: Game, user_id: int, revision: str | None = None) -> int:
    """This person's seat, if they may act now. A button gives the revision that it was made for."""
    table, index = game.table, seat_in_play(game, user_id)
    if revision is not None and revision != table.revision and index == game.to_move:
        raise Refusal("stale")
    require_unpaused(table)
    if index != game.to_move:
        raise Refusal("not-your-turn")
    if table.turn.overtime:
        raise Refusal("overtime")
    return index


def act(change: Change, action: Action) -> None:
    apply(change.game.draft().position, action)
    _redraft(change, [*change.table.turn.draft, str(action)])


def undo(change: Change) -> None:
    if not change.table.turn.draft:
        raise Refusal("nothing-to-undo")
    _redraft(change, change.table.turn.draft[:-1])


def keep_hint(change: Change, found: Hint) -> None:
    turn = change.table.turn
    change.table.seats[change.game.history.position.turn.seat].took_hint = True
    turn.hint = turn.hint or GivenHint(actions=list(map(str, found.actions)), chance=found.chance)


def load_hint(change: Change) -> None:
    turn = change.table.turn
    if turn.hint is None:
        raise Refusal("stale")
    _redraft(change, [*turn.draft, *turn.hint.actions])
    turn.needs_confirming, turn.stopped_plan = True, None


def _redraft(change: Change, draft: list[str]) -> None:
    turn = change.table.turn
    turn.draft, turn.drafted_at, turn.nudged = draft, change.now, False
    turn.needs_confirming, turn.hint = False, None
    calls.take_up(change)
    change.note_presence(change.game.history.position.turn.seat)
    turn.counter += 1


def end(change: Change, actor: Actor) -> None:
    change.note_presence(own_seat(change.game, actor.id))
    finish(change, change.game.draft().actions)


def finish(change: Change, actions: Sequence[Action]) -> None:
    """Make the turn of the seat to move public and final, whoever played it."""
    game, table = change.game, change.table
    before = game.history.position
    played = game.history.after([actions])
    if game.waits_for is not None:
        table.seats[before.turn.seat].missed = 0
        table.seats[before.turn.seat].offered_to = None
        table.active_at = change.now
        if table.turn.draft and game.person(game.waits_for).called_at:
            change.note_person(game.waits_for, called_at=0)
    _note_who_played(table, table.seats[before.turn.seat], by_computer=game.waits_for is None)
    if game.waits_for is not None:
        table.seats[before.turn.seat].accept_terms()
    game.dealt_history = played
    table.turns += 1
    if table.turn.overtime:
        table.timed_out_turns.append(table.turns)
    table.turn = OpenTurn()
    change.commit.turns.append([str(action) for action in actions])
    change.commit.snapshot = played.snapshot()
    if played.position.over:
        table.status, table.ended_at = "finished", change.now
        for seat in table.seats:
            if seat.user_id and seat.played_by_person:
                change.note_person(seat.user_id, has_finished_a_game=True)
        return
    for seat, old, new in zip(table.seats, before.seats, played.position.seats, strict=True):
        if new.hand != old.hand:
            change.update_hand(seat)


def _note_who_played(table: Table, seat: TableSeat, *, by_computer: bool) -> None:
    last, turn = seat.stints[-1] if seat.stints else None, table.turns + 1
    if last and table.handed_over_after is not None and last.first_turn <= table.handed_over_after:
        last = None  # The turns that finish a game are kept apart, since they count for nobody.
    if last is None or (last.user_id, last.by_computer) != (seat.user_id, by_computer):
        last = Stint(first_turn=turn, user_id=seat.user_id, name=seat.name, by_computer=by_computer)
        seat.stints.append(last)
    last.turns, last.name = last.turns + 1, seat.name
