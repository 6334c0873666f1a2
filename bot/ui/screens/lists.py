"""Lists of games."""

from collections.abc import Sequence

from bot.tables.model.game import Game
from bot.ui.routes.turn import PLAY
from bot.ui.routes.viewing import GAMES
from bot.ui.screens.screen import ROW_LIMIT, Button, Screen, in_rows, lines, paged
from bot.ui.screens.wording import channel_link, status_line
from renderers.text.words import Words


def table_list(
    words: Words, user_id: int, games: Sequence[Game], page: int, heading: str
) -> Screen:
    shown, turners = paged(words, list(enumerate(games, 1)), ROW_LIMIT, page, GAMES)
    entries = [
        f"{n}. {channel_link(game.table.channel_id)} {status_line(words, game, user_id)}"
        for n, game in shown
    ]
    buttons = [
        Button(
            f"{n}. #{game.table.title}",
            PLAY(game.table.id),
            "primary" if game.waits_for == user_id else "secondary",
            "▶️",
        )
        for n, game in shown
        if game.table.status == "playing"
    ]
    return Screen(lines(heading, *entries), [*in_rows(buttons), turners])
