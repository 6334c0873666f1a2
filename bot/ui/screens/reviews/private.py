"""A review's pages as one reader sees them, with the buttons that lead between them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final

from bot.reviews.ownership import turns_of_person
from bot.tables.model.game import Game
from bot.ui.routes.reviews import (
    ANSWER,
    CHART,
    CHART_PAGE,
    COSTLY,
    REPLAY,
    REPLAY_PAGE,
    RETRY,
    REVIEW,
    SHARE,
    STEP,
    turn_name,
)
from bot.ui.routes.route import GO
from bot.ui.routes.solo import PLAY_ON
from bot.ui.routes.views import BOARD
from bot.ui.screens.reviews import pages
from bot.ui.screens.reviews.pages import Judged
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

    @cached_property
    def costliest(self) -> list[Verdict]:
        return summary.costliest(self.own)

    def costly(self, judged: Judged) -> Screen:
        """Show one of the reader's costliest turns, as a question or with its answer."""
        words, game, turn = self.words, self.game, judged.verdict.turn
        rank = self.costliest.index(judged.verdict) + 1
        title = words("ui-review-your-costly", rank=rank)
        heading = f"**{title}** · {pages.round_of(words, game, turn)}"
        play = told.play_text(words, summary.accuracy(self.own))
        small = "" if judged.answer else words("ui-review-whole-game", play=play)
        others = [self._costly_button(n) for n in range(1, len(self.costliest) + 1) if n != rank]
        answer = Button(words("ui-review-answer"), ANSWER(game.table.id, rank), emoji="💡")
        practise = [
            self._retry_button(turn),
            self._play_on_button(turn) if judged.answer else answer,
        ]
        onward = [self._chart_button(), self._steps_button(turn), *self._share(turn)]
        above = "" if judged.answer else lines(f"-# {pages.game_line(game)}", self._praise())
        rows = [practise, others, onward]
        return self._as_preferred(
            pages.turn(words, game, judged, rows, lines(above, heading), small)
        )

    def retried(self, judged: Judged) -> Screen:
        """Show the verdict on another try, and lead on to the next costly turn."""
        words, turn, missed = self.words, judged.verdict.turn, bool(judged.verdict.cost)
        turns = [each.turn for each in self.costliest]
        rank = turns.index(turn) + 1 if turn in turns else len(turns)
        onward = self._chart_button()
        if rank < len(turns):
            label = words("ui-retry-next", round=pages.round_of(words, self.game, turns[rank]))
            onward = Button(label, COSTLY(self.game.table.id, rank + 1), "primary")
        rows = [[*only_if(missed, self._retry_button(turn)), onward], [self._play_on_button(turn)]]
        heading = words("ui-retry-missed" if missed else "ui-retry-passed")
        return self._as_preferred(pages.turn(words, self.game, judged, rows, heading, ""))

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

    def step(self, judged: Judged) -> Screen:
        last, table, verdict = len(self.review.verdicts), self.game.table, judged.verdict
        turn, players = verdict.turn, len(table.seats)
        moves = {"a": ("⏪", -players), "b": ("◀", -1), "c": ("▶", 1), "d": ("⏩", players)}
        arrows = [
            Button(label, STEP(table.id, to, tag), enabled=to != turn)
            for tag, (label, by) in moves.items()
            for to in [min(max(turn + by, 1), last)]
        ]
        share = self._share(turn) if verdict in self.own or table.solo else []
        onward = [self._chart_button(), self._play_on_button(turn), *share]
        rows: list[Row] = [arrows, self._jump_menu(turn), onward]
        small = self.turning.get(turn) or self.words("ui-review-as-seen")
        return self._as_preferred(pages.numbered_turn(self.words, self.game, judged, rows, small))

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

    def _costly_button(self, rank: int) -> Button:
        verdict = self.costliest[rank - 1]
        label = pages.round_of(self.words, self.game, verdict.turn)
        return Button(label, COSTLY(self.game.table.id, rank), emoji=pages.sign_of(verdict))

    def _retry_button(self, turn: int) -> Button:
        retry = RETRY(turn_name(self.game.table.id, turn), "")
        return Button(self.words("ui-retry"), retry, "success")

    def _play_on_button(self, turn: int) -> Button:
        return Button(self.words("ui-play-on-from"), PLAY_ON(self.game.table.id, turn))

    def _chart_button(self) -> Button:
        return Button(self.words("ui-review-chart"), CHART(self.game.table.id), "primary")

    def _steps_button(self, turn: int) -> Button:
        return Button(self.words("ui-review-steps"), STEP(self.game.table.id, turn))

    def _share(self, page: str | int) -> list[Button]:
        return _share_button(self.words, self.game, self.user_id, page)
