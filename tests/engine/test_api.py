import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import engine

ROOT = Path(__file__).parents[2]


def test_the_public_names_change_only_on_purpose():
    promised = """
        LEVELS Action Components ComponentsError Deal IllegalAction NotationError Position Record
        RecordError View apply check_shuffle choose_turn default_components legal_actions make_deal
        new_seed parse_action play_turn read_components read_record replay review_game
        start view_of write_record
    """
    assert engine.__all__ == promised.split()
    manual = (ROOT / "docs/python-api.md").read_text("utf-8")
    assert [n for n in engine.__all__ if f"`{n}" not in manual or not hasattr(engine, n)] == []


@pytest.mark.parametrize("page", ["python-api.md", "record-format.md"])
def test_the_examples_in_the_docs_run(page):
    text = (ROOT / "docs" / page).read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 0) == (0, True)


def test_importing_the_engine_compiles_nothing():
    script = "import sys, engine; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0
