"""One button or menu: the object that both builds its id and recognises it."""

import re
from typing import Final, NamedTuple

_LONGEST_ID: Final = 100


class Part(NamedTuple):
    """One of the values that follow a route's name, each after a colon."""

    pattern: str
    optional: bool = False


GAME: Final = Part("[a-z0-9]{1,16}")
REVISION: Final = Part(r"[0-9]{1,9}\.[0-9]{1,9}")
KEY: Final = Part("[a-z0-9_.-]*")
PAGE: Final = Part("[0-9]{1,7}")
ANY_PAGE: Final = PAGE._replace(optional=True)
SETTINGS: Final = Part("[0-9x.]{1,60}")
"""All of a place's, as `bot.options.keys.packed` writes them."""
SEAT: Final = Part("[0-5]")


class Route:
    def __init__(self, name: str, *parts: Part) -> None:
        self.name = name
        self.names_a_game = bool(parts) and parts[0] is GAME
        groups = (f"(?::({part.pattern})){'?' * part.optional}" for part in parts)
        self.pattern = re.compile(re.escape(name) + "".join(groups))

    def __call__(self, *values: str | int) -> str:
        """Build an id. One that could not be recognised is a bug, found here and not at a press."""
        custom_id = ":".join([self.name, *map(str, values)])
        if self.match(custom_id) is None or len(custom_id) > _LONGEST_ID:
            raise ValueError(f"these values do not fit the button {self.name}")
        return custom_id

    def match(self, custom_id: str) -> tuple[str | None, ...] | None:
        found = self.pattern.fullmatch(custom_id)
        return found.groups() if found else None


GO: Final = Route("go")
"""A menu whose values are themselves ids."""
