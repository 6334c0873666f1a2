"""Logging that cannot show a token."""

import logging
import re
from typing import Final

_INTERACTION_TOKEN: Final = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


class Redacting(logging.Formatter):
    """A formatter that removes tokens from the finished text, tracebacks included."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record).replace(self._token, "[token]")
        return _INTERACTION_TOKEN.sub(r"\1[token]", text)


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    # Libraries stay at WARNING at the least: their debug lines quote whole messages, hands and all.
    logging.basicConfig(level=max(logging.WARNING, logging.getLevelName(level)), handlers=[handler])
    logging.getLogger("bot").setLevel(level)
