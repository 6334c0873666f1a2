"""Making a turn before it comes. Nothing here touches what a rival can see."""

from collections.abc import Sequence

from bot.storage.models.plans import Plan
from bot.tables.model.change import Change
from bot.tables.model.game import Game
from bot.tables.model.plan_checks import seen_in
from bot.tables.model.refusals import Refusal
from bot.tables.operations import turns
from engine.model.actions import END_TURN, Action
from engine.rules.apply import apply


def seat_to_plan(game: Game, user_id: int, revision: str | None = None) -> int:
    """This person's seat, if they may plan now. A button gives its plan's revision."""
    index = turns.seat_in_play(game, user_id)
    plan = game.table.seats[index].plan
    if revision is not None and plan.played and not plan.is_current(revision):
        raise Refusal("plan-played")
    # In a pause, a plan can still be waiting for a turn that has already come.
    if index == game.to_move and not plan.actions:
        turns.require_unpaused(game.table)
        raise Refusal("turn-has-come")
    if revision is not None and not plan.is_current(revision):
        raise Refusal("stale")
    return index


def begin(change: Change, index: int) -> None:
    change.table.seats[index].plan.opened = True


def act(change: Change, index: int, action: Action) -> None:
    planned = change.game.plan(index)
    if apply(planned.position, action).over:
        raise Refusal("plan-ends-game")
    _replan(change, index, [*planned.actions, action])


def undo(change: Change, index: int) -> None:
    if not change.table.seats[index].plan.actions:
        raise Refusal("nothing-to-undo")
    _replan(change, index, change.game.plan(index).actions[:-1])


def arm(change: Change, index: int) -> bool:
    """Arm the plan. Return False instead if its player has yet to see a change that bears on it."""
    planned = change.game.plan(index)
    unseen = change.game.plan_changes(index).changed
    if not unseen:
        apply(planned.position, END_TURN)
    _replan(change, index, planned.actions, armed=not unseen)
    return not unseen


def withdraw(change: Change, index: int) -> None:
    seat = change.table.seats[index]
    seat.plan = seat.plan.cleared()


def _replan(change: Change, index: int, actions: Sequence[Action], *, armed: bool = False) -> None:
    seat = change.table.seats[index]
    seat.plan = Plan(
        opened=True,
        actions=[str(action) for action in actions],
        armed=armed,
        seen=seen_in(change.game.history.position) if actions else None,
        counter=seat.plan.counter + 1,
    )


def play_those_due(change: Change) -> None:
    """Play or stop the plans whose turns have come, in the same commit, so that no race fits."""
    game, table = change.game, change.table
    while game.waits_for and (index := game.to_move) is not None:
        seat = table.seats[index]
        plan = seat.plan
        if not plan.actions:
            plan.opened = False
            return
        planned, stopped = game.plan(index), game.plan_changes(index)
        stopped.loaded = len(planned.actions) == len(plan.actions)
        seat.plan = plan.cleared(played=plan.armed and stopped.loaded and not stopped.changed)
        if seat.plan.played:
            turns.finish(change, planned.actions)
            continue
        table.turn.stopped_plan = stopped
        if stopped.loaded:
            table.turn.draft = [str(action) for action in planned.actions]
            table.turn.needs_confirming = True
        if plan.armed:
            change.message(seat.user_id, "plan_stopped")
