"""``python -m tests.standin.launch PORT COMMAND...``: the real command line, at a stand-in."""

import sys

from bot.cli import main
from tests.standin import point_discord_py_at

if __name__ == "__main__":
    point_discord_py_at(int(sys.argv.pop(1)))
    main()
