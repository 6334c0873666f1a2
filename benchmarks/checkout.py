"""Running these benchmarks against another checkout's bot, to compare the two back to back."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.standin.process import ROOT


def run_against(checkout: Path, arguments: list[str]) -> int:
    """Run in a tree of links: that checkout's product, with our benchmarks and stand-in."""
    if not (checkout / "benchmarks" / "tables.py").exists():
        sys.exit(f"{checkout} is not a checkout of Trakty with its benchmarks.")
    python = checkout / ".venv" / "bin" / "python"
    if not python.exists():
        print(f"{checkout} has no .venv, so its bot runs on this one's packages.", flush=True)
        python = Path(sys.executable)
    theirs = {entry.name: entry for entry in checkout.iterdir() if entry.name != "benchmarks"}
    links = theirs | {"tests": ROOT / "tests"}
    links |= {f"benchmarks/{file.name}": file for file in (ROOT / "benchmarks").glob("*.*")}
    # It fills the database through the product's own code, so it must be that checkout's.
    links["benchmarks/tables.py"] = checkout / "benchmarks" / "tables.py"
    with tempfile.TemporaryDirectory() as tree:
        Path(tree, "benchmarks").mkdir()
        for name, target in links.items():
            Path(tree, name).symlink_to(target)
        return subprocess.call([python, "-m", "benchmarks", *arguments], cwd=tree)
