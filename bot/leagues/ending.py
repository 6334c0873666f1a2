"""Ending a season early, in a way that lets nobody dodge or force a result."""

from bot.leagues import limits, season
from bot.leagues.change import LeagueChange
from bot.storage.models.leagues import Ending, EndProposal, League
from bot.tables.model.game import Actor
from bot.tables.model.refusals import Refusal


def needs_agreement(league: League, actor: Actor, *, under_way: bool) -> bool:
    """Whether this person can only propose it, as in a game. Refuses one who can do neither.

    `under_way` says whether any of the running games is.
    """
    season.require_in_charge(league, actor)
    season.require_open(league)
    index = league.entrant_ever(actor.id)
    at_stake = under_way or any(fixture.finishes for fixture in league.fixtures)
    return index is not None and at_stake and any(each != index for each in _voters(league))


def end(change: LeagueChange, actor: Actor, how: Ending, *, under_way: bool) -> None:
    """End the season; or propose that, where it takes everyone's yes."""
    league, index = change.league, change.league.entrant_ever(actor.id)
    if not needs_agreement(league, actor, under_way=under_way) or index is None:
        _end(change, how, actor.id)
    elif league.proposal and league.proposal.lapses_at > change.now:
        raise Refusal(
            "league-proposal-declined" if league.proposal.declined else "league-proposal-open",
            when=league.proposal.lapses_at,
        )
    else:
        time = limits.proposal_time(league.pace, league.table_size)
        league.proposal = EndProposal(agreed=[index], how=how, lapses_at=change.now + time)
        change.news("end_proposed")


def answer(change: LeagueChange, user_id: int, *, agrees: bool) -> None:
    league, index = change.league, change.league.entrant_of(user_id)
    proposal = standing_proposal(league, change.now)
    if proposal is None:
        raise Refusal("league-no-proposal")
    if index is None or index not in _voters(league):
        raise Refusal("league-not-in")
    if agrees:
        proposal.agree(index)
    else:
        proposal.declined = True
    end_if_agreed(change)
    change.redraw()


def end_if_agreed(change: LeagueChange) -> bool:
    """End the season if a request to do so stands, and waits for nobody. Return whether it did."""
    league = change.league
    proposal = standing_proposal(league, change.now)
    if proposal is None or yet_to_agree(league):
        return False
    _end(change, proposal.how, league.entrants[proposal.agreed[0]].user_id)
    return True


def standing_proposal(league: League, now: int) -> EndProposal | None:
    proposal = league.proposal
    stands = proposal and not proposal.declined and proposal.lapses_at > now
    return proposal if stands and league.open and not league.ending else None


def yet_to_agree(league: League) -> list[int]:
    return league.proposal.waiting_for(_voters(league)) if league.proposal else []


def _voters(league: League) -> list[int]:
    return [i for i, each in enumerate(league.entrants) if each.user_id and not each.out]


def _end(change: LeagueChange, how: Ending, user_id: int | None) -> None:
    league = change.league
    league.ending, league.ended_by = how, user_id
    if league.status == "sign_up":
        league.status, league.ending = "cancelled", "cancel"
    else:
        change.news("ended")
    change.redraw()
