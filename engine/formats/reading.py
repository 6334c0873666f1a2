"""What the readers of people's files share: encodings, spelling, shapes and safe quoting."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any, Final

from charset_normalizer import from_bytes

from engine.formats.spelling import folded
from engine.model.pieces import KIND, STORM, Tile

MAX_KEYS: Final = 2000
MAX_NESTING: Final = 64
TOO_DEEP: Final = f"the file is nested more than {MAX_NESTING} levels deep"

_ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1250"]
_POLISH: Final = {
    "honey": "miod miodu miody",
    "nuts": "orzechy orzech orzechow",
    "wood": "drewno drewna",
    "cloth": "tkaniny tkanina tkanin",
    "gem": "kamien kamienie kamienszlachetny kamienieszlachetne",
    "amber": "bursztyn bursztyny",
    "storm": "burza burze",
    "any": "dowolne dowolny",
    "tiles": "plytki kafelki zetony",
    "coins": "monety",
    "contracts": "kontrakty",
    "places": "miejsca",
}
_ENGLISH: Final = {word: english for english, words in _POLISH.items() for word in words.split()}


class FormatError(ValueError):
    """Text that cannot be read. The message names the first cause and is safe to print."""

    def __init__(self, *faults: str) -> None:
        super().__init__(*faults[:1])
        self.faults = faults


class Faults(list[str]):
    """A list of faults. As a context manager, it catches and notes a FormatError."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        if isinstance(error, FormatError):
            self.extend(error.faults)
        return isinstance(error, FormatError)

    def raise_any(self) -> None:
        if self:
            raise FormatError(*self)


def decode(data: bytes | str, limit: int) -> str:
    """Decode a file's text, whichever way an editor saved it."""
    if len(data) > limit:
        raise FormatError(f"the file is larger than the limit of {limit // 1024:,} KiB")
    if not isinstance(data, str):
        matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
        # In a line or two, such as a path, UTF-8 can lose to a look-alike by chance.
        best = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
        if best is None or "\0" in (data := str(best)):
            raise FormatError("the file is not text in UTF-8, UTF-16 or Windows-1250")
    return data.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """Spell out the text's control characters and lone surrogates."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(value: object, most: int = 40) -> str:
    """Render a value from a file, short and safe to print."""
    match value:
        case str():
            ellipsis = "..." if len(value) > most else ""
            return f'"{printable(value[:most])}{ellipsis}"'
        case bool() | None:
            return {True: "true", False: "false", None: "null"}[value]
        case int() if abs(value) > 10**15:
            return "a huge number"
        case list():
            return "a list"
        case dict() | tuple():
            return "a table"
    return str(value)


@lru_cache(maxsize=256)
def _short_term(word: str) -> str:
    plain = folded(word).replace(" ", "")
    stem = plain.rstrip("0123456789")
    return _ENGLISH.get(stem.replace("_", ""), stem) + plain[len(stem) :]


def term(word: str) -> str:
    """Normalise one of the format's own words: `` Miód2`` gives ``honey2``."""
    word = word.strip()
    return _short_term(word) if len(word) <= 40 else word


def read_tile(value: object, what: str) -> Tile:
    tile = term(value) if isinstance(value, str) else ""
    if tile not in KIND and tile != STORM:
        raise FormatError(
            f"{what}: {quote(value)} is not a tile; write a kind and its icon count, like honey2"
        )
    return tile


def read_count(value: object, what: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise FormatError(
            f"{what} must be a whole number from {least} to {most}, not {quote(value)}"
        )
    return value


def read_text(value: object, what: str, most: int) -> str:
    """Read text that can be hashed and stored, exactly as written."""
    if not isinstance(value, str):
        raise FormatError(f"{what} must be text in quotes, not {quote(value)}")
    if len(value) > most:
        raise FormatError(f"{what} is longer than the limit of {most} characters")
    try:
        value.encode()
    except UnicodeEncodeError:
        raise FormatError(f"{what} holds half of a Unicode character") from None
    return value


def read_list(value: object, what: str, most: int) -> list[Any]:
    if not isinstance(value, list):
        raise FormatError(f"{what} must be a list, not {quote(value)}")
    if len(value) > most:
        raise FormatError(f"{what} has {len(value):,} entries, over the limit of {most:,}")
    return value


def read_pairs(value: object, what: str) -> Collection[tuple[str, Any]]:
    """Read a table's entries. JSON objects arrive as tuples of pairs, so repeated keys show."""
    if isinstance(value, dict):
        return value.items()
    if isinstance(value, tuple):
        return value
    raise FormatError(f"{what} must be a table of names and values, not {quote(value)}")


def read_fields(
    value: object,
    what: str,
    required: Collection[str],
    optional: Collection[str] = (),
    *,
    strict: bool,
    faults: Faults | None = None,
) -> dict[str, Any]:
    """Read a table's values under their normalised keys. `strict` refuses all other keys.

    Given `faults`, it notes there what is wrong with the keys, and returns the sound ones.
    """
    pairs = read_pairs(value, what)
    if len(pairs) > MAX_KEYS:
        raise FormatError(f"{what} has {len(pairs):,} keys, over the limit of {MAX_KEYS:,}")
    found: dict[str, Any] = {}
    written: dict[str, str] = {}
    wrong: list[str] = []
    # Where other keys are allowed, "Players" beside "players" is one of those.
    exact = () if strict else {key for key, _ in pairs}
    for key, item in pairs:
        name = term(key)
        if name not in required and name not in optional:
            if strict:
                known = ", ".join([*required, *optional])
                wrong.append(f"{what}: {quote(key)} is not one of {known}")
        elif name == key or name not in exact:
            if name in found:
                first = quote(written[name])
                wrong.append(f"{what} gives {name} twice, as {first} and {quote(key)}")
            found[name], written[name] = item, key
    # A misspelt key is one fault, and not also a missing one.
    wrong = wrong or [f'{what} has no "{name}"' for name in required if name not in found]
    if faults is not None:
        faults.extend(wrong)
    elif wrong:
        raise FormatError(*wrong)
    return found


def check_distinct(names: Iterable[str], what: str) -> None:
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise FormatError(*(f"{what} has {quote(name)} twice" for name in repeated))
