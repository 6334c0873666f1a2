"""A server's ratings, best first."""

from collections.abc import Sequence
from typing import Final

from bot.storage.models.results import FEW_GAMES, Standing
from bot.ui.routes.viewing import LEADERS, STATS
from bot.ui.screens.screen import Button, Screen, lines
from bot.ui.screens.wording import mention
from renderers.text.words import Words

PAGE_SIZE: Final = 10


def rating_text(standing: Standing) -> str:
    return f"{standing.rating}{'?' * standing.provisional}"


def leaders_text(
    words: Words, leaders: Sequence[Standing], reader: int, skipped: int = 0, place: int = 1
) -> str:
    """`place` is the first one's, who may share it with some of those skipped."""
    entries = []
    for index, each in enumerate(leaders):
        if index and each.rating != leaders[index - 1].rating:
            place = skipped + index + 1
        record = words("ui-won-of", games=each.games, wins=each.wins)
        you = " 👈" * (each.user_id == reader)
        # Bold, since Markdown would renumber a list's shared places.
        entries.append(
            f"**{place}.** {mention(each.user_id)} **{rating_text(each)}** · {record}{you}"
        )
    few = any(each.provisional for each in leaders)
    note = words("ui-few-games", n=FEW_GAMES) if few else None
    return lines(words("ui-leaders"), *entries, note) if leaders else ""


def leaderboard(words: Words, text: str, page: int, *, more: bool) -> Screen:
    turners = [
        Button(words("ui-previous"), LEADERS(max(page - 1, 0)), enabled=page > 0),
        Button(words("ui-next"), LEADERS(page + 1), enabled=more),
    ]
    buttons = [*turners * bool(page or more), Button(words("ui-my-stats"), STATS())]
    return Screen(text or words("ui-no-leaders"), [buttons])
