"""TOML as people type it, with Polish letters and spaces in keys that have no quotes."""

import re
import tomllib
import unicodedata
from typing import Any, Final

from engine.formats.reading import MAX_NESTING, TOO_DEEP, FormatError, quote

_TOKEN: Final = re.compile(
    r"""
    "(?:[^"\\\n]|\\.)*"? | '[^'\n]*'? | \#.*       # Strings and comments stay as they are.
    | (?P<words>[\w-]+(?:[ ]+[\w-]+)*) (?P<after_key>[ \t]*[=.\]])?
    """,
    re.VERBOSE,
)
_ODD_SPACE: Final = re.compile(r"[^\S\n\t]|[\u200b\ufeff]")
_KEY_PART: Final = re.compile(r"""\.\s*[\w"'-]""")
_AT_LINE: Final = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)


def parse_toml(text: str) -> dict[str, Any]:
    text = _ODD_SPACE.sub(" ", unicodedata.normalize("NFC", text))
    lines = text.split("\n")
    # tomllib's time and memory grow with the square of a dotted key's length.
    if any(len(_KEY_PART.findall(line)) > MAX_NESTING for line in lines):
        raise FormatError(TOO_DEEP)
    try:
        return tomllib.loads(_TOKEN.sub(_quote_key, text))
    except tomllib.TOMLDecodeError as error:
        raise FormatError(_explain(str(error), lines)) from None
    except RecursionError:
        raise FormatError(TOO_DEEP) from None
    except ValueError:
        raise FormatError("a number has thousands of digits") from None


def _quote_key(token: re.Match[str]) -> str:
    words, after = token["words"], token["after_key"]
    if after and (" " in words or not words.isascii()):
        return f'"{words}"{after}'
    return token[0]


def _explain(message: str, lines: list[str]) -> str:
    located = _AT_LINE.fullmatch(message)
    if not located:
        return f"the file is not TOML: {quote(message, most=100)}"
    number = int(located[2] or len(lines))
    line = lines[number - 1].strip()
    if re.search("overwrite|twice|Duplicate", located[1]):
        cause = "this name is given twice"
    elif re.search("[“”„‘’]", line):
        cause = 'use straight quotes ("), not curly ones'
    else:
        cause = f"this is not TOML ({quote(located[1], most=100)[1:-1]})"
    return f"line {number}, {quote(line, most=80)}: {cause}"
