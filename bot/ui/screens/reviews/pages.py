"""What a review can show, to its reader or to the channel: the chart, a turn, the replay."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from bot.reviews.ownership import turns_of_seat
from bot.tables.model.game import Game
from bot.ui.routes.reviews import REVIEW
from bot.ui.screens.screen import Button, Picture, Row, Screen, lines
from bot.ui.screens.wording import moment, player_of, scene_of, seat_label, table_title, turn_player
from engine.explaining.model import Reason
from engine.model.actions import Action
from engine.review import summary
from engine.review.model import Review, Verdict
from engine.rules.view import view_of
from renderers.pictures.review.chart import Chart, draw_chart
from renderers.pictures.review.judged_turn import draw_judged_turn
from renderers.pictures.review.replay import draw_replay, frames_of
from renderers.scene import Player
from renderers.text import names
from renderers.text import review as told
from renderers.text.reasons import reason_text
from renderers.text.results_text import results_alt
from renderers.text.user_text import shortened
from renderers.text.words import Words

_SIGNS: Final = {None: "🔹", "inaccuracy": "🟡", "mistake": "❗", "blunder": "❌"}
_LONGEST_DEEDS: Final = 450


def _players(game: Game) -> list[Player]:
    """List the players, naming a person even if a computer finished the game for them."""
    return [replace(player_of(seat), computer=seat.computer) for seat in game.table.seats]


def sign_of(verdict: Verdict) -> str:
    return _SIGNS[verdict.label] if verdict.cost else "✅"


def game_line(game: Game) -> str:
    """Say which game this is, since another may be running in its channel by now."""
    table = game.table
    ended = moment(table.ended_at, "D") if table.ended_at else ""
    return " · ".join(filter(None, [names.plain(table_title(table)), ended]))


def round_of(words: Words, game: Game, turn: int) -> str:
    return told.round_name(words, game.history.steps[turn - 1].played.round)


def mover_of(game: Game, verdict: Verdict) -> Player:
    return turn_player(game.table, verdict.seat, verdict.turn)


def chart(
    words: Words,
    game: Game,
    review: Review,
    rows: Sequence[Row] = (),
    reader: int | None = None,
    praise: str = "",
) -> Screen:
    marks = [
        told.Marks(
            player,
            summary.accuracy(turns_of_seat(game.table, review, seat)),
            summary.luck(review, seat),
        )
        for seat, player in enumerate(_players(game))
    ]
    won = scene_of(game).view.winners
    seats = [
        f"{names.player_label(words, replace(each.player, computer=None))}{trophy}: "
        + told.marks_text(words, each)
        for seat, each in enumerate(marks)
        for trophy in [" 🏆" if seat in won else ""]
    ]
    turning = summary.turning_points(review)
    # Not a Markdown list, whose indent would wrap each line on a phone.
    points = [
        f"**{number}** · {round_of(words, game, at.turn)}: {swing_text(words, game, review, at)}"
        for number, at in enumerate(turning, 1)
    ]

    def text(shown: Sequence[str], why: str = "") -> str:
        return lines(
            f"-# {game_line(game)}",
            praise,
            *shown,
            f"**{words('ui-review-turning')}**" if points else "",
            *points,
            f"-# {_why_not_level(words, game)} {words('ui-review-explained')}",
            why and f"-# {why}",
        )

    rounds = [step.played.round for step in game.history.steps]
    drawn = Chart(
        [draw.chances for draw in review.draws], rounds, [at.turn for at in turning], marks
    )
    figures = (f"{names.player_name(words, m.player)}: {told.marks_text(words, m)}." for m in marks)
    alt = shortened(" ".join([words("review-chart-alt"), *figures]), 1000)
    picture = Picture(f"chart-{game.table.id}.png", alt, partial(draw_chart, drawn, words))
    own = [] if reader is None else [seats[reader]]  # The picture has everyone's figures.
    return Screen(text(own), rows, [picture], lambda why: Screen(text(seats, why), rows))


def _why_not_level(words: Words, game: Game) -> str:
    """Say why the chart's lines do not begin together."""
    deal = game.history.dealt.deal
    cause = "head-start" if deal.head_start else "privileges" if deal.privileges else "first-seat"
    return words(f"ui-review-uneven.{cause}")


def swing_text(words: Words, game: Game, review: Review, point: summary.TurningPoint) -> str:
    verdict = review.verdicts[point.turn - 1]
    emoji = [names.EMOJI[each.merchant] for each in game.table.seats]
    cause = told.cause_text(words, point, verdict, emoji[verdict.seat])
    return f"{emoji[point.seat]} {round(100 * point.before)}→{told.percent(point.after)}, {cause}"


class Judged(NamedTuple):
    """A turn as a page shows it."""

    verdict: Verdict
    actions: Sequence[Action]
    reason: Reason | None = None
    answer: bool = True
    """Whether the better turn is shown."""


def turn(
    words: Words, game: Game, judged: Judged, rows: Sequence[Row], heading: str, small: str
) -> Screen:
    """Show one judged turn. The game is over, so its hands are no secret."""
    verdict, played, why_better, answer = judged
    scene = scene_of(game, verdict.seat, game.history.position_after(verdict.turn - 1))
    turns = {"played": played} | ({"better": verdict.best} if verdict.cost and answer else {})
    deeds = {
        words(f"review-{title}"): shortened(told.deeds_text(scene, words, each), _LONGEST_DEEDS)
        for title, each in turns.items()
    }
    cost = f"{sign_of(verdict)} {told.cost_text(words, verdict)}"
    ending = lines(why_better and f"💡 {reason_text(words, why_better)}", small and f"-# {small}")

    def as_text(why: str) -> Screen:
        both = (f"**{title}:** {each}" for title, each in deeds.items())
        return Screen(lines(heading, cost, *both, ending, why and f"-# {why}"), rows)

    alt = words(
        "review-turn-alt",
        round=round_of(words, game, verdict.turn),
        player=names.player_name(words, mover_of(game, verdict)),
        deeds=" ".join(f"{title}: {each}." for title, each in deeds.items()),
    )
    draw = partial(draw_judged_turn, scene, words, played, verdict, answer)
    name = f"review-{game.table.id}-{verdict.turn}.png"
    picture = Picture(name, shortened(alt, 1000), draw)
    return Screen(lines(heading, cost, ending), rows, [picture], as_text)


def numbered_turn(
    words: Words, game: Game, judged: Judged, rows: Sequence[Row], small: str
) -> Screen:
    verdict = judged.verdict
    mover = names.player_label(words, mover_of(game, verdict))
    heading = f"**{round_of(words, game, verdict.turn)}** · {mover}"
    return turn(words, game, judged, rows, heading, small)


def replay(words: Words, game: Game) -> Screen:
    history = game.history
    views = [view_of(history.position_after(turns)) for turns in frames_of(len(history.steps))]
    views[-1] = scene_of(game).view
    alt = words("review-replay-alt", result=results_alt(scene_of(game), words))
    draw = partial(draw_replay, views, _players(game), words)
    picture = Picture(
        f"replay-{game.table.id}.gif",
        shortened(alt, 1000),
        draw,
        (game.table.id, words.language, *_players(game)),
    )
    title = words("ui-review-replay", rounds=history.position.turn.round)
    return Screen(lines(f"**{title}**", f"-# {game_line(game)}"), pictures=[picture])


def shared(words: Words, game: Game, page: Judged | Review | None, seat: int) -> Screen:
    """Show a turn, the chart or else the replay to the channel, signed by a seat's player."""
    table = game.table
    footer = words("post-review-shared", player=seat_label(words, table.seats[seat]), game=table.id)
    rows = [[Button(words("ui-review"), REVIEW(table.id))]]
    if isinstance(page, Judged):
        return numbered_turn(words, game, page, rows, footer)
    screen = chart(words, game, page, rows, seat) if page else replay(words, game)
    return replace(screen, text=lines(screen.text, f"-# {footer}"), rows=rows)
