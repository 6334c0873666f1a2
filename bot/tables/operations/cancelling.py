"""Calling a game off, in a way that lets nobody dodge a result."""

from bot.storage.models.tables import Proposal, Table
from bot.tables.model.change import Change
from bot.tables.model.game import Actor, Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations import control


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
        return _voters(table) != [_voter(table, actor)]
    if not in_charge:
        raise control.host_or_moderator(table)
    return False


def cancel(change: Change, actor: Actor) -> None:
    """Cancel the game; or propose that, or agree to it, where it takes everyone's yes."""
    table = change.table
    if not needs_agreement(change.game, actor):
        table.cancelled_by = actor.id or None
        control.close(change, "cancelled")
    elif standing_proposal(table):
        agree(change, actor)
    elif table.proposal and not _lapsed(table, table.proposal):
        raise Refusal("proposal-declined")
    else:
        index = _voter(table, actor)
        table.proposal = Proposal(turn=table.turns, agreed=[index])
        change.notice("cancel-proposed", index)


def agree(change: Change, actor: Actor) -> None:
    table = change.table
    proposal, index = _require_proposal(table), _voter(table, actor)
    proposal.agree(index)
    if not yet_to_agree(table):
        control.close(change, "cancel-agreed")


def decline(change: Change, actor: Actor) -> None:
    proposal, index = _require_proposal(change.table), _voter(change.table, actor)
    proposal.declined = True
    change.notice("cancel-declined", index)


def standing_proposal(table: Table) -> Proposal | None:
    proposal = table.proposal
    stands = table.open and proposal and not proposal.declined and not _lapsed(table, proposal)
    return proposal if stands else None


def yet_to_agree(table: Table) -> list[int]:
    return table.proposal.waiting_for(_voters(table)) if table.proposal else []


def _lapsed(table: Table, proposal: Proposal) -> bool:
    """Whether a round has passed. A yes given when behind must not be taken up when ahead."""
    return table.turns > proposal.turn + len(table.seats)


def _require_proposal(table: Table) -> Proposal:
    if proposal := standing_proposal(table):
        return proposal
    raise Refusal("no-proposal" if table.open else "closed")


def _voters(table: Table) -> list[int]:
    return [index for index, seat in enumerate(table.seats) if seat.user_id and seat.kept]


def _voter(table: Table, actor: Actor) -> int:
    index = table.seat_of(actor.id)
    if index is None or index not in _voters(table):
        raise Refusal("players-only")
    return index
