"""What people do to a league: join, leave, set it up and start it."""

from random import Random

from bot.leagues import limits
from bot.leagues.change import LeagueChange
from bot.storage.models.leagues import Entrant, League
from bot.storage.models.terms import Terms
from bot.tables.model.game import Actor
from bot.tables.model.refusals import Refusal
from engine.model.pieces import MIN_PLAYERS


def require_open(league: League) -> None:
    if not league.open or league.ending:
        raise Refusal("league-over")


def require_sign_up(league: League) -> None:
    require_open(league)
    if league.status != "sign_up":
        raise Refusal("league-started")


def require_in_charge(league: League, actor: Actor) -> None:
    if not actor.moderator and actor.id != league.organiser_id:
        raise Refusal("league-organiser-only")


def join(change: LeagueChange, actor: Actor, username: str) -> None:
    league = change.league
    require_sign_up(league)
    if (index := league.entrant_of(actor.id)) is not None:
        if league.entrants[index].agreed is None:
            raise Refusal("league-already-in")
        league.entrants[index].accept_terms()
        change.redraw()
        return
    if league.has_removed(actor.id):
        raise Refusal("league-removed")
    if len(league.entrants) >= limits.MOST_PLAYERS:
        raise Refusal("league-full", most=limits.MOST_PLAYERS)
    league.entrants.append(
        Entrant(user_id=actor.id, name=actor.name, username=username, locale=actor.locale)
    )
    change.redraw()


def entrant_to_leave(league: League, user_id: int) -> int:
    require_open(league)
    index = league.entrant_of(user_id)
    if index is None:
        raise Refusal("league-not-in")
    return index


def leave(change: LeagueChange, index: int) -> None:
    """Take an entrant out. Once the season has started, their results stay in the standings."""
    league = change.league
    if league.round:
        league.entrants[index].out = True
    else:
        del league.entrants[index]
    change.redraw()


def entrant_to_remove(league: League, actor: Actor, user_id: int) -> int:
    require_in_charge(league, actor)
    require_open(league)
    if league.round and league.entrant_ever(actor.id) is not None:
        raise Refusal("league-neutral-only")
    index = league.entrant_of(user_id)
    if index is None or league.has_removed(user_id):
        raise Refusal("league-no-such-entrant", person=user_id)
    return index


def remove(change: LeagueChange, actor: Actor, user_id: int) -> int:
    """Keep an entrant out until they are let back in. Return their index, for `games.withdraw`."""
    league = change.league
    index = entrant_to_remove(league, actor, user_id)
    if user_id != actor.id:
        league.removed.append(Entrant(user_id=user_id, name=league.entrants[index].name))
        change.tell(user_id, "removed")
    return index


def readmit(change: LeagueChange, actor: Actor, user_id: int) -> None:
    league = change.league
    require_in_charge(league, actor)
    require_sign_up(league)
    league.removed = [each for each in league.removed if each.user_id != user_id]


def configure(change: LeagueChange, actor: Actor, terms: Terms) -> None:
    league = change.league
    require_in_charge(league, actor)
    require_sign_up(league)
    _change_terms(change, actor, terms)


def change_box(change: LeagueChange, actor: Actor, box: str) -> None:
    if change.league.status == "sign_up" and change.league.box != box:
        _change_terms(change, actor, change.league.terms._replace(box=box))


def _change_terms(change: LeagueChange, actor: Actor, terms: Terms) -> None:
    league, before = change.league, change.league.terms
    league.options, league.starts_at, league.box = terms.options, terms.starts_at or None, terms.box
    others = [each for each in league.entrants if each.user_id != actor.id]
    to_tell = [each for each in others if each.note_change("league", before, terms)]
    if to_tell:
        change.news("terms")
    change.redraw()


def check_may_start(league: League, actor: Actor) -> None:
    require_in_charge(league, actor)
    require_sign_up(league)
    if len(league.entrants) < MIN_PLAYERS:
        raise Refusal("league-too-few")


def awaited_start(league: League, actor: Actor, now: int) -> int | None:
    """Return the latest date, still to come, before which another entrant expects no game."""
    others = (each for each in league.entrants if each.user_id != actor.id)
    latest = max((_expected_start(league, each) for each in others), default=0)
    return latest if latest > now else None


def _expected_start(league: League, entrant: Entrant) -> int:
    return max(entrant.agreed_start, league.starts_at or 0)


def start(change: LeagueChange, actor: Actor, seed: str) -> None:
    league = change.league
    check_may_start(league, actor)
    for entrant in league.entrants:
        date = _expected_start(league, entrant)
        if date > change.now and entrant.user_id != actor.id:
            entrant.agreed, entrant.agreed_start = entrant.agreed or league.options, date
    # Neighbours in this order meet, so friends must not be able to arrange it by joining together.
    Random(seed).shuffle(league.entrants)
    league.status, league.round = "playing", 1
    change.redraw()


def try_again(change: LeagueChange, channel_id: int) -> None:
    """Make the missing threads now, in that channel."""
    league = change.league
    league.thread_due_at = 0
    if channel_id != league.channel_id:
        league.channel_id, league.message_id = channel_id, None
        change.redraw()
