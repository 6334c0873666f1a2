"""Things to look at: the board, a hand, the results, the log and the rules."""

from collections.abc import Sequence
from functools import partial

from bot.ratings.results import Result
from bot.tables.model.game import Game
from bot.ui.routes.reviews import REPLAY, REVIEW
from bot.ui.routes.tables import TAKE_BACK
from bot.ui.routes.views import BOARD, BOARD_TEXT, EXPORT, FINAL_BOARD, LOG, TOPIC
from bot.ui.screens import solo
from bot.ui.screens.screen import (
    TEXT_BUDGET,
    Button,
    Menu,
    MenuOption,
    Picture,
    Screen,
    length,
    lines,
    only_if,
    paged,
    paragraphs,
    split_text,
)
from bot.ui.screens.stats.results import final_text
from bot.ui.screens.turns.controls import play_button
from bot.ui.screens.widgets import home_button, unseen_button
from bot.ui.screens.wording import moment, narrate_played, scene_of, table_label
from engine.model.state import Position
from renderers.pictures.board import draw_board
from renderers.pictures.hand import draw_hand
from renderers.pictures.results import draw_results
from renderers.pictures.rules_pages import PICTURED, draw_rules_page
from renderers.scene import Scene
from renderers.text import guide, names
from renderers.text.board_text import board_alt, board_text
from renderers.text.hand_text import hand_alt, hand_lines
from renderers.text.results_text import results_alt
from renderers.text.words import Words
from renderers.wants import own_seat


def take_back_button(words: Words, game_id: str) -> Button:
    return Button(words("ui-take-back"), TAKE_BACK(game_id), "primary")


def board_picture(words: Words, game: Game, scene: Scene) -> Picture:
    name = f"board-{game.table.id}.png"
    return Picture(name, board_alt(scene, words), partial(draw_board, scene.to_draw(), words))


def results_picture(words: Words, game: Game, scene: Scene) -> Picture:
    """Picture the results. The game must be loaded with its full history."""
    draw = partial(draw_results, scene, words, game.history.amber_by_round())
    return Picture(f"results-{game.table.id}.png", results_alt(scene, words), draw)


def board(
    words: Words,
    game: Game,
    caption: str,
    results: Sequence[Result] = (),
    *,
    final_board: bool = False,
) -> Screen:
    """The public board: never anyone's draft."""
    table = game.table
    scene = scene_of(game, recent=game.history.played(table.turns, table.turns))
    as_text = partial(board_as_text, words, game, 0, results=results)
    text_button = Button(words("ui-as-text"), BOARD_TEXT(table.id, 0))
    if table.status != "finished":
        buttons = [*_while_playing(words, game), text_button]
        return Screen(caption, [buttons], [board_picture(words, game, scene)], as_text)
    caption = lines(
        game_heading(words, game), final_text(words, game, scene, results, pictured=True)
    )
    # Discord crops two pictures in one message to squares.
    if final_board:
        back = Button(words("ui-results"), BOARD(table.id), "primary")
        rows = [[back, text_button], _records(words, table.id)]
        return Screen(caption, rows, [board_picture(words, game, scene)], as_text)
    rows = [_play_again(words, game), after_game_buttons(words, table.id)]
    rows[1] += only_if(table.solo, home_button(words))
    return Screen(caption, rows, [results_picture(words, game, scene)], as_text)


def _while_playing(words: Words, game: Game) -> list[Button]:
    buttons = play_button(words, game.table.id), unseen_button(words, game.table.id, "board")
    return only_if(game.table.status == "playing", *buttons)


def _play_again(words: Words, game: Game) -> list[Button]:
    """Lead on from a finished solo game. Any other has such buttons in its channel."""
    return solo.play_again_buttons(words, game) if game.table.solo else []


def after_game_buttons(words: Words, game_id: str) -> list[Button]:
    return [_review_button(words, game_id), Button(words("ui-more"), FINAL_BOARD(game_id))]


def _review_button(words: Words, game_id: str) -> Button:
    return Button(words("ui-review"), REVIEW(game_id), "primary", "🔍")


def _records(words: Words, game_id: str) -> list[Button]:
    return [
        Button(words("ui-replay"), REPLAY(game_id)),
        Button(words("ui-log"), LOG(game_id)),
        Button(words("ui-export"), EXPORT(game_id)),
    ]


def board_as_text(
    words: Words, game: Game, page: int, reason: str = "", results: Sequence[Result] = ()
) -> Screen:
    scene, game_id = scene_of(game), game.table.id
    ending = final_text(words, game, scene, results) if scene.view.over else None
    text = lines(reason, game_heading(words, game), ending, board_text(scene, words))
    (shown,), page_buttons = paged(words, split_text(text), 1, page, partial(BOARD_TEXT, game_id))
    rows = [page_buttons, _while_playing(words, game)]
    if game.table.status == "finished":
        rows += [
            [*_play_again(words, game), _review_button(words, game_id)],
            _records(words, game_id),
        ]
    return Screen(shown, rows)


def holdings(words: Words, scene: Scene) -> str:
    seat = own_seat(scene.view)
    cards = [f"{n}. {line}" for n, line in enumerate(hand_lines(scene, words), 1)]
    held = words(
        "ui-you-hold",
        coins=names.coins_text(words, seat.coins),
        amber=names.amber_text(words, seat.score.amber),
        tiles=names.tiles_text(words, seat.tiles),
    )
    power = seat.privilege and f"-# 🏅 {names.privilege_text(words, seat.privilege)}"
    # Without the blank line, Markdown reads the holdings as part of the last contract.
    return paragraphs(lines(words("ui-your-contracts", n=len(cards)), *cards), lines(held, power))


def hand(words: Words, game: Game, seat: int, position: Position) -> Screen:
    table, scene = game.table, scene_of(game, seat, position)
    merchant = table.seats[seat].merchant
    heading = words(
        "ui-hand-heading",
        merchant=f"{names.EMOJI[merchant]} {names.merchant_name(words, merchant)}",
        channel=table_label(table),
    )
    picture = Picture(
        f"hand-{table.id}.png", hand_alt(scene, words), partial(draw_hand, scene.to_draw(), words)
    )
    buttons = only_if(table.open, play_button(words, table.id))
    return Screen(lines(heading, holdings(words, scene)), [buttons], [picture])


def game_heading(words: Words, game: Game) -> str:
    """Which game this is, since a channel's last finished one may not be its last."""
    table = game.table
    if table.ended_at is None:
        return table_label(table)
    ended = words(f"ui-ended-{table.status}", date=moment(table.ended_at, "f"))
    return f"{table_label(table)} · {ended}"


def log(words: Words, game: Game, page: int | None) -> Screen:
    """Show a page of the log, by default the latest. The game needs its full history."""
    scene, entries, last_round = scene_of(game), [], None
    for step in game.history.steps:
        if step.played.round != last_round:
            last_round = step.played.round
            entries.append(words("ui-log-round", round=last_round))
        entries.append(narrate_played(words, game, scene, step.played))
    heading = game_heading(words, game)
    pages = split_text(lines(*entries) or words("ui-log-empty"), TEXT_BUDGET - length(heading))
    (shown,), page_buttons = paged(
        words, pages, 1, len(pages) if page is None else page, partial(LOG, game.table.id)
    )
    return Screen(lines(heading, shown), [page_buttons])


def rules(words: Words, topic: str) -> Screen:
    topics = [MenuOption(guide.topic_title(words, each), each) for each in guide.TOPICS]
    text = f"### {guide.topic_title(words, topic)}\n{guide.topic_text(words, topic)}"
    if topic == "about":
        text = paragraphs(text, words("ui-stand-in-set"))
    menu = Menu(words("ui-choose-topic"), TOPIC(), topics)
    if topic not in PICTURED:
        return Screen(text, [menu])
    draw = partial(draw_rules_page, words, topic)
    return Screen(text, [menu], [Picture("rules.png", guide.topic_alt(words, topic), draw)])
