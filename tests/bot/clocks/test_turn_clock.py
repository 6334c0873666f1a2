"""A turn's clock by itself, with no game and no Discord."""

from dataclasses import FrozenInstanceError

import pytest

from bot.clocks.spans import QuietHours
from bot.clocks.turn_clock import TurnClock

HOUR = 3600
PACE = 10 * HOUR
RUNNING = TurnClock.start(0).resume(0).called()


def test_it_runs_only_once_its_player_has_been_called():
    uncalled = TurnClock.start(0).resume(0)
    assert uncalled.time_left(PACE, HOUR) == PACE
    called = uncalled.counted_to(HOUR).called()
    assert (called.time_left(PACE, 3 * HOUR), called.deadline(PACE, HOUR)) == (8 * HOUR, 11 * HOUR)


def test_a_held_clock_has_no_deadline_and_resumes_with_the_time_that_it_had():
    held = RUNNING.counted_to(HOUR).hold()
    assert (held.time_spent(5 * HOUR), held.deadline(PACE, 5 * HOUR)) == (HOUR, None)
    assert held.resume(5 * HOUR).deadline(PACE, 5 * HOUR) == 14 * HOUR


def test_a_holiday_the_night_and_an_outage_are_each_left_out_once():
    night = QuietHours("UTC", start=60, end=4 * 60)
    clock = RUNNING.resume(0, away_until=2 * HOUR).with_quiet_hours(night)
    assert clock.deadline(PACE, 0, [(3 * HOUR, 5 * HOUR)]) == 15 * HOUR


def test_a_late_warning_leaves_its_whole_time_from_its_delivery():
    warned = RUNNING.counted_to(20 * HOUR).warn(HOUR, PACE)
    assert warned.counted_to(21 * HOUR).called().deadline(PACE, 21 * HOUR) == 22 * HOUR


def test_the_night_can_be_moved_only_twice_in_a_turn():
    clock, nights = RUNNING.counted_to(1), [QuietHours("UTC", n, n + 60) for n in range(3)]
    for night in nights:
        clock = clock.with_quiet_hours(night)
    assert clock.quiet == nights[1]


def test_a_date_that_was_ahead_does_not_put_the_deadline_off():
    assert RUNNING.resume(1000 * HOUR).no_later_than(HOUR).deadline(PACE, HOUR) == 11 * HOUR


def test_nothing_can_assign_its_fields():
    with pytest.raises(FrozenInstanceError):
        RUNNING.spent = 0
