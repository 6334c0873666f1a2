"""How a game ended, and what it counts for."""

from collections.abc import Iterator, Sequence

from bot.options.declarations import FRIENDLY
from bot.ratings.results import Result
from bot.storage.models.tables import Table
from bot.tables.model.credit import seat_verdicts
from bot.tables.model.game import Game
from bot.tables.model.results import had_help
from bot.ui.screens.screen import lines
from bot.ui.screens.wording import mention, seat_label
from renderers.scene import Scene
from renderers.text import names
from renderers.text.results_text import results_text, winners_line
from renderers.text.user_text import shortened
from renderers.text.words import Words


def final_text(
    words: Words, game: Game, scene: Scene, results: Sequence[Result], *, pictured: bool = False
) -> str:
    """Word the end of a game. Above the picture of the results, the scores are left to that."""
    moved = [
        f"{_named(game.table, each.user_id)} {each.rating} ({each.rating_change:+})"
        for each in results
        if each.rating is not None and each.user_id > 0
    ]
    ratings = words("ui-new-ratings", ratings=" · ".join(moved)) if moved else None
    if game.table.options[FRIENDLY]:
        ratings = f"-# {words('setting-friendly.about')}"
    early = any(each.stake == "forfeit" and each.rating is not None for each in results)
    return lines(
        _how_claimed(words, game.table),
        (winners_line if pictured else results_text)(scene, words),
        *_wins_not_counted(words, game),
        ratings,
        words("ui-early-departure") if early else None,
    )


def _how_claimed(words: Words, table: Table) -> str | None:
    if table.claim is None:
        return None
    if table.claim.resigned is None:
        return words("ui-ended-by-claim")
    return words(
        "ui-ended-by-resigning", player=seat_label(words, table.seats[table.claim.resigned])
    )


def _named(table: Table, user_id: int) -> str:
    index = table.seat_of(user_id)
    if index is None:
        return mention(user_id)
    seat = table.seats[index]
    return f"{names.EMOJI[seat.merchant]} **{names.plain(shortened(seat.name, 16))}**"


def _wins_not_counted(words: Words, game: Game) -> Iterator[str]:
    if game.table.is_practice:
        yield words("ui-practice-game")
        return
    if not game.under_way:
        yield words("ui-never-under-way")
        return
    for index, (seat, verdict) in enumerate(
        zip(game.table.seats, seat_verdicts(game), strict=True)
    ):
        if seat.user_id and verdict.place == 1 and not verdict.won:
            key = "ui-win-not-played" if verdict.credit == "unplayed" else "ui-win-after-leaving"
            yield words(key, player=_named(game.table, seat.user_id))
        elif verdict.won and had_help(game.table, index) and game.table.with_computers:
            yield words("ui-win-with-hints")
