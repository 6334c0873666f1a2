"""One change to one game, gathered with the messages that it owes until it is committed."""

from typing import Any, Literal

from bot.storage.models.posts import DirectPost, HandChangedPost, NoticePost, TurnPost
from bot.storage.models.subjects import Lane, Post
from bot.storage.models.tables import OpenTurn, Table, TableSeat
from bot.storage.stores.games import Commit
from bot.tables.model import limits
from bot.tables.model.game import Actor, Game
from bot.tables.model.stops import stops_of


class Change:
    def __init__(self, game: Game, *, new: bool = False) -> None:
        self.game = game
        self.table = game.table
        self.now = game.now
        self.before = Table.model_validate_json(game.table.model_dump_json())  # A quick deep copy.
        self.waited_for, self.was_under_way = game.waits_for, game.under_way
        self.commit = Commit(game.table, game.now, None if new else self.before)
        self.announced = False
        self.not_due_before = 0
        """Only the scheduler sets it. A player's presses must not be able to put off a deadline."""
        # Time so far is counted on the old terms, before anything changes them.
        self._charge_hold()
        if self.table.league_id:
            self.table.stops = stops_of(self.table, self.now)
        turn = self.table.turn
        turn.clock = turn.clock.counted_to(game.now, *game.clock_gaps)

    def _charge_hold(self) -> None:
        for index, seat in enumerate(self.table.seats):
            seat.held = self.game.held_by(index)

    def reset_seat_turn(self, index: int, *, fresh_clock: bool = False) -> None:
        """Drop a seat's draft and plan when its player changes. The time spent stays."""
        seat, old = self.table.seats[index], self.table.turn
        seat.plan = seat.plan.cleared()
        if index == self.game.to_move:
            new = self.table.turn = OpenTurn(counter=old.counter + 1)
            if not fresh_clock:
                new.clock, new.overtime = old.clock.called(), old.overtime

    def post(self, post: Post) -> None:
        self.commit.posts.append((Lane(self.table.channel_id, direct=False), post))

    def announce(self, first: int | None = None) -> None:
        """Queue the turns not yet announced, if any, with the board and the call to play."""
        table = self.table
        first = table.announced + 1 if first is None else first
        timed_out, claimed = table.timed_out_turns, table.claim is not None
        self.post(TurnPost(first=first, last=table.turns, timed_out=timed_out, claimed=claimed))
        table.announced, table.timed_out_turns = table.turns, []
        self.restart_clock_if_uncalled()
        self.announced, table.turn.call = True, "usual"

    def restart_clock_if_uncalled(self) -> None:
        """Give the whole pace to a mover who never touched the panel that stood for their call."""
        turn, pace = self.table.turn, self.game.pace
        if turn.call == "put_off":
            turn.clock = turn.clock.with_time_left(pace, pace).wait_for_call()

    def notice(self, topic: str, seat: int | None = None, when: int | None = None) -> None:
        if self.table.announced < self.table.turns:
            self.announce()
        self.post(NoticePost(topic=topic, seat=seat, when=when))

    def message(
        self,
        user_id: int | None,
        kind: Literal["hand", "your_turn", "reminder", "nudge", "blocked", "plan_stopped"],
    ) -> None:
        if user_id is not None:
            post = DirectPost(kind=kind, turn=self.table.turns)
            self.commit.posts.append((Lane(user_id, direct=True), post))

    def update_hand(self, seat: TableSeat) -> None:
        if seat.user_id is not None and seat.played_by_person:
            self.commit.posts.append((Lane(seat.user_id, direct=True), HandChangedPost()))

    def note_person(self, user_id: int, **facts: Any) -> None:
        self.commit.people.setdefault(user_id, {}).update(facts)
        self.game.people[user_id] = self.game.person(user_id).model_copy(update=facts)

    def note_presence(self, index: int) -> None:
        """Note that a seat's person is at the table, so their clock need not wait for them."""
        game, seat = self.game, self.table.seats[index]
        if index == game.to_move and (game.in_grace or game.expected_at(index) > self.now):
            self._excuse_those_who_waited()
        seat.seen_at, seat.expected_at = self.now, 0

    def _excuse_those_who_waited(self) -> None:
        """Nobody could know when the mover of a fast game would come back, so they may be gone."""
        waited = self.now - self.table.active_at
        if self.table.options.fast and waited > limits.BREAK:
            for seat in self.table.seats:
                # Whoever agreed to a slower pace has that long for their next turn anyway.
                has_longer = seat.agreed is not None and not seat.agreed.fast
                if self.now - seat.seen_at > limits.SEEN_LATELY and not has_longer:
                    seat.expected_at = self.now + limits.wait_after(waited)

    def expect_back(self, moment: int, but: int | None = None) -> None:
        """Make every seat's clock but one wait until then, unless its person comes back first."""
        for index, seat in enumerate(self.table.seats):
            if index != but and seat.user_id:
                seat.expected_at = max(seat.expected_at, moment)

    def note_arrival(self, actor: Actor) -> None:
        """Make sure that someone who sits down has settings, and a language for their DMs."""
        self.note_person(actor.id, locale=actor.locale)
        self.table.active_at = self.now
