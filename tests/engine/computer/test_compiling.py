import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from engine import LEVELS, choose_turn, play_turn
from engine.computer import choose_turn_now, compiling, engine_path
from engine.computer.analysis import evaluate_turns
from engine.computer.fast import compile_cache
from engine.computer.searcher import Searcher
from tests.engine.computer.games import inn_race, movers_view, positions

EVERY_LEVEL = """
import json, sys, engine
from engine.computer import choose_turn_now, engine_path
loaded = ["numpy" in sys.modules]
box = engine.default_components()
view = engine.view_of(engine.start(engine.make_deal(box.tiles, box.contracts, 2, "a")), 0)
{before}
turns = [len({choose}(view, level, 0)) for level in engine.LEVELS]
print(json.dumps([loaded + [bool(sys.modules.get("numba"))], turns, engine_path()]))
"""


def fresh_process(tmp_path, choose, before=""):
    script = EVERY_LEVEL.format(choose=choose, before=before)
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    root = Path(__file__).parents[3]
    return json.loads(
        subprocess.check_output([sys.executable, "-c", script], env=environment, cwd=root)
    )


def test_every_level_plays_before_anything_is_compiled_or_numba_is_imported(tmp_path):
    assert fresh_process(tmp_path, "choose_turn_now") == [[False, False], [2] * 4, "uncompiled"]


@pytest.mark.parametrize("missing", ["numba", "llvmlite"])
def test_every_level_plays_where_numba_is_missing_or_broken(missing, tmp_path):
    found = fresh_process(tmp_path, "engine.choose_turn", f"sys.modules[{missing!r}] = None")
    assert found == [[False, False], [2] * 4, "plain"]


def test_another_process_can_tell_that_the_code_is_compiled(go_cold):
    go_cold()
    assert engine_path() == "compiled"
    assert not compiling.entries().compiled


def zero_a_page(folder):
    (file,) = folder.glob("*.evaluate_position-*.nbc")
    with file.open("r+b") as code:
        code.seek(8192)
        code.write(b"\0" * 4095 + b"\1")  # Not all zeros, in case the page already is.


def empty_an_index(folder):
    next(folder.glob("*.evaluate_position-*.nbi")).write_bytes(b"")


def delete_the_code(folder):
    next(folder.glob("*.evaluate_position-*.nbc")).unlink()


def garble_the_checksum(folder):
    (folder / "evaluate_position.sha256").write_bytes(b"\xff")


@pytest.fixture
def copied_cache(tmp_path, go_cold):
    usual = compile_cache.cache_folder()
    go_cold()
    (tmp_path / "trakty").mkdir()
    return Path(shutil.copytree(usual, tmp_path / "trakty" / usual.name))


@pytest.mark.parametrize(
    "harm", [zero_a_page, empty_an_index, delete_the_code, garble_the_checksum]
)
def test_damage_to_the_cache_is_noticed_and_never_loaded(harm, copied_cache, monkeypatch, caplog):
    monkeypatch.setattr(compiling, "cache_folder", lambda: copied_cache)
    assert (engine_path(), compiling.warms_up_quickly()) == ("compiled", True)
    harm(copied_cache)
    assert (engine_path(), compiling.warms_up_quickly()) == ("damaged", False)
    with compile_cache.checked(copied_cache, "evaluate_position"):
        assert list(copied_cache.glob("*evaluate_position*")) == []
        assert engine_path() == "uncompiled"
    assert "is damaged" in caplog.text


@pytest.mark.slow
def test_a_damaged_cache_is_compiled_again(copied_cache, tmp_path):
    zero_a_page(copied_cache)
    assert fresh_process(tmp_path, "engine.choose_turn")[1:] == [[2] * 4, "compiled"]
    assert compile_cache.condition(copied_cache, "evaluate_position") == "intact"


def test_an_intact_cache_is_loaded_without_setting_up_the_compiler(copied_cache, tmp_path):
    check = "engine.computer.warm_up(); assert 'numba.np.linalg' not in sys.modules"
    assert fresh_process(tmp_path, "choose_turn_now", check)[1:] == [[2] * 4, "compiled"]


@pytest.mark.parametrize("every", [15, pytest.param(5, marks=pytest.mark.slow)])
def test_both_paths_agree_to_the_last_bit(every, go_cold):
    def results():
        searchers = map(Searcher, views[::3])
        worlds = [
            next(m.worlds([m.after(m.actions(m.ranked_turns()[0]))], Random(1))) for m in searchers
        ]
        return [evaluate_turns(view) for view in views], worlds

    views = [movers_view(current) for current in positions(3, 5)][::every]
    compiled = results()
    go_cold()
    assert results() == compiled


@pytest.mark.parametrize(
    ("level", "every"),
    [
        *((level, 9) for level in LEVELS[:3]),
        ("master", 36),
        pytest.param("master", 9, marks=pytest.mark.slow),
    ],
)
def test_uncompiled_turns_are_legal(level, every, go_cold):
    game = positions(2, 3)[::every]
    go_cold()
    for current in game:
        after = play_turn(current, choose_turn_now(movers_view(current), level, 0))
        assert after.over or after.turn.number == current.turn.number + 1


@pytest.mark.parametrize("level", LEVELS)
def test_only_the_levels_that_search_wait_for_compiled_code(level, go_cold):
    go_cold()
    choose_turn(movers_view(inn_race()), level, 0)
    assert compiling.entries().compiled == (level in ("hard", "master"))


def test_hard_does_not_search_without_compiled_code(go_cold):
    views = [movers_view(current) for current in positions(2, 3)[2:30:3]]
    go_cold()
    for view in views:  # Of these two seeds, compiled hard searches with the first only.
        assert choose_turn_now(view, "hard", 3) == choose_turn_now(view, "hard", 1)


def test_a_cache_folder_that_cannot_be_made_gives_way_to_the_next(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    monkeypatch.setattr(
        compile_cache, "user_cache_path", lambda *_, **__: tmp_path / "file" / "cache"
    )
    monkeypatch.setattr(compile_cache.tempfile, "gettempdir", lambda: str(tmp_path))
    assert compile_cache.cache_folder.__wrapped__().parents[1] == tmp_path
