"""Written out, since a host that runs a checkout may have no package to ask."""

from typing import Final

VERSION: Final = "4.0.0"
