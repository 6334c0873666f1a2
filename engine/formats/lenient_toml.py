"""TOML, or else TOML as people type it: with Polish letters and spaces in keys without quotes."""

import re
import tomllib
from contextlib import suppress
from typing import Any, Final

from engine.formats.reading import MAX_NESTING, TOO_DEEP, Faults, FormatError, quote
from engine.formats.spelling import tidied

_STRING_OR_COMMENT: Final = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*"{0,5}'
    r"|'''(?:[^']|'(?!''))*'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*"?'
    r"|'[^'\n]*'?"
    r"|#.*"
)
_TOKEN: Final = re.compile(
    rf"{_STRING_OR_COMMENT}|(?P<words>[\w-]+(?: +[\w-]+)*)(?P<after_key>[ \t]*[=.\]])?"
)
_AT_LINE: Final = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
_MOST_BROKEN_LINES: Final = 20
_LARGE_FILE: Final = 50_000


def parse_toml(text: str, faults: Faults) -> dict[str, Any]:
    """Parse TOML. A broken line is noted in `faults` and skipped, if the rest can do without it."""
    with suppress(tomllib.TOMLDecodeError):
        return _loads(text)
    typed = tidied(text)
    lines, repaired = typed.split("\n"), _TOKEN.sub(_quote_key, typed).split("\n")
    # Each broken line costs a reading of the whole file, so a huge one gets fewer.
    for _ in range(_MOST_BROKEN_LINES if len(text) < _LARGE_FILE else 2):
        try:
            return _loads("\n".join(repaired))
        except tomllib.TOMLDecodeError as error:
            located = _AT_LINE.fullmatch(str(error))
            if not located:
                raise FormatError(f"the file is not TOML: {quote(str(error), most=100)}") from None
        number = int(located[2] or len(lines))
        line = lines[number - 1].strip()
        fault = f"line {number}, {quote(line, most=80)}: {_cause(located[1], line)}"
        if not located[2] or not repaired[number - 1].strip() or line.startswith("["):
            raise FormatError(fault)
        faults.append(fault)
        repaired[number - 1] = ""
    raise FormatError("the rest was not checked: mend these lines first")


def _loads(text: str) -> dict[str, Any]:
    # tomllib's time and memory grow with the square of a dotted key's length.
    keys = re.split(r"[=,\n]", re.sub(_STRING_OR_COMMENT, "", text))
    if any(key.count(".") > MAX_NESTING for key in keys):
        raise FormatError(TOO_DEEP)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        raise
    except RecursionError:
        raise FormatError(TOO_DEEP) from None
    except ValueError:
        raise FormatError("a number has thousands of digits") from None


def _quote_key(token: re.Match[str]) -> str:
    words, after = token["words"], token["after_key"]
    if after and (" " in words or not words.isascii()):
        return f'"{words}"{after}'
    return token[0]


def _cause(message: str, line: str) -> str:
    if re.search("overwrite|twice|Duplicate", message):
        return "this name is given twice"
    if re.search("[“”„‘’]", line):
        return 'use straight quotes ("), not curly ones'
    return f"this is not TOML ({quote(message, most=100)[1:-1]})"
