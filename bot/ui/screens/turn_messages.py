"""What the outbox owes to a channel, put into words when it is sent. Nothing here is secret."""

from collections.abc import Sequence
from dataclasses import replace

from bot.clocks.spans import is_quiet
from bot.ratings.results import Result
from bot.storage.models.posts import TurnPost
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
from renderers.text.words import Words


def wants_silence(game: Game, user_id: int | None) -> bool:
    person = game.person(user_id)
    # A holiday that has held the game for too long no longer stops the mover's clock.
    if game.waits_for == user_id and not game.table.turn.clock.away_until:
        return is_quiet(person.quiet_hours, game.now)
    return person.is_resting(game.now)


def footer(words: Words, game: Game, post: TurnPost) -> str:
    """Return a turn message's last line, by which it is recognised if it may already be posted."""
    return words("post-footer", game=game.table.id, turn=str(post.last))


def turn_message(
    words: Words, game: Game, post: TurnPost, results: Sequence[Result] = ()
) -> Screen:
    table, history = game.table, game.history
    turns = history.played(post.first, post.last)
    scene = scene_of(game, position=history.position_after(post.last), recent=turns)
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
        ping = _pinged_at_the_end(game)
        call = lines(
            final_text(words, game, scene, results), _game_over(words, ping) if ping else None
        )
        small.insert(0, f"-# {words('post-seed', seed=seed)}")
        pictures = [views.results_picture(words, game, scene)]
        rematch = Button(words("ui-rematch"), REMATCH(table.id), "primary", "🔁")
        buttons = [rematch, *views.after_game_buttons(words, table.id)]
    else:
        call, ping = _call(words, game, scene, latest=post.last == table.turns)
        buttons = table_buttons(words, table)
    if post.first == 0:
        order = ", ".join(names.player_label(words, player) for player in scene.players)
        told = [words("post-deal", order=order)]
        small.insert(0, f"-# {words('post-commitment', hash=commitment(seed))}")
        buttons.append(rules_button(words))
    ending = lines(call, *small)
    skipped = words("post-see-log")
    kept = latest_that_fit(told, MESSAGE_LIMIT - length(ending + skipped) - 4)
    story = lines(skipped if len(kept) < len(told) else None, *kept)

    def as_text(reason: str) -> Screen:
        text = paragraphs(story, board_text(scene, words), lines(f"⚠️ {reason}", ending))
        return replace(screen, text=text, pictures=())

    silent = any(wants_silence(game, user_id) for user_id in ping)
    screen = Screen(
        paragraphs(story, ending), in_rows(buttons), pictures, as_text, ping=ping, silent=silent
    )
    return screen


def _finishers(game: Game) -> list[int]:
    return [seat.user_id for seat in game.table.seats if seat.user_id and not seat.deserted]


def _pinged_at_the_end(game: Game) -> list[int]:
    return [each for each in _finishers(game) if not wants_silence(game, each)] or _finishers(game)


def _game_over(words: Words, user_ids: list[int]) -> str:
    return words("post-game-over", mentions=" ".join(map(mention, user_ids)))


def silent_game_over(words: Words, game: Game) -> Screen | None:
    """Tell those in quiet hours of the end, apart: a message is silent for all or for none."""
    asleep = [each for each in _finishers(game) if each not in _pinged_at_the_end(game)]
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
    silent = wants_silence(game, game.waits_for)
    return Screen(text, [table_buttons(words, game.table)], ping=ping, silent=silent)


def bare(words: Words, game: Game, post: TurnPost) -> Screen:
    """Word the call alone, with nothing in it that a person wrote, in place of a turn message."""
    table, last_line = game.table, f"-# {footer(words, game, post)}"
    latest = post.last == table.turns
    if latest and table.status == "finished":
        ping = _pinged_at_the_end(game)
        text, buttons = words("post-bare-end"), views.after_game_buttons(words, table.id)
    else:
        ping = [game.waits_for] if latest and game.waits_for else []
        text, buttons = words("post-bare"), table_buttons(words, table)
    silent = any(wants_silence(game, user_id) for user_id in ping)
    call = " ".join([*map(mention, ping), text])
    return Screen(lines(call, last_line), [buttons], ping=ping, silent=silent)
