"""Requests that take the yes of everyone who still has a seat."""

from bot.storage.models.tables import Proposal, ProposalKind, Table
from bot.tables.model.change import Change
from bot.tables.model.game import Actor
from bot.tables.model.refusals import Refusal


def ask(change: Change, actor: Actor, kind: ProposalKind) -> bool:
    """Make a proposal, or agree to the one that stands. Return whether everyone now has."""
    table, earlier = change.table, change.table.proposals.get(kind)
    if standing(table, kind):
        return agree(change, actor, kind)
    if earlier and not _lapsed(table, earlier):
        raise Refusal("proposal-declined")
    index = voter(table, actor)
    table.proposals[kind] = Proposal(turn=table.turns, agreed=[index])
    if yet_to_agree(table, kind):
        change.notice(f"{kind}-proposed", index)
    return not yet_to_agree(table, kind)


def agree(change: Change, actor: Actor, kind: ProposalKind) -> bool:
    """Say yes. Return whether everyone now has."""
    _require_standing(change.table, kind).agree(voter(change.table, actor))
    return not yet_to_agree(change.table, kind)


def decline(change: Change, actor: Actor, kind: ProposalKind) -> None:
    proposal, index = _require_standing(change.table, kind), voter(change.table, actor)
    proposal.declined = True
    change.notice(f"{kind}-declined", index)


def standing(table: Table, kind: ProposalKind) -> Proposal | None:
    proposal = table.proposals.get(kind)
    stands = table.open and proposal and not proposal.declined and not _lapsed(table, proposal)
    return proposal if stands else None


def yet_to_agree(table: Table, kind: ProposalKind) -> list[int]:
    return table.proposals[kind].waiting_for(voters(table))


def voters(table: Table) -> list[int]:
    return [index for index, seat in enumerate(table.seats) if seat.user_id and seat.kept]


def voter(table: Table, actor: Actor) -> int:
    index = table.seat_of(actor.id)
    if index is None or index not in voters(table):
        raise Refusal("players-only")
    return index


def _lapsed(table: Table, proposal: Proposal) -> bool:
    """Whether a round has passed. A yes given when behind must not be taken up when ahead."""
    return table.turns > proposal.turn + len(table.seats)


def _require_standing(table: Table, kind: ProposalKind) -> Proposal:
    if proposal := standing(table, kind):
        return proposal
    raise Refusal(f"no-proposal.{kind}" if table.open else "closed")
