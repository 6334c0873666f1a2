"""What the outbox owes to a channel, put into words when it is sent. Nothing here is secret."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.clocks.spans import is_quiet
from bot.ratings.results import Result
from bot.storage.models.posts import TurnPost
from bot.storage.models.tables import Table
from bot.tables.model.game import Game
from bot.ui.routes.lobbies import REMATCH
from bot.ui.screens import views
from bot.ui.screens.screen import (
    MESSAGE_LIMIT,
    Button,
    Screen,
    in_rows,
    latest_that_fit,
    length,
    lines,
    paragraphs,
)
from bot.ui.screens.stats.results import final_text
from bot.ui.screens.turns.controls import rules_button, table_buttons
from bot.ui.screens.wording import clock_line, mention, narrate_played, scene_of, seat_label
from engine.rules.deal import commitment
from renderers.scene import Scene
from renderers.text import names
from renderers.text.board_text import board_text
from renderers.text.results_text import has_head_start
from renderers.text.words import Words


def wants_silence(game: Game, user_id: int | None) -> bool:
    person = game.person(user_id)
    # A holiday that has held the game for too long no longer stops the mover's clock.
    if game.waits_for == user_id and not game.table.turn.clock.away_until:
        return is_quiet(person.quiet_hours, game.now)
    return person.is_resting(game.now)


def call_is_silent(game: Game) -> bool:
    return game.table.turn.silent_call or wants_silence(game, game.waits_for)


def tells_the_end(table: Table, post: TurnPost) -> bool:
    latest = table.status == "finished" and post.last == table.turns
    return latest and post.claimed == (table.claim is not None)


def footer(words: Words, game: Game, post: TurnPost) -> str:
    """Return a turn message's last line, by which it is recognised if it may already be posted."""
    key = "post-footer.claimed" if post.claimed else "post-footer"
    return words(key, game=game.table.id, turn=str(post.last))


def turn_message(
    words: Words, game: Game, post: TurnPost, results: Sequence[Result] = ()
) -> Screen:
    table, history = game.table, game.history
    turns = history.played(post.first, post.last)
    position = None if post.claimed else history.position_after(post.last)
    scene = scene_of(game, position=position, recent=turns)
    told = [
        lines(
            words("post-timed-out-turn") if turn.number in post.timed_out else None,
            narrate_played(words, game, scene, turn),
        )
        for turn in turns
    ]
    pictures = [views.board_picture(words, game, scene)]
    seed = history.dealt.seed or ""
    small = ["-# " + " · ".join(filter(None, [names.plain(table.name), footer(words, game, post)]))]
    if scene.view.over:
        ping, silent = told_of_the_end(game)
        final = partial(final_text, words, game, scene, results)
        summary, full_summary = final(pictured=True), final()
        call = _game_over(words, ping) if ping else ""
        small.insert(0, f"-# {words('post-seed', seed=seed)}")
        pictures = [views.results_picture(words, game, scene)]
        rematch = Button(words("ui-rematch"), REMATCH(table.id), "primary", "🔁")
        buttons = [rematch, *views.after_game_buttons(words, table.id)]
    else:
        summary = full_summary = ""
        call, ping = _call(words, game, scene, latest=post.last == table.turns)
        buttons, silent = table_buttons(words, game), bool(ping) and call_is_silent(game)
    if post.first == 0:
        order = names.listed(words, [names.player_label(words, each) for each in scene.players])
        told = [lines(words("post-deal", order=order), _head_starts(words, scene))]
        small.insert(0, f"-# {words('post-commitment', hash=commitment(seed))}")
        buttons.append(rules_button(words))
    ending = lines(summary, call, *small)
    skipped = words("post-see-log")
    kept = latest_that_fit(told, MESSAGE_LIMIT - length(ending + skipped) - 4)
    story = lines(skipped if len(kept) < len(told) else None, *kept)

    def as_text(reason: str) -> Screen:
        full_ending = lines(full_summary, call, *small)
        text = paragraphs(story, board_text(scene, words), lines(f"⚠️ {reason}", full_ending))
        return replace(screen, text=text, pictures=())

    screen = Screen(
        paragraphs(story, ending), in_rows(buttons), pictures, as_text, ping=ping, silent=silent
    )
    return screen


def _head_starts(words: Words, scene: Scene) -> str:
    amounts = [
        f"{names.EMOJI[player.merchant]} {seat.score.head_start}"
        for player, seat in zip(scene.players, scene.view.seats, strict=True)
    ]
    return (
        words("post-head-start", amounts=" · ".join(amounts)) if has_head_start(scene.view) else ""
    )


def _finishers(game: Game, but: int | None) -> list[int]:
    seats = (seat for index, seat in enumerate(game.table.seats) if index != but)
    return [seat.user_id for seat in seats if seat.user_id and not seat.deserted]


def told_of_the_end(game: Game, but: int | None = None) -> tuple[list[int], bool]:
    """Return whom a game's last message pings, `but` for one seat, and whether it is silent."""
    awake = [each for each in _finishers(game, but) if not wants_silence(game, each)]
    return awake or _finishers(game, but), not awake


def _game_over(words: Words, user_ids: list[int]) -> str:
    return words("post-game-over", mentions=" ".join(map(mention, user_ids)))


def silent_game_over(words: Words, game: Game, but: int | None = None) -> Screen | None:
    """Tell those in quiet hours of the end, apart: a message is silent for all or for none."""
    pinged, _ = told_of_the_end(game, but)
    asleep = [each for each in _finishers(game, but) if each not in pinged]
    return Screen(_game_over(words, asleep), ping=asleep, silent=True) if asleep else None


def _call(words: Words, game: Game, scene: Scene, latest: bool) -> tuple[str, list[int]]:
    """Word the call, and list whom it pings: only the person whom the table waits for now."""
    turn = scene.view.turn
    seat = game.table.seats[turn.seat]
    if not seat.played_by_person or seat.user_id is None:
        return words("post-next", player=seat_label(words, seat)), []
    player = f"{names.EMOJI[seat.merchant]} {mention(seat.user_id)}"
    call = words("post-your-turn", round=turn.round, player=player)
    if not latest or game.waits_for != seat.user_id:
        return call, []
    return f"{call} {clock_line(words, game)}".rstrip(), [seat.user_id]


def call_alone(words: Words, game: Game) -> Screen:
    text, ping = _call(words, game, scene_of(game), latest=True)
    return Screen(text, [table_buttons(words, game)], ping=ping, silent=call_is_silent(game))


def bare(words: Words, game: Game, post: TurnPost) -> Screen:
    """Word the call alone, with nothing in it that a person wrote, in place of a turn message."""
    table, last_line = game.table, f"-# {footer(words, game, post)}"
    latest = post.last == table.turns
    if tells_the_end(table, post):
        ping, silent = told_of_the_end(game)
        text, buttons = words("post-bare-end"), views.after_game_buttons(words, table.id)
    else:
        ping = [game.waits_for] if latest and game.waits_for else []
        text, buttons = words("post-bare"), table_buttons(words, game)
        silent = bool(ping) and call_is_silent(game)
    call = " ".join([*map(mention, ping), text])
    return Screen(lines(call, last_line), [buttons], ping=ping, silent=silent)
