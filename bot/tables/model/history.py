"""A game's turns, replayed from what is stored."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final, NamedTuple

from bot.tables.model.snapshots import read_snapshot, write_snapshot
from engine.formats.notation import parse_action
from engine.formats.record import Record, read_record
from engine.model.actions import Action
from engine.model.state import Position
from engine.rules.deal import Deal, start
from engine.rules.events import PlayedTurn, play_turn_with_events
from engine.rules.scoring import score

RECENT_TURNS: Final = 12
"""Enough for a recap, and for the longest run of computer turns."""
_GAMES_REMEMBERED: Final = 256
_HISTORIES_REMEMBERED: Final = 64
"""Each press of a turn loads the same one. They are keyed by the stored text, so none is stale."""


class Step(NamedTuple):
    before: Position
    actions: tuple[Action, ...]
    played: PlayedTurn


@dataclass(frozen=True, slots=True)
class History:
    """The position after the last finished turn, and the latest turns (or all) that led to it."""

    dealt: Record
    position: Position
    steps: tuple[Step, ...] = ()

    @classmethod
    def from_deal(cls, dealt: Record) -> "History":
        return cls(dealt, start(dealt.deal))

    def after(self, turns: Iterable[Sequence[Action]]) -> "History":
        position, steps = self.position, list(self.steps)
        for actions in turns:
            after, played = play_turn_with_events(position, actions)
            steps.append(Step(position, tuple(actions), played))
            position = after
        return History(self.dealt, position, tuple(steps))

    @property
    def earliest(self) -> int:
        """The number of turns before the first step at hand."""
        return (self.steps[0].before if self.steps else self.position).turn.number - 1

    def position_after(self, turn: int) -> Position:
        index = turn - self.earliest
        return self.steps[index].before if index < len(self.steps) else self.position

    def played(self, first: int, last: int) -> tuple[PlayedTurn, ...]:
        return tuple(step.played for step in self.steps if first <= step.played.number <= last)

    def since_turn_of(self, seat: int) -> tuple[PlayedTurn, ...]:
        own = max(
            (step.played.number for step in self.steps if step.played.seat == seat), default=0
        )
        return self.played(own + 1, self.position.turn.number)

    def snapshot(self) -> tuple[int, str]:
        oldest = self.steps[-RECENT_TURNS:][0].before if self.steps else self.position
        return oldest.turn.number - 1, write_snapshot(oldest)

    def up_to(self, turn: int) -> "History":
        """Return the history as it was after that many turns."""
        return History(self.dealt, self.position_after(turn), self.steps[: turn - self.earliest])

    def record(self) -> Record:
        """Return the game's record. The history must hold all its turns."""
        return replace(self.dealt, turns=tuple(step.actions for step in self.steps))

    def amber_by_round(self) -> list[list[int]]:
        """Return each seat's amber as each round began. The history must hold all its turns."""
        starts = [s.before for s in self.steps if s.played.round and not s.played.seat]
        return [[score(seat).amber for seat in each.seats] for each in (*starts, self.position)]


def parse_turn(actions: Iterable[str]) -> tuple[Action, ...]:
    return tuple(map(parse_action, actions))


@lru_cache(maxsize=1024)
def _read_turn(stored: str) -> tuple[Action, ...]:
    """Parse a stored turn. Each load reads a dozen, and most are alike in every game."""
    return parse_turn(json.loads(stored))


_read_deal = lru_cache(maxsize=_GAMES_REMEMBERED)(read_record)


def replayed_history(
    record: str, turns: Iterable[str], opening: Callable[[Deal], Position] = start
) -> History:
    dealt = _read_deal(record)
    return History(dealt, opening(dealt.deal)).after(map(_read_turn, turns))


@lru_cache(maxsize=_HISTORIES_REMEMBERED)
def recent_history(record: str, snapshot: str, turns: str) -> History:
    """Replay the turns after a snapshot. `turns` is a JSON object, keyed by their numbers."""
    dealt, by_number = _read_deal(record), json.loads(turns)
    in_order = [by_number[number] for number in sorted(by_number, key=int)]
    return History(dealt, read_snapshot(snapshot, dealt.deal)).after(map(_read_turn, in_order))
