"""Install locked dependencies into this Python: ``python tools/install.py REQUIREMENTS``.

The packages that only add speed are left out where they have no wheel. No marker in the lock can
say where that is: Alpine, and a 32-bit Python on a 64-bit processor, look like any other system.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

OPTIONAL = {
    ("numba", "llvmlite"): "Every level still plays, but master and reviews are weaker.",
    ("isal",): "Pictures take a little longer to make.",
}
"""Packages that go together, and what their absence costs."""


def main(lock: Path) -> None:
    pins = {line: line.partition("==")[0] for line in lock.read_text("utf-8").splitlines()}
    optional = {name for names in OPTIONAL for name in names}
    if not _install([pin for pin, name in pins.items() if name not in optional]):
        sys.exit("The install failed. pip says why above.")
    for names, cost in OPTIONAL.items():
        wanted = [pin for pin, name in pins.items() if name in names]
        if wanted and not _install(wanted, "--only-binary=:all:", "--no-deps"):
            print(f"Going on without {names[0]}, since pip got no wheel for this system. {cost}")


def _install(pins: list[str], *flags: str) -> bool:
    pip = sys.executable, "-m", "pip", "--disable-pip-version-check", "install", "--quiet"
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "requirements.txt")
        file.write_text("\n".join(pins), "utf-8")
        return subprocess.run([*pip, *flags, "-r", file], check=False).returncode == 0


if __name__ == "__main__":
    main(Path(sys.argv[1]))
