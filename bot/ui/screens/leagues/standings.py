"""The standings: the public message, a person's own view of them, and the podium."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from bot.leagues.standings import points, standings
from bot.storage.models.leagues import Fixture, League
from bot.tables.model.game import Actor, Game
from bot.ui.routes.leagues import (
    END_LEAGUE,
    ENTRANTS,
    LEAGUE_GAMES,
    LEAVE_LEAGUE,
    STANDINGS,
    START_LEAGUE,
)
from bot.ui.screens.leagues import wording
from bot.ui.screens.leagues.games import progress_line
from bot.ui.screens.leagues.wording import (
    footer,
    heading,
    next_season_button,
    points_text,
    points_with_unit,
    standings_button,
)
from bot.ui.screens.screen import Button, Picture, Screen, lines, only_if, paged, paragraphs
from bot.ui.screens.wording import channel_link, moment
from renderers.pictures.league.standings import Line, draw_podium, draw_standings
from renderers.text.user_text import plain, shortened
from renderers.text.words import Words

PAGE: Final = 10
_LONGEST_ALT: Final = 1024
_MEDALS: Final = {1: "🥇", 2: "🥈", 3: "🥉"}


def public(
    words: Words, league: League, last_day: int | None, running: Mapping[str, Game]
) -> Screen:
    table = _lines(words, league, running=running)
    more = len(table) - PAGE
    footnote = words("league-more", n=more) if more > 0 else ""
    buttons = [standings_button(words, league), *_games_button(words, league)]
    if league.trouble and league.open:
        buttons.append(Button(words("league-try-again"), START_LEAGUE(league.id)))
    if not league.open:
        buttons.append(next_season_button(words, league))
    top = lines(
        heading(words, league), _status(words, league, last_day), _provisional(words, running)
    )
    ending = lines(f"-# {words('league-scoring')}", footer(words, league))
    return _with_table(
        words, league, Screen(top, [buttons]), table[:PAGE], running, footnote, ending
    )


def private(
    words: Words,
    league: League,
    last_day: int | None,
    reader: Actor,
    games: Mapping[str, Game],
    page: int | None,
) -> Screen:
    """Show the standings, by default at the reader's page, with the round's running `games`."""
    own = league.entrant_of(reader.id)
    table = _lines(words, league, own, games)
    if page is None:
        page = next((i for i, line in enumerate(table) if line.own), 0) // PAGE
    shown, paging = paged(words, table, PAGE, page, partial(STANDINGS, league.id))
    buttons = _games_button(words, league)
    if league.open and not league.ending:
        if own is not None and not league.entrants[own].out:
            buttons.append(Button(words("league-leave"), LEAVE_LEAGUE(league.id)))
        if reader.moderator or reader.id == league.organiser_id:
            buttons.append(Button(words("league-entrants"), ENTRANTS(league.id)))
            buttons.append(Button(words("league-end"), END_LEAGUE(league.id)))
    top = paragraphs(
        lines(heading(words, league), _status(words, league, last_day), _provisional(words, games)),
        None if own is None else _own_games(words, league, own, games),
    )
    return _with_table(words, league, Screen(top, [paging, buttons]), shown, games)


def podium(words: Words, league: League) -> Screen:
    """Close a season that was not cancelled: with its podium, or with why it has no champion."""
    buttons = [next_season_button(words, league), standings_button(words, league)]
    if league.status == "cancelled":
        why = wording.how_it_ended(words, league)
        return Screen(lines(heading(words, league), why, podium_footer(words, league)), [buttons])
    best = [line for line in _lines(words, league) if line.has_medal]
    text = paragraphs(
        lines(heading(words, league), _champions(words, league)),
        lines(*(_short_line(words, line) for line in best[:PAGE]), podium_footer(words, league)),
    )
    title, subtitle = wording.title(words, league), words("league-final")
    draw = partial(draw_podium, words, title, subtitle, best[:3])
    picture = Picture(f"podium-{league.id}.png", _alt(words, best[:3]), draw)
    return Screen(text, [buttons], [picture])


def podium_footer(words: Words, league: League) -> str:
    return footer(words, league, words("league-final"))


def _games_button(words: Words, league: League) -> list[Button]:
    return only_if(league.open, Button(words("league-all-games"), LEAGUE_GAMES(league.id)))


def _provisional(words: Words, running: Mapping[str, Game]) -> str:
    counted = [game for game in running.values() if game.under_way]
    return words("league-provisional", when=moment(counted[0].now)) if counted else ""


def _lines(
    words: Words, league: League, own: int | None = None, running: Mapping[str, Game] | None = None
) -> list[Line]:
    return [
        Line(
            row.place,
            wording.typed_name(words, league.entrants[row.entrant]),
            league.entrants[row.entrant].username,
            points_text(row.points),
            row.wins,
            row.amber,
            row.games,
            league.entrants[row.entrant].out,
            row.entrant == own,
        )
        for row in standings(league, running)
    ]


def _status(words: Words, league: League, last_day: int | None) -> str:
    if not league.open:
        return _champions(words, league) or wording.how_it_ended(words, league)
    fixtures = league.this_round
    if league.ending:
        state = words("league-ending")
    elif last_day is None or any(each.open and not each.dealt for each in fixtures):
        state = words("league-opening")
    else:
        over = sum(not each.open for each in fixtures)
        when = (
            words(f"league-waiting.{league.stopped}") if league.stopped else moment(last_day, "f")
        )
        state = words("league-progress", over=over, games=len(fixtures), when=when)
    return lines(f"**{_round(words, league)}** · {state}", wording.trouble_text(words, league))


def _round(words: Words, league: League) -> str:
    return words("league-round", round=league.round, rounds=league.rounds)


def _champions(words: Words, league: League) -> str:
    names = [wording.entrant_name(words, each) for each in league.entrants if each.champion]
    listed = ", ".join([*(f"**{name}**" for name in names[:3]), *only_if(len(names) > 3, "…")])
    return words("league-champion", count=len(names), names=listed) if names else ""


def _own_games(words: Words, league: League, own: int, games: Mapping[str, Game]) -> str:
    fixtures = [each for each in league.this_round if own in each.seats]
    told = [
        _own_game(words, league, own, each, games.get(league.game_id(each))) for each in fixtures
    ]
    earlier = [_earlier_round(words, league, own, number) for number in range(1, league.round)]
    out = words("league-you-are-out") if league.entrants[own].out and league.open else None
    return lines(words("league-your-games"), *filter(None, earlier), *told, out)


def _earlier_round(words: Words, league: League, own: int, number: int) -> str | None:
    """Sum up a round that is over in one line, with the points of each game."""
    played = [each for each in league.fixtures if each.round == number and own in each.seats]
    earned = [points(f.finishes, f.seats.index(own)) if f.finishes else 0 for f in played]
    if not earned:
        return None
    total = points_with_unit(words, points_text(sum(earned)))
    each = " + ".join(map(points_text, earned))
    return words("league-earlier-round", round=number, each=each, total=total)


def _own_game(words: Words, league: League, own: int, fixture: Fixture, game: Game | None) -> str:
    seat = fixture.seats.index(own)
    if fixture.finishes:
        place, unplayed = fixture.finishes[seat].place, fixture.finishes[seat].unplayed
        key = "place" if fixture.played_out else "void"
        key = key if place else "not-yours" if unplayed else "lost"
        if key == "place" and any(each.place is None for each in fixture.finishes):
            key = "place-among-people"
        facts = {"place": place or 0}
        earned = points_with_unit(words, points_text(points(fixture.finishes, seat)))
        state = f"{words(f'league-game.{key}', **facts)} · {earned}"
    elif not fixture.open:
        state = words("league-game.unplayed")
    elif game is None:
        state = words("league-game.damaged" if fixture.dealt else "league-game.opening")
    else:
        state = progress_line(words, game, league.entrants[own].user_id)
    name = words("league-table", round=fixture.round, table=fixture.number)
    return f"- {channel_link(game.table.channel_id) if game else name}: {state}"


def _short_line(words: Words, line: Line) -> str:
    place = _MEDALS[line.place] if line.has_medal else f"{line.place}\\." if line.games else "–"
    name = f"**{plain(line.name)}**" if line.own else plain(line.name)
    return f"{place} {name} · {points_with_unit(words, line.points)}"


def _full_line(words: Words, line: Line, name: str) -> str:
    figures = {"place": line.place, "wins": line.wins, "amber": line.amber, "games": line.games}
    told = words("league-line", name=name, points=line.points, **figures)
    return f"{told} ({words('league-out')})" if line.out else told


def _alt(words: Words, table: Sequence[Line]) -> str:
    return shortened(lines(*(_full_line(words, line, line.name) for line in table)), _LONGEST_ALT)


def _with_table(
    words: Words,
    league: League,
    top: Screen,
    table: Sequence[Line],
    running: Mapping[str, Game],
    footnote: str = "",
    ending: str = "",
) -> Screen:
    """Add the table as a picture. The text has places and points, or all if there is no picture."""

    def as_text(_: str) -> Screen:
        told = [_full_line(words, line, plain(line.name)) for line in table]
        return replace(top, text=paragraphs(top.text, lines(*told, footnote, ending)), silent=True)

    stage = words("league-round.short", round=league.round, rounds=league.rounds)
    subtitle = stage if league.status != "finished" else words("league-final")
    if _provisional(words, running):
        subtitle += f" · {words('league-provisional.short')}"
    draw = partial(draw_standings, words, wording.title(words, league), subtitle, table, footnote)
    picture = Picture(f"standings-{league.id}.png", _alt(words, table), draw)
    scored = [_short_line(words, line) for line in table if line.games]
    text = paragraphs(top.text, lines(*scored, ending))
    return Screen(text, top.rows, [picture], as_text, silent=True)
