"""Hypothesis drives the real commands and buttons: any person, any order, any values, any fault."""

import asyncio
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.bot.any_order.cheat import tricks
from tests.bot.any_order.party import hold_duel, hold_party
from tests.bot.any_order.steps import flags, parties
from tests.faults.lost_replies import AUTOCOMPLETE_FAILED, not_yet_met

MUST_HAPPEN = (
    *("good turns", "visits to a lobby", "solo turns", "puzzles", "departures", "returns"),
    *(f"starts with {date}" for date in ("a year ahead", "a year behind", "the right date again")),
    *("leaps ahead with a server away", "starts as another application"),
    *("restores of an erased person", "checks of an erased person"),
    *("checks of a public message", "hands and panels seen in private"),
)


def seeded(examples):
    return settings(
        max_examples=examples,
        deadline=None,
        derandomize=True,
        database=None,
        phases=[Phase.generate],  # Shrinking a whole party would take many minutes.
        suppress_health_check=list(HealthCheck),
    )


@pytest.mark.players_stay
@pytest.mark.parametrize(
    ("number", "extra"), [(5, 0), pytest.param(40, 20, marks=pytest.mark.slow)]
)
def test_nothing_crashes_leaks_or_is_lost_and_nobody_acts_for_another(
    errors, monkeypatch, number, extra
):
    counts = Counter()

    @seeded(number)
    @given(flags, parties(extra))
    def hold(variants, steps):
        errors.clear()
        with tempfile.TemporaryDirectory() as folder:
            database = Path(folder) / "trakty.db"
            asyncio.run(hold_party(database, monkeypatch.setattr, variants, steps, counts))
        errors[:] = [each for each in errors if not each.startswith(AUTOCOMPLETE_FAILED)]
        assert errors == []

    hold()
    assert not_yet_met(counts) + [each for each in MUST_HAPPEN if not counts[each]] == []


@pytest.mark.parametrize("number", [3, pytest.param(25, marks=pytest.mark.slow)])
def test_a_cheat_gains_no_rating_and_costs_a_rival_no_time_seat_or_rating(
    errors, monkeypatch, number
):
    counts = Counter()

    @seeded(number)
    @given(st.lists(tricks, min_size=25, max_size=40))
    def hold(chosen):
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(hold_duel(Path(folder) / "trakty.db", monkeypatch.setattr, chosen, counts))

    hold()
    assert set(counts) == {"turns of the rival", "times that the rival walked away", "claims"}
