"""A server's ratings, best first."""

from collections.abc import Sequence
from typing import Final

from bot.ratings.results import FEW_GAMES, RatingRow
from bot.ui.routes.stats import LEADERS, STATS
from bot.ui.screens.screen import Button, Screen, lines, only_if
from bot.ui.screens.wording import mention
from engine.model.places import shared_places
from renderers.text.words import Words

PAGE_SIZE: Final = 10


def rating_text(standing: RatingRow) -> str:
    return f"{standing.rating}{'?' if standing.provisional else ''}"


def leaders_text(
    words: Words, leaders: Sequence[RatingRow], reader: int, skipped: int = 0, first_place: int = 1
) -> str:
    """List leaders.

    `first_place` is the top row's, which it may share with some of those skipped.
    """
    entries = []
    for each, on_page in zip(leaders, shared_places([e.merit for e in leaders]), strict=True):
        place = first_place if on_page == 1 else skipped + on_page
        record = words("ui-won-of", games=each.games, wins=each.wins)
        you = " 👈" if each.user_id == reader else ""
        # Bold, since Markdown would renumber a list's shared places.
        entries.append(
            f"**{place}.** {mention(each.user_id)} **{rating_text(each)}** · {record}{you}"
        )
    few = any(each.provisional for each in leaders)
    note = words("ui-few-games", n=FEW_GAMES) if few else None
    return lines(words("ui-leaders"), *entries, note) if leaders else ""


def leaderboard(words: Words, text: str, page: int, *, more: bool) -> Screen:
    page_buttons = [
        Button(words("ui-previous"), LEADERS(max(page - 1, 0)), enabled=page > 0),
        Button(words("ui-next"), LEADERS(page + 1), enabled=more),
    ]
    buttons = [*only_if(page or more, *page_buttons), Button(words("ui-my-stats"), STATS())]
    return Screen(text or words("ui-no-leaders"), [buttons])
