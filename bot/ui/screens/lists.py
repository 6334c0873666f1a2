"""Lists of games."""

from collections.abc import Sequence

from bot.tables.model.game import Game
from bot.ui.routes.turn import PLAY
from bot.ui.routes.viewing import GAMES
from bot.ui.screens.screen import ROW_LIMIT, Button, MenuOption, Screen, in_rows, lines, paged
from bot.ui.screens.wording import status_line, table_label, table_title
from renderers.text import names
from renderers.text.words import Words


def table_list(
    words: Words, user_id: int, games: Sequence[Game], page: int, heading: str
) -> Screen:
    shown, turners = paged(words, list(enumerate(games, 1)), ROW_LIMIT, page, GAMES)
    entries = [
        f"{n}. {table_label(game.table)} {status_line(words, game, user_id)}" for n, game in shown
    ]
    buttons = [
        Button(
            f"{n}. {table_title(game.table)}",
            PLAY(game.table.id),
            "primary" if game.waits_for == user_id else "secondary",
            "▶️",
        )
        for n, game in shown
        if game.table.status == "playing"
    ]
    return Screen(lines(heading, *entries), [*in_rows(buttons), turners])


def game_option(words: Words, game: Game, value: str) -> MenuOption:
    table = game.table
    players = (seat.name or names.merchant_name(words, seat.merchant) for seat in table.seats)
    return MenuOption(table_title(table), value, ", ".join(players) or None)
