"""``python -m tests.mutants [SIZE] [SEED]``: how many of mutmut's breaks the quick tests catch.

It draws a random sample, and prints each survivor's diff. Read them: some change no behaviour.
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from random import Random

MUTMUT = sys.executable, "-m", "mutmut"
SURVIVED, UNTESTED = 0, 33


def exit_codes():
    files = sorted(Path("mutants").rglob("*.py.meta"))
    return {k: v for f in files for k, v in json.loads(f.read_text())["exit_code_by_key"].items()}


def main(size=100, seed=None):
    seed = int(time.time()) if seed is None else seed
    # A name that matches nothing makes mutmut write its mutants and map the tests, and no more.
    subprocess.run([*MUTMUT, "run", "none"], check=False, stderr=subprocess.DEVNULL)
    names = sorted(exit_codes())
    sample = Random(seed).sample(names, size)
    subprocess.run([*MUTMUT, "run", *sample], check=True)
    codes = exit_codes()
    survivors = [name for name in sample if codes[name] in (SURVIVED, UNTESTED, None)]
    for name in survivors:
        subprocess.run([*MUTMUT, "show", name], check=True)
    print(f"Seed {seed}: {size - len(survivors)} caught of {size}, drawn from {len(names)}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
