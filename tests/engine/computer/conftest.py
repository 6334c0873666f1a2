import pytest

from engine.computer import analysis, compiling


@pytest.fixture
def quick_search(monkeypatch):
    compiling.warm_up()
    monkeypatch.setattr(analysis, "MASTER_WORK", 4000)


@pytest.fixture
def go_cold(monkeypatch):
    """Call it to go back from the compiled simulator to the plain one."""
    compiling.warm_up()
    assert compiling.entries().compiled
    return lambda: monkeypatch.setattr(compiling, "_loaded", [])
