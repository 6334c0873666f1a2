"""A league's announcements, and the first message in each of its threads."""

from typing import Final

from bot.leagues import ending
from bot.storage.models.leagues import League, LeagueNews
from bot.storage.models.tables import Table
from bot.ui.routes.leagues import (
    ANSWER_END,
    ENTRANTS,
    JOIN_LEAGUE,
    LEAGUE_GAMES,
    LEAVE_LEAGUE,
    START_LEAGUE,
)
from bot.ui.screens.leagues import standings, wording
from bot.ui.screens.leagues.sign_up import terms_text
from bot.ui.screens.leagues.wording import footer, label, standings_button
from bot.ui.screens.screen import Button, Screen, lines, only_if
from bot.ui.screens.wording import channel_link, mention, moment
from renderers.text.words import Words

PROMPTS: Final = ("trouble", "too_few", "stopped", "end_proposed", "terms", "next_season")
"""The topics that ask for something."""


def news(
    words: Words, league: League, post: LeagueNews, last_day: int | None, now: int
) -> Screen | None:
    """Word a league's news for a channel, or return ``None`` if it is no longer true."""
    name = label(words, league)
    match post.topic:
        case "podium":
            return standings.podium(words, league)
        case "trouble" | "too_few" | "stopped":
            return _to_organiser(words, league, post)
        case "end_proposed":
            return _proposal(words, league, now)
        case "ended":
            again = only_if(league.ending == "cancel", wording.next_season_button(words, league))
            return Screen(f"{name}: {wording.ended_early(words, league)}", [again], silent=True)
        case "restored":
            return Screen(
                words("league-restored", league=name),
                [[standings_button(words, league)]],
                silent=True,
            )
        case "terms" | "next_season":
            return _to_entrants(words, league, post)
    if not league.open or league.ending or post.round != league.round or last_day is None:
        return None
    facts = {"league": name, "date": moment(last_day, "f")}
    if post.topic == "going_on":
        return Screen(words("league-going-on", **facts), silent=True)
    if post.topic == "round":
        text = words("league-round-open", round=post.round, **facts)
    else:
        text = words("league-last-day", when=moment(last_day), **facts)
    mark = footer(words, league, words("league-round", round=post.round, rounds=league.rounds))
    return Screen(lines(text, mark), [[standings_button(words, league)]], silent=True)


def prompt(words: Words, league: League, now: int, post: LeagueNews) -> Screen:
    """Show news that asks for something as it stands now. Once it is over, it has no buttons."""
    over = f"-# {label(words, league)}: {words(f'league-over.{post.topic}')}"
    return news(words, league, post, None, now) or Screen(over)


def _proposal(words: Words, league: League, now: int) -> Screen | None:
    if (proposal := ending.standing_proposal(league, now)) is None:
        return None
    text = words(
        "league-end-proposed",
        person=wording.entrant_name(words, league.entrants[proposal.agreed[0]]),
        league=label(words, league),
        what=words(f"league-end-proposed.{proposal.how}"),
        missing=len(ending.yet_to_agree(league)),
        when=moment(proposal.lapses_at),
    )
    buttons = [
        Button(words("league-agree"), ANSWER_END(league.id, "yes"), "danger"),
        Button(words("ui-play-on"), ANSWER_END(league.id, "no"), "primary"),
    ]
    return Screen(text, [buttons], silent=True)


def _to_entrants(words: Words, league: League, post: LeagueNews) -> Screen | None:
    if league.status != "sign_up":
        return None
    changed = post.topic == "terms"
    text = words(
        "league-terms-changed" if changed else "league-next-invites", league=label(words, league)
    )
    buttons = [
        Button(words("ui-stay" if changed else "ui-join"), JOIN_LEAGUE(league.id), "primary")
    ]
    buttons += only_if(changed, Button(words("ui-leave"), LEAVE_LEAGUE(league.id)))
    return Screen(lines(text, terms_text(words, league)), [buttons], silent=True)


def personal(words: Words, league: League, post: LeagueNews) -> str | None:
    """Word news for the organiser or a removed entrant, which also goes by DM."""
    name = label(words, league)
    if post.topic == "removed":
        return words("league-you-were-removed", league=name)
    if post.topic == "too_few" and league.status == "sign_up":
        return words("league-too-few", league=name, channel=channel_link(league.channel_id))
    if post.topic == "stopped" and league.stopped and league.open:
        hold = wording.hold_text(words, league)
        return words(f"league-stopped.{league.stopped}", league=name, time=hold)
    if post.topic == "trouble" and (trouble := wording.trouble_text(words, league)):
        return lines(name, trouble, words("league-goes-on"))
    return None


def welcome(words: Words, league: League, table: Table) -> Screen:
    """Greet a game's players, silently. Being mentioned puts the thread in their lists."""
    players = [seat.user_id for seat in table.seats if seat.user_id and seat.kept]
    text = words(
        "league-welcome", league=label(words, league), players=" ".join(map(mention, players))
    )
    mark = footer(words, league, table.id)
    return Screen(lines(text, mark), [[standings_button(words, league)]], ping=players, silent=True)


def _to_organiser(words: Words, league: League, post: LeagueNews) -> Screen | None:
    if (text := personal(words, league, post)) is None:
        return None
    buttons = [Button(words("league-try-again"), START_LEAGUE(league.id), "primary")]
    if post.topic == "stopped":
        entrants = Button(words("league-entrants"), ENTRANTS(league.id))
        buttons = [Button(words("league-all-games"), LEAGUE_GAMES(league.id))]
        buttons += only_if(league.stopped == "away", entrants)
    organiser = league.organiser_id
    return Screen(
        f"{mention(organiser)} {text}".strip(), [buttons], ping=[organiser] if organiser else []
    )
