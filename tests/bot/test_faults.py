from tests.faults import TABLES, fault_run


async def test_the_short_fault_run_loses_nothing(tmp_path):
    counts = await fault_run(tmp_path, kills=10, seed=1)
    assert (counts["kills"], counts["games finished"] >= TABLES) == (10, True)
    assert counts["network faults"] > 0
