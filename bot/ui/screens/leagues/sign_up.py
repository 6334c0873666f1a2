"""Before the start: the public sign-up, and the organiser's settings."""

from collections.abc import Mapping
from functools import partial
from typing import Final

from bot.leagues import limits
from bot.options.declarations import LANGUAGE, ROUNDS
from bot.storage.models.leagues import League
from bot.ui.routes.leagues import (
    END_LEAGUE,
    ENTRANTS,
    JOIN_LEAGUE,
    LEAGUE_DATE,
    LEAGUE_OPTION,
    LEAGUE_SETTINGS,
    LEAVE_LEAGUE,
    READMIT_ENTRANT,
    REMOVE_ENTRANT,
    STANDINGS,
    START_LEAGUE,
)
from bot.ui.screens import settings
from bot.ui.screens.estimates import estimate
from bot.ui.screens.leagues.wording import entrant_name, footer, heading, how_it_ended, typed_name
from bot.ui.screens.screen import (
    MENU_LIMIT,
    Button,
    Menu,
    MenuOption,
    Picker,
    Row,
    Screen,
    latest_that_fit,
    lines,
    only_if,
    paragraphs,
)
from bot.ui.screens.wording import duration, moment, own_box
from renderers.text.words import Words

_ROOM_FOR_NAMES: Final = 500


def sign_up(words: Words, league: League) -> Screen:
    if not league.open:
        return Screen(
            lines(heading(words, league), how_it_ended(words, league), footer(words, league))
        )
    text = paragraphs(
        lines(heading(words, league), words("league-about", games=league.table_size)),
        terms_text(words, league),
        lines(_entrants(words, league), footer(words, league)),
    )
    players = [
        Button(words("ui-join"), JOIN_LEAGUE(league.id), "primary"),
        Button(words("ui-leave"), LEAVE_LEAGUE(league.id)),
    ]
    organiser = [
        Button(words("ui-start"), START_LEAGUE(league.id), "success"),
        Button(words("league-settings"), LEAGUE_SETTINGS(league.id)),
    ]
    return Screen(text, [players, organiser])


def settings_panel(words: Words, league: League, dates: Mapping[int, str], pressed: str) -> Screen:
    """Show the organiser's settings. `dates` are the starts on offer, with their labels."""
    starts = {0: words("league-no-date"), **dates}
    options = [MenuOption(text, str(start)) for start, text in starts.items()]
    buttons = [
        Button(words("league-entrants"), ENTRANTS(league.id)),
        Button(words("league-cancel"), END_LEAGUE(league.id), "danger"),
    ]
    rows = settings.controls(
        words,
        settings.changeable("league"),
        league.options,
        partial(LEAGUE_OPTION, league.id),
        buttons,
        other_rows=[Menu(words("league-choose.date"), LEAGUE_DATE(league.id), options)],
        pressed=pressed,
    )
    return Screen(lines(heading(words, league), terms_text(words, league)), rows)


def entrants(words: Words, league: League, news: str | None = None) -> Screen:
    """Show the organiser's controls for removing people, and for letting them back in."""
    rows: list[Row] = [Picker(words("league-choose.remove"), REMOVE_ENTRANT(league.id), "people")]
    if league.removed and not league.round:
        options = [
            MenuOption(typed_name(words, e), str(e.user_id)) for e in league.removed[-MENU_LIMIT:]
        ]
        rows.append(Menu(words("league-choose.readmit"), READMIT_ENTRANT(league.id), options))
    back = STANDINGS(league.id) if league.round else LEAGUE_SETTINGS(league.id)
    text = paragraphs(news, lines(heading(words, league), _entrants(words, league)))
    return Screen(text, [*rows, [Button(words("ui-back"), back)]])


def terms_text(words: Words, league: League) -> str:
    length = duration(words, limits.round_length(league.pace, league.table_size))
    table = settings.summary(words, "league", league.options, but=[ROUNDS, LANGUAGE])
    if any(each.agreed_to_another_box(league.box) for each in league.entrants):
        table.append(words("ui-another-box"))
    else:
        table += own_box(words, league.box)
    start = league.starts_at
    return lines(
        f"🎲 {' · '.join(table)}",
        f"⏳ {words('league-length', n=league.rounds, time=length)}",
        f"-# {estimate(words, league.pace, league.table_size)}",
        f"📅 {words('league-starts', when=moment(start, 'f')) if start else words('league-waits')}",
    )


def _entrants(words: Words, league: League) -> str:
    everyone = [entrant_name(words, each) for each in league.entrants if not each.out]
    if not everyone:
        return words("league-nobody.left" if league.round else "league-nobody")
    latest = latest_that_fit(everyone, _ROOM_FOR_NAMES)
    names = ", ".join(only_if(len(latest) < len(everyone), "…") + latest)
    key = "league-still-in" if league.round else "league-signed-up"
    return words(key, count=len(everyone), names=names)
