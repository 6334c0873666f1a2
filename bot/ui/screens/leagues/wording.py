"""Small pieces of text that a league's screens share."""

from typing import Final

from bot.leagues.standings import leaders
from bot.storage.models.leagues import Entrant, Fixture, League
from bot.tables.model.limits import longest_hold
from bot.tables.model.refusals import Refusal
from bot.ui.routes.leagues import NEXT_SEASON, STANDINGS
from bot.ui.screens.screen import Button
from bot.ui.screens.wording import channel_link, duration, mention, moment, refusal_text
from renderers.text.user_text import plain, shortened
from renderers.text.words import Words

_LONGEST_NAME: Final = 32


def title(words: Words, league: League) -> str:
    """Return the league's name and season, as typed, and so not yet fit for a message."""
    if league.season == 1:
        return league.name
    return words("league-title", name=league.name, season=league.season)


def heading(words: Words, league: League) -> str:
    return f"### 🏆 {plain(title(words, league))}"


def label(words: Words, league: League) -> str:
    return f"**{plain(title(words, league))}**"


def footer(words: Words, league: League, about: str = "") -> str:
    """Return a message's last line, by which it is recognised if it may already be posted."""
    return "-# " + " · ".join(filter(None, [words("league-footer", id=league.id), about]))


def thread_name(words: Words, league: League, fixture: Fixture) -> str:
    """Name a game's thread uniquely, since one made just before a kill is found by its name."""
    key = "league-table-in-round" if league.rounds > 1 else "league-table"
    table = words(key, round=fixture.round, table=fixture.number)
    return f"{table} · {title(words, league)}"


def typed_name(words: Words, entrant: Entrant) -> str:
    return shortened(entrant.name, _LONGEST_NAME) or words("league-erased")


def entrant_name(words: Words, entrant: Entrant) -> str:
    return plain(typed_name(words, entrant))


def points_with_unit(words: Words, points: str) -> str:
    return words("league-points.one" if points in ("1", "½") else "league-points", points=points)


def points_text(points: float) -> str:
    whole, half = divmod(int(2 * points), 2)
    return f"{whole or ''}½" if half else str(whole)


def trouble_text(words: Words, league: League) -> str | None:
    trouble = league.trouble
    if trouble is None or not league.open:
        return None
    return why_no_threads(words, league, Refusal(trouble.reason, **trouble.facts))


def why_no_threads(words: Words, league: League, why: Refusal) -> str:
    """Say why threads cannot be made, rewording remedies that fit only a single game."""
    own = f"league-cause.{why.reason}"
    cause = words(own) if words.has(own) else refusal_text(words, why).removeprefix("⚠️ ")
    return words("league-no-threads", channel=channel_link(league.channel_id), cause=cause)


def standings_button(words: Words, league: League) -> Button:
    key = "league-my-games" if league.open else "league-standings"
    return Button(words(key), STANDINGS(league.id), "primary" if league.open else "secondary")


def next_season_button(words: Words, league: League) -> Button:
    return Button(words("league-next-season"), NEXT_SEASON(league.id), "primary")


def hold_text(words: Words, league: League) -> str:
    return duration(words, longest_hold(league.pace))


def holiday_cost(
    words: Words, league: League, last_day: int | None, back: int, covered: bool
) -> str | None:
    """Warn an entrant of what a holiday until `back` does, `covered` by a computer or not."""
    name = label(words, league)
    if last_day is None and (league.starts_at or 0) >= back:
        return None
    if not covered:
        if last_day and last_day >= back:
            return None
        return words("ui-away-league-waits", league=name, time=hold_text(words, league))
    if last_day is None:
        return words("ui-away-before-round", league=name)
    if last_day < back:
        return words("ui-away-past-last-day", league=name, date=moment(last_day, "f"))
    return words("ui-away-league-computer", league=name)


def how_it_ended(words: Words, league: League) -> str:
    """Say why a league is over, or being ended, without a champion so far."""
    if league.ending is None or (league.ending == "finish" and not league.open):
        why = "held" if leaders(league) else "unplayed"
        return words(f"league-ended.{why if league.round else 'sign-up'}")
    return ended_early(words, league)


def ended_early(words: Words, league: League) -> str:
    what = league.ending if league.round else "sign-up"
    by = words("league-ended-by", person=mention(league.ended_by)) if league.ended_by else ""
    return f"{words(f'league-ended.{what}')} {by}".strip()
