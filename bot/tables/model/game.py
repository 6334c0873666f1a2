"""A loaded game, and the questions that everything else asks of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, NamedTuple

from bot.clocks.spans import Span, counted, reached
from bot.options.declarations import FRIENDLY, HINTS, PACE, PRIVILEGES
from bot.storage.models.people import Person
from bot.storage.models.plans import StoppedPlan
from bot.storage.models.tables import Table
from bot.tables.model import limits
from bot.tables.model.history import History, parse_turn
from bot.tables.model.plan_checks import as_if_to_move, check_plan
from bot.tables.model.refusals import Refusal
from engine.model.actions import END_TURN, Action
from engine.model.pieces import BAY
from engine.model.state import Position
from engine.rules.events import Event, apply_all_with_events
from engine.rules.legal import legal_actions


class Actor(NamedTuple):
    """Who asks for something at a table."""

    id: int
    name: str
    locale: str | None = None
    moderator: bool = False
    """Whether they moderate there. A league's organiser does at its tables."""
    entrant: bool = False
    """Whether they play in the league that the table belongs to."""
    roles: tuple[int, ...] = ()


THE_BOT: Final = Actor(0, "", moderator=True)
"""For what nobody asked for just now: a full table dealing itself, or a league opening one."""


class Draft(NamedTuple):
    actions: tuple[Action, ...]
    position: Position
    events: tuple[Event, ...]

    @property
    def can_end(self) -> bool:
        return self.position.over or not self.position.turn.actions_left

    @property
    def exhausted(self) -> bool:
        """Whether nothing is left but to end the turn, not even a free Travel."""
        return self.can_end and legal_actions(self.position) in ([], [END_TURN])


@dataclass
class Game:
    table: Table
    dealt_history: History | None
    people: dict[int, Person]
    now: int
    outages: tuple[Span, ...]

    @property
    def history(self) -> History:
        if self.dealt_history is None:
            raise Refusal("not-started" if self.table.open else "closed")
        return self.dealt_history

    def person(self, user_id: int | None) -> Person:
        return self.people.get(user_id or 0) or Person()

    def draft(self) -> Draft:
        actions = parse_turn(self.table.turn.draft)
        return Draft(actions, *apply_all_with_events(self.history.position, actions))

    def plan(self, index: int) -> Draft:
        """As much of that seat's plan as could be played if its turn came now."""
        start = as_if_to_move(self.history.position, index)
        actions = check_plan(self.table.seats[index].plan, start).actions
        return Draft(actions, *apply_all_with_events(start, actions))

    def plan_changes(self, index: int) -> StoppedPlan:
        start = as_if_to_move(self.history.position, index)
        return check_plan(self.table.seats[index].plan, start).stopped

    @property
    def to_move(self) -> int | None:
        return self.history.position.to_move if self.table.status == "playing" else None

    @property
    def _live_seat(self) -> int | None:
        return None if self.table.paused_at is not None or self.table.parked else self.to_move

    @property
    def computer_level(self) -> str | None:
        """The level of the computer merchant that must play now, if one must."""
        if self._live_seat is None:
            return None
        seat = self.table.seats[self._live_seat]
        if seat.played_by_person and not (self.table.turn.overtime or self.table.computers_finish):
            return None
        return seat.computer or limits.SUBSTITUTE_LEVEL

    @property
    def waits_for(self) -> int | None:
        """The id of the person who must play now, if one must."""
        if self._live_seat is None or self.computer_level:
            return None
        return self.table.seats[self._live_seat].user_id

    @property
    def hints_allowed(self) -> bool:
        options = self.table.options
        chosen = options[HINTS] or options[FRIENDLY]
        return not self.table.league_id and (chosen or not self.among_people)

    @property
    def among_people(self) -> bool:
        return sum(not seat.computer for seat in self.table.seats) > 1

    @property
    def under_way(self) -> bool:
        """Whether people have brought the game far enough for its result to matter."""
        table = self.table
        turns = table.turns if table.handed_over_after is None else table.handed_over_after
        rounds = limits.UNDER_WAY_FROM_ROUND - 1 + table.options[PRIVILEGES]
        played = any(not stint.by_computer for seat in table.seats for stint in seat.stints)
        return played and turns >= rounds * len(table.seats)

    @property
    def bay_reached(self) -> bool:
        return any(seat.steps >= BAY for seat in self.history.position.seats)

    @property
    def pace(self) -> int:
        """The mover's seconds for this turn. A first turn is never faster than they agreed to."""
        pace = self.table.options[PACE]
        agreed = None if self.to_move is None else self.table.seats[self.to_move].agreed
        return max(pace, agreed[PACE] or PACE.default) if pace and agreed else pace

    @property
    def _agreed_start(self) -> int:
        seat = None if self.to_move is None else self.table.seats[self.to_move]
        return seat.agreed_start if seat and seat.agreed else 0

    @property
    def in_grace(self) -> bool:
        """Whether the person to move has longer than the table's own terms would give."""
        longer = self.pace > (self.table.options[PACE]) or self._agreed_start > self.now
        return longer and self.waits_for is not None

    def held_by(self, index: int) -> int:
        """For how long that seat has kept the others waiting, by pauses and holidays, up to now."""
        table, clock = self.table, self.table.turn.clock
        if table.paused_at is not None:
            holder, until = table.paused_by, self.now
        else:
            holder, until = self.to_move, min(self.now, clock.away_until if clock.running else 0)
        lasting = counted(clock.since, until, self.outages) if index == holder else 0
        return table.seats[index].held + lasting

    @property
    def longest_hold(self) -> int:
        return limits.longest_hold(self.table.options[PACE])

    def hold_left(self, index: int) -> int:
        """For how much longer that seat may keep the others waiting, as of the last change."""
        held = self.table.seats[index].held if self.among_people or self.table.league_id else 0
        return max(0, self.longest_hold - held)

    @property
    def clock_gaps(self) -> tuple[Iterable[Span], ...]:
        """What the mover's clock leaves out: the time in which they cannot know that it runs."""
        expected = 0 if self.to_move is None else self.expected_at(self.to_move)
        return self.outages, [(0, max(self._agreed_start, expected))]

    def expected_at(self, index: int) -> int:
        """Until when that seat's clock waits for its person to come back."""
        seat = self.table.seats[index]
        ends = [
            ended + limits.wait_after(ended - began)
            for began, ended in (self.outages if self.table.options.fast else ())
            if ended - began >= limits.LONG_OUTAGE and seat.seen_at < ended
        ]
        return max([seat.expected_at, *ends])

    @property
    def time_spent(self) -> int:
        return self.table.turn.clock.time_spent(self.now, *self.clock_gaps)

    def when_spent(self, seconds: int) -> int:
        return self.table.turn.clock.when_spent(seconds, self.now, *self.clock_gaps)

    @property
    def deadline(self) -> int | None:
        return self.table.turn.clock.deadline(self.pace, self.now, *self.clock_gaps)

    def idle_for(self, seconds: int) -> int:
        """When the table will have been idle that long. A holiday and downtime are not idling."""
        since = max([self.table.active_at, *(seat.away_until for seat in self.table.seats)])
        return reached(since, seconds, self.outages)

    @property
    def abandoned(self) -> bool:
        deserted = all(seat.computer or seat.deserted for seat in self.table.seats)
        idle = self.now >= self.idle_for(limits.ABANDONED_AFTER)
        return self.table.status == "playing" and (deserted or idle)
