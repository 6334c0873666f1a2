import asyncio
import sys
import tempfile
import time
from pathlib import Path

from tests.faults.run import fault_run

kills = int(sys.argv[1]) if sys.argv[1:] else 200
seed = int(sys.argv[2]) if sys.argv[2:] else int(time.time())
print(f"{kills} kills, seed {seed}", flush=True)
with tempfile.TemporaryDirectory() as temporary:
    counts = asyncio.run(fault_run(Path(temporary), kills, seed))
print("Nothing was lost.", *(f"{name}: {n}" for name, n in sorted(counts.items())), sep="\n")
