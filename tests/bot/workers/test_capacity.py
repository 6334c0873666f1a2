import math
import os
from io import StringIO

import pytest
from loky.backend import context

from bot.workers import capacity
from bot.workers.capacity import Capacity

QUOTA_FILE = "/sys/fs/cgroup/cpu.max"


@pytest.mark.parametrize(
    ("cores", "megabytes", "thinking", "drawing"),
    [
        (1, 64_000, 1, 1),
        (2, math.inf, 1, 1),
        (3, 2000, 2, 2),
        (64, math.inf, 4, 2),
        (64, 256, 1, 1),
        (64, 537, 1, 2),
        (64, 700, 3, 2),
    ],
)
def test_workers_are_as_many_as_cores_and_memory_allow(cores, megabytes, thinking, drawing):
    room = Capacity(cores, megabytes)
    assert (room.search_workers, room.drawing_workers) == (thinking, drawing)


@pytest.mark.parametrize(
    ("groups", "files"),
    [
        ("0::/\n", {"memory.max": "300000000\n"}),
        ("0::/a/b\n", {"a/memory.max": "300000000\n", "a/b/memory.max": "max\n"}),
        ("4:memory:/docker/1\n1:cpu:/\n", {"memory/memory.limit_in_bytes": "300000000\n"}),
    ],
    ids=["container", "service in a limited slice", "container on cgroup v1"],
)
def test_a_memory_limit_is_read(tmp_path, monkeypatch, groups, files):
    monkeypatch.setattr(capacity, "GROUPS", tmp_path)
    monkeypatch.setattr(capacity, "OWN_GROUPS", tmp_path / "own")
    assert capacity.capacity().megabytes > 300
    for name, text in (files | {"own": groups}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert capacity.capacity().megabytes == 300


@pytest.mark.parametrize(
    ("quota", "allowed", "expected"),
    [
        ("100000 100000", 64, (1, 1, 1)),
        ("50000 100000", 64, (1, 1, 1)),
        ("300000 100000", 64, (3, 2, 2)),
        ("max 100000", 1, (1, 1, 1)),
        ("max 100000", 64, (64, 4, 2)),
    ],
)
def test_on_a_large_machine_only_the_containers_share_of_cores_counts(
    monkeypatch, quota, allowed, expected
):
    exists = os.path.exists
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(allowed)), raising=False)
    monkeypatch.setattr(os.path, "exists", lambda path: path == QUOTA_FILE or exists(path))
    monkeypatch.setattr(context, "open", lambda _: StringIO(quota), raising=False)
    room = capacity.capacity()._replace(megabytes=math.inf)
    assert (room.cores, room.search_workers, room.drawing_workers) == expected
