"""The ways in which people's editors save a text file, and Hypothesis settings for the readers."""

import pytest
from hypothesis import HealthCheck, settings

SAVED = {
    "utf-8": lambda text: text.encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16-le-no-bom": lambda text: text.encode("utf-16-le"),
    "utf-16-be-no-bom": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1250": lambda text: text.encode("cp1250"),
    "stray-spaces": lambda text: f" \n {text} ".replace("\n", " \t\n  ").encode(),
}
however_saved = pytest.mark.parametrize("save", SAVED.values(), ids=SAVED.keys())
fuzz = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=list(HealthCheck),
)
