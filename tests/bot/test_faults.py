import pytest

from tests.faults.lost_replies import not_yet_met
from tests.faults.run import fault_run

MUST_HAPPEN = (
    *("starts with a year ahead", "starts with a year behind", "games kept for a departed server"),
    *("solo games", "puzzles", "erasures", "hands and panels seen in private"),
    *("checks of a public message", "checks of the stored games", "checks of an erased person"),
)


@pytest.mark.slow
async def test_the_short_fault_run_loses_nothing(tmp_path):
    counts = await fault_run(tmp_path, kills=10, seed=1, tables=2)
    assert (counts["kills"], counts["games finished"] >= 2) == (10, True)
    assert all(counts[each] for each in ("network faults", "fair time-outs", "plans played"))
    assert (counts["seasons"] >= 2, counts["fair last days"]) == (True, 1)
    assert not_yet_met(counts) + [each for each in MUST_HAPPEN if not counts[each]] == []
    assert counts["restores of an erased person"] == counts["restores"] == 2
