"""Before the start: the public sign-up, and the organiser's settings."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Final

from bot.leagues import limits
from bot.storage.models.leagues import League
from bot.ui.routes.leagues import (
    END_LEAGUE,
    JOIN_LEAGUE,
    LEAGUE_OPTION,
    LEAGUE_SETTINGS,
    LEAVE_LEAGUE,
    START_LEAGUE,
)
from bot.ui.screens.leagues.wording import entrant_name, footer, heading
from bot.ui.screens.screen import (
    Button,
    Menu,
    MenuOption,
    Screen,
    latest_that_fit,
    lines,
    only_if,
    paragraphs,
)
from bot.ui.screens.widgets import switches
from bot.ui.screens.wording import duration, moment, pace_name
from renderers.text.words import Words

VARIANTS: Final = ("privileges", "decrees")
_ROOM_FOR_NAMES: Final = 500


def sign_up(words: Words, league: League) -> Screen:
    if not league.open:
        return Screen(
            lines(heading(words, league), words("league-cancelled"), footer(words, league))
        )
    text = paragraphs(
        lines(heading(words, league), words("league-about", games=league.table_size)),
        _terms(words, league),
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


def settings(words: Words, league: League, dates: Mapping[int, str]) -> Screen:
    """Show the organiser's settings. `dates` are the starts on offer, with their labels."""
    option = partial(LEAGUE_OPTION, league.id)

    def menu(name: str, choices: Iterable[tuple[int, str]]) -> Menu:
        options = [MenuOption(text, f"{name}-{value}") for value, text in choices]
        return Menu(words(f"league-choose.{name}"), option(name), options)

    return Screen(
        lines(heading(words, league), _terms(words, league)),
        [
            menu("table", ((n, words("league-seats", n=n)) for n in limits.TABLE_SIZES)),
            menu("rounds", ((n, words("league-rounds", n=n)) for n in limits.ROUNDS)),
            menu("pace", ((pace, pace_name(words, pace)) for pace in limits.PACES)),
            menu("date", [(0, words("league-no-date")), *dates.items()]),
            [
                *switches(words, league.options, VARIANTS, option),
                Button(words("league-cancel"), END_LEAGUE(league.id), "danger"),
            ],
        ],
    )


def _terms(words: Words, league: League) -> str:
    pace = league.options.pace or limits.USUAL_PACE
    length = duration(words, limits.round_length(pace, league.table_size))
    variants = [words(f"ui-{name}") for name in VARIANTS if getattr(league.options, name)]
    table = [words("league-seats", n=league.table_size), pace_name(words, pace), *variants]
    start = league.starts_at
    return lines(
        f"🎲 {' · '.join(table)}",
        f"⏳ {words('league-length', n=league.rounds, time=length)}",
        f"📅 {words('league-starts', when=moment(start, 'f')) if start else words('league-waits')}",
    )


def _entrants(words: Words, league: League) -> str:
    everyone = [entrant_name(words, each) for each in league.entrants]
    if not everyone:
        return words("league-nobody")
    latest = latest_that_fit(everyone, _ROOM_FOR_NAMES)
    names = ", ".join(only_if(len(latest) < len(everyone), "…") + latest)
    return words("league-signed-up", count=len(everyone), names=names)
