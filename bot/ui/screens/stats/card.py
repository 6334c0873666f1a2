"""A person's statistics, as a picture and in words."""

from collections.abc import Sequence
from functools import partial

from bot.tables.services.stats import Figures
from bot.ui.screens.screen import Picture, Row, Screen, lines, paragraphs
from bot.ui.screens.stats.leaderboard import rating_text
from renderers.pictures.stats_card import Card, Rival, draw_card
from renderers.text import names
from renderers.text.user_text import plain_anywhere
from renderers.text.words import Words


def _figures_text(words: Words, figures: Figures) -> str:
    told = []
    for key, totals in (
        ("ui-stats-people", figures.among_people),
        ("ui-stats-computers", figures.with_computers),
    ):
        best = "–" if totals.best is None else str(totals.best)
        told.append(words(key, games=totals.games, wins=totals.wins, best=best))
    if figures.standing:
        told.append(words("ui-rating", rating=rating_text(figures.standing)))
    return lines(*told)


def _pictured_text(words: Words, figures: Figures) -> str:
    """What only the picture shows."""
    level = figures.beaten and names.level_name(words, figures.beaten)
    rivals = [
        f"{plain_anywhere(name) or words('card-former-player')} {each.ahead}–{each.behind}"
        for name, each in figures.rivals
    ]
    return lines(
        words("ui-stats-place", place=str(figures.place)) if figures.place else None,
        words("ui-stats-titles", n=figures.titles) if figures.titles else None,
        level and words("ui-stats-beaten", level=level),
        words("ui-stats-rivals", rivals=", ".join(rivals)) if rivals else None,
    )


def card_screen(
    words: Words,
    heading: str,
    name: str,
    figures: Figures,
    below: str = "",
    rows: Sequence[Row] = (),
) -> Screen:
    own = lines(heading, _figures_text(words, figures))
    if figures.empty:
        return Screen(paragraphs(own, below), rows)
    standing, people, computers = figures.standing, figures.among_people, figures.with_computers
    card = Card(
        name=name,
        ratings=tuple(figures.ratings),
        provisional=bool(standing and standing.provisional),
        place=figures.place,
        games=people.games + computers.games,
        wins=people.wins + computers.wins,
        titles=figures.titles,
        beaten=figures.beaten,
        rivals=tuple(
            Rival(who, each.games, each.ahead, each.behind) for who, each in figures.rivals
        ),
    )
    rest = _pictured_text(words, figures)
    picture = Picture("stats.png", lines(words("card-alt"), rest), partial(draw_card, card, words))
    in_words = paragraphs(lines(own, rest), below)
    screen = Screen(paragraphs(own, below), rows, [picture])
    screen.without_pictures = lambda _: Screen(in_words, rows)
    return screen
