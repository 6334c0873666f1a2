"""A review's pages as one reader sees them, with the buttons that lead between them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final

from bot.reviews.ownership import turns_of_person
from bot.tables.model.game import Game
from bot.ui.routes.reviews import (
    CHART,
    CHART_PAGE,
    COSTLY,
    REPLAY,
    REPLAY_PAGE,
    REVIEW,
    SHARE,
    STEP,
)
from bot.ui.routes.route import GO
from bot.ui.routes.views import BOARD
from bot.ui.screens.reviews import pages
from bot.ui.screens.screen import MENU_LIMIT, Button, Menu, MenuOption, Row, Screen, lines, only_if
from engine.review import summary
from engine.review.model import Review, Verdict
from renderers.text import names
from renderers.text import review as told
from renderers.text.words import Words

_BAR: Final = 10
_LEAST_TO_PRAISE: Final = 0.65
"""Below this accuracy, many small losses have added up to a poor game."""


def progress(words: Words, game_id: str, done: float, note: str = "ui-review-working") -> Screen:
    """Show a review's progress, with a button that starts it again after a restart."""
    filled = int(done * _BAR)
    bar = f"{'▰' * filled}{'▱' * (_BAR - filled)} {told.percent(done)}"
    refresh = Button(words("ui-review-refresh"), REVIEW(game_id))
    return Screen(lines(f"⏳ {words(note)}", bar), [[refresh]])


def replay(words: Words, game: Game, user_id: int) -> Screen:
    share = _share_button(words, game, user_id, REPLAY_PAGE)
    return replace(pages.replay(words, game), rows=[share], placement="new")


def _share_button(words: Words, game: Game, user_id: int, page: str | int) -> list[Button]:
    if game.table.seat_ever_held(user_id) is None:
        return []
    if game.table.solo:  # It has no channel to share in, and this page replaced its results.
        return [Button(words("ui-results"), BOARD(game.table.id))]
    return [Button(words("ui-review-share"), SHARE(game.table.id, page))]


@dataclass
class ReviewPages:
    words: Words
    game: Game
    review: Review
    user_id: int
    prefers_text: bool

    @cached_property
    def own(self) -> list[Verdict]:
        return turns_of_person(self.game.table, self.review, self.user_id)

    @cached_property
    def turning(self) -> dict[int, str]:
        """What the chart says of each turning point, by its turn."""
        words, game, review = self.words, self.game, self.review
        return {
            at.turn: words("ui-review-swing", swing=pages.swing_text(words, game, review, at))
            for at in summary.turning_points(review)
        }

    def costly(self, rank: int) -> Screen:
        """Show one of the reader's costliest turns, or the chart if they have no such turn."""
        words, game, worst = self.words, self.game, summary.costliest(self.own)
        if rank > len(worst):
            return self.chart()
        verdict, game_id = worst[rank - 1], game.table.id
        title = words("ui-review-your-costly", rank=rank)
        heading = f"**{title}** · {pages.round_of(words, game, verdict.turn)}"
        play = told.play_text(words, summary.accuracy(self.own))
        small = words("ui-review-whole-game", play=play)
        others = [
            Button(
                pages.round_of(words, game, each.turn),
                COSTLY(game_id, number),
                emoji=pages.sign_of(each),
            )
            for number, each in enumerate(worst, 1)
            if number != rank
        ]
        onward = [self._chart_button(), self._steps_button(verdict.turn)]
        rows = [others, onward + self._share(verdict.turn)]
        heading = lines(f"-# {pages.game_line(game)}", self._praise(), heading)
        return self._as_preferred(
            pages.turn(words, game, self.review, verdict, rows, heading, small)
        )

    def chart(self) -> Screen:
        words, game_id = self.words, self.game.table.id
        costly = Button(words("ui-review-costliest"), COSTLY(game_id, 1), "primary")
        has_costly = any(verdict.cost for verdict in self.own)
        turns = [*only_if(has_costly, costly), self._steps_button(1)]
        praise = "" if has_costly else self._praise()  # Else the first page has said it.
        rest = [Button(words("ui-replay"), REPLAY(game_id)), *self._share(CHART_PAGE)]
        seat = self.game.table.seat_ever_held(self.user_id)
        page = pages.chart(words, self.game, self.review, [turns, rest], seat, praise)
        return self._as_preferred(page)

    def step(self, turn: int) -> Screen:
        last, table = len(self.review.verdicts), self.game.table
        turn = min(max(turn, 1), last)
        verdict, players = self.review.verdicts[turn - 1], len(table.seats)
        moves = {"a": ("⏪", -players), "b": ("◀", -1), "c": ("▶", 1), "d": ("⏩", players)}
        arrows = [
            Button(label, STEP(table.id, to, tag), enabled=to != turn)
            for tag, (label, by) in moves.items()
            for to in [min(max(turn + by, 1), last)]
        ]
        share = self._share(turn) if verdict in self.own or table.solo else []
        rows: list[Row] = [arrows, self._jump_menu(turn), [self._chart_button(), *share]]
        small = self.turning.get(turn) or self.words("ui-review-as-seen")
        return self._as_preferred(
            pages.numbered_turn(self.words, self.game, self.review, verdict, rows, small)
        )

    def _as_preferred(self, page: Screen) -> Screen:
        return page.without_pictures("") if self.prefers_text and page.without_pictures else page

    def _praise(self) -> str:
        labels = {verdict.label for verdict in self.own if verdict.label}
        if self.game.table.seat_ever_held(self.user_id) is None or labels - {"inaccuracy"}:
            return ""
        if not self.own:
            return self.words("ui-review-no-turns")
        if (summary.accuracy(self.own) or 0) < _LEAST_TO_PRAISE:
            return ""
        return f"👏 {self.words('ui-review-only-slips' if labels else 'ui-review-no-mistakes')}"

    def _jump_menu(self, shown: int) -> Menu:
        """The two ends, the turning points, and as many of the costly turns as fit."""
        words, game, verdicts = self.words, self.game, self.review.verdicts
        ends = {1: words("ui-review-first"), len(verdicts): words("ui-review-last")}
        notes = ends | self.turning
        own = {verdict.turn for verdict in self.own}
        for verdict in sorted(verdicts, key=lambda v: (v.turn not in own, -v.cost)):
            if (verdict.label or (verdict.cost and verdict.turn in own)) and (
                verdict.turn in notes or len(notes) < MENU_LIMIT
            ):
                notes[verdict.turn] = told.label_name(words, verdict)
        options = [
            MenuOption(
                f"{pages.round_of(words, game, turn)} · {names.player_name(words, mover)}",
                STEP(game.table.id, turn),
                self.turning.get(turn) or notes[turn],
                names.EMOJI[mover.merchant],
            )
            for turn in sorted(notes)
            for mover in [pages.mover_of(game, verdicts[turn - 1])]
        ]
        place = words("ui-review-jump", turn=str(shown), turns=str(len(verdicts)))
        return Menu(place, GO(), options)

    def _chart_button(self) -> Button:
        return Button(self.words("ui-review-chart"), CHART(self.game.table.id), "primary")

    def _steps_button(self, turn: int) -> Button:
        return Button(self.words("ui-review-steps"), STEP(self.game.table.id, turn))

    def _share(self, page: str | int) -> list[Button]:
        return _share_button(self.words, self.game, self.user_id, page)
