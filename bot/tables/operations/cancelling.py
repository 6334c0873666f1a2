"""Calling a game off, in a way that lets nobody dodge a result."""

from bot.tables.model.change import Change
from bot.tables.model.game import Actor, Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations import control, proposals


def needs_agreement(game: Game, actor: Actor) -> bool:
    """Whether this person can only propose it. Refuses one who can do neither."""
    table = game.table
    in_charge, index = control.in_charge(table, actor), table.seat_ever_held(actor.id)
    if index is None and actor.entrant:
        raise Refusal("rivals-game")
    if actor.moderator and index is None:
        return False
    # A league's game has no host, and its players have something at stake from the deal.
    at_stake = index is not None and (table.league_id or (game.among_people and game.under_way))
    stalls = at_stake and (actor.id == game.waits_for or index == table.paused_by)
    if game.abandoned and not stalls and not table.league_id:
        return False
    if at_stake:
        return proposals.voters(table) != [proposals.voter(table, actor)]
    if not in_charge:
        raise control.host_or_moderator(table)
    return False


def cancel(change: Change, actor: Actor) -> None:
    """Cancel the game; or propose that, or agree to it, where it takes everyone's yes."""
    table = change.table
    if not needs_agreement(change.game, actor):
        table.cancelled_by = actor.id or None
        control.close(change, "cancelled", table.seat_of(actor.id))
    elif proposals.ask(change, actor, "cancel"):
        control.close(change, "cancel-agreed", table.seat_of(actor.id))


def agree(change: Change, actor: Actor) -> None:
    if proposals.agree(change, actor, "cancel"):
        control.close(change, "cancel-agreed", change.table.seat_of(actor.id))
