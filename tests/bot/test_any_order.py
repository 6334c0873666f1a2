"""Hypothesis drives the real commands and buttons: any person, any order, any values, any fault."""

import asyncio
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings

from tests.bot.any_order.party import hold_party
from tests.bot.any_order.steps import flags, parties
from tests.faults.lost_replies import AUTOCOMPLETE_FAILED, not_yet_met

pytestmark = pytest.mark.players_stay

MUST_HAPPEN = (
    *("good turns", "visits to a lobby", "solo turns", "puzzles", "departures", "returns"),
    *(f"starts with {date}" for date in ("a year ahead", "a year behind", "the right date again")),
    *("leaps ahead with a server away", "starts as another application"),
    *("restores of an erased person", "checks of an erased person"),
    *("checks of a public message", "hands and panels seen in private"),
)


@pytest.mark.parametrize(
    ("number", "extra"), [(5, 0), pytest.param(40, 20, marks=pytest.mark.slow)]
)
def test_nothing_crashes_leaks_or_is_lost_and_nobody_acts_for_another(
    errors, monkeypatch, number, extra
):
    counts = Counter()

    @settings(
        max_examples=number,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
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
