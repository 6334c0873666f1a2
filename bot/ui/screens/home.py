"""The home screen, the page of commands, and the greeting that leads to them."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from bot.lessons.course import LESSONS
from bot.storage.models.people import Person
from bot.tables.model.game import Game
from bot.ui.routes.home import COMMANDS, HOME
from bot.ui.routes.leagues import LEAGUES
from bot.ui.routes.lobbies import FIND
from bot.ui.routes.people import SETTINGS
from bot.ui.routes.servers import OVERVIEW, SERVER
from bot.ui.routes.solo import SOLO
from bot.ui.routes.stats import STATS
from bot.ui.routes.turns import PLAY
from bot.ui.routes.views import GAMES, RULES
from bot.ui.screens.command_names import named
from bot.ui.screens.screen import Button, Picture, Row, Screen, lines, only_if, paragraphs
from bot.ui.screens.widgets import box_button, home_button, learn_button, puzzle_button
from bot.ui.screens.wording import table_title
from renderers.pictures.greeting import draw_greeting
from renderers.text.words import DEFAULT_LANGUAGE, Words, words_in

_MOST_WAITING: Final = 3
_COMMAND_GROUPS: Final = ("start", "turn", "look", "table", "league", "you", "server")


class Visitor(NamedTuple):
    """What the home screen adapts to."""

    user_id: int
    person: Person
    games: Sequence[Game]
    """Their open games, the most pressing first."""
    invitations: int
    manages: bool
    moderates: bool
    has_leagues: bool


def home(words: Words, visitor: Visitor, notice: str | None = None) -> Screen:
    games, person = visitor.games, visitor.person
    waiting = [game.table for game in games if game.waits_for == visitor.user_id]
    turns = [Button(table_title(t), PLAY(t.id), "success", "▶️") for t in waiting[:_MOST_WAITING]]
    learn, computer, people = _ways_in(words)
    done = len({*person.lessons_done} & {*LESSONS})
    if 0 < done < len(LESSONS):
        learn = learn._replace(label=f"{learn.label} · {done}/{len(LESSONS)}")
    if done == len(LESSONS) or person.has_finished_a_game:
        learn = learn._replace(style="secondary")
    listed = len(games) + visitor.invitations
    own = [
        *only_if(listed, Button(words("ui-home-games", n=listed), GAMES(0))),
        Button(words("ui-rules"), RULES()),
        Button(words("ui-home-settings"), SETTINGS()),
        *only_if(person.has_finished_a_game, Button(words("ui-home-stats"), STATS())),
        Button(words("ui-home-commands"), COMMANDS()),
    ]
    club = [
        *only_if(visitor.manages, Button(words("ui-home-server"), SERVER())),
        *only_if(visitor.moderates, Button(words("ui-overview"), OVERVIEW())),
        *only_if(
            visitor.manages or visitor.has_leagues, Button(words("ui-home-leagues"), LEAGUES())
        ),
        box_button(words)._replace(label=words("ui-box.home")),
    ]
    news = lines(
        words("ui-home-waiting", n=len(waiting)) if waiting else None,
        words("ui-home-invited", n=visitor.invitations) if visitor.invitations else None,
    )
    text = lines(notice, f"## {words('ui-game-title')}", news or words("ui-lobby-intro"))
    return Screen(text, [turns, [learn], [computer, people, puzzle_button(words)], own, club])


def _ways_in(words: Words) -> list[Button]:
    return [
        learn_button(words),
        Button(words("ui-play-computer"), SOLO(), "primary", "🤖"),
        Button(words("ui-play-people"), FIND(), "primary", "👥"),
    ]


def commands(words: Words, picker: Words) -> Screen:
    """List the commands. With both an English and a translated name for each, it would not fit."""
    text = lines(*(words(f"ui-commands.{group}") for group in _COMMAND_GROUPS))
    shown = text if picker.language == DEFAULT_LANGUAGE else named(text, picker)
    return Screen(shown, [[home_button(words)]])


def greeting(first: Words) -> Screen:
    """Greet a server in its own language, and then in English or, if that is its own, Polish."""
    spoken = [first, words_in("pl" if first.language == "en" else "en")]
    rows: list[Row] = [
        [same[0]._replace(label=" · ".join(button.label for button in same))]
        for same in zip(*map(_ways_in, spoken), strict=True)
    ]
    rows.append([Button(first("ui-home"), HOME(), emoji="🏠")])
    text = lines(paragraphs(*(words("post-greeting") for words in spoken)), greeting_footer(first))
    picture = Picture("trakty.png", first("post-greeting.alt"), partial(draw_greeting, first))
    return Screen(text, rows, [picture], lambda _: Screen(text, rows, silent=True), silent=True)


def greeting_footer(words: Words) -> str:
    """Return the greeting's last line, by which it is recognised if it may already be posted."""
    return f"-# {words('ui-game-title')} · Reiner Knizia"
