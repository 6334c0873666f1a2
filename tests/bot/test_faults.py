import pytest

from tests.faults.run import fault_run


@pytest.mark.slow
async def test_the_short_fault_run_loses_nothing(tmp_path):
    counts = await fault_run(tmp_path, kills=10, seed=1, tables=2)
    assert (counts["kills"], counts["games finished"] >= 2) == (10, True)
    assert all(counts[each] for each in ("network faults", "fair time-outs", "plans played"))
    assert (counts["seasons"] >= 2, counts["fair last days"]) == (True, 1)
