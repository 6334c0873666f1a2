"""A league's announcements, and the first message in each of its threads."""

from bot.storage.models.leagues import League, LeagueNews
from bot.storage.models.tables import Table
from bot.ui.routes.leagues import START_LEAGUE
from bot.ui.screens.leagues import standings, wording
from bot.ui.screens.leagues.wording import footer, label, standings_button
from bot.ui.screens.screen import Button, Screen, lines
from bot.ui.screens.wording import channel_link, mention, moment
from renderers.text.words import Words


def news(words: Words, league: League, post: LeagueNews, last_day: int | None) -> Screen | None:
    """Word a league's news, or return ``None`` if it is no longer true."""
    if post.topic == "podium":
        return standings.podium(words, league)
    if post.topic in ("trouble", "too_few"):
        return _in_channel(words, league, for_organiser(words, league, post))
    if not league.open or league.ending or post.round != league.round or last_day is None:
        return None
    facts = {"league": label(words, league), "date": moment(last_day, "f")}
    if post.topic == "round":
        text = words("league-round-open", round=post.round, **facts)
    else:
        text = words("league-last-day", when=moment(last_day), **facts)
    mark = footer(words, league, words("league-round", round=post.round, rounds=league.rounds))
    return Screen(lines(text, mark), [[standings_button(words, league)]], silent=True)


def for_organiser(words: Words, league: League, post: LeagueNews) -> str | None:
    if post.topic == "too_few" and league.status == "sign_up":
        where = channel_link(league.channel_id)
        return words("league-too-few", league=label(words, league), channel=where)
    if post.topic == "trouble" and (trouble := wording.trouble_text(words, league)):
        return lines(label(words, league), trouble, words("league-goes-on"))
    return None


def welcome(words: Words, league: League, table: Table) -> Screen:
    """Greet a game's players, silently. Being mentioned puts the thread in their lists."""
    players = [seat.user_id for seat in table.seats if seat.user_id and seat.kept]
    text = words(
        "league-welcome", league=label(words, league), players=" ".join(map(mention, players))
    )
    mark = footer(words, league, table.id)
    return Screen(lines(text, mark), [[standings_button(words, league)]], ping=players, silent=True)


def _in_channel(words: Words, league: League, text: str | None) -> Screen | None:
    if text is None:
        return None
    again = Button(words("league-try-again"), START_LEAGUE(league.id), "primary")
    organiser = league.organiser_id
    return Screen(
        f"{mention(organiser)} {text}".strip(), [[again]], ping=[organiser] if organiser else []
    )
