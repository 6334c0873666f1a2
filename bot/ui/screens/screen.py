"""A message, described with no Discord types. ``to_discord`` turns it into a real one."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple, TypeAlias, TypeVar

from renderers.text.user_text import shortened
from renderers.text.words import Words

MESSAGE_LIMIT: Final = 2000
TEXT_BUDGET: Final = 1800
"""Leaves room for a line that is added at the last moment, such as "your DMs are closed"."""
MENU_LIMIT: Final = 25
ROW_LIMIT: Final = 5

Item = TypeVar("Item")


class Button(NamedTuple):
    label: str
    id: str
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    emoji: str | None = None
    enabled: bool = True


class MenuOption(NamedTuple):
    label: str
    value: str
    description: str | None = None
    emoji: str | None = None


class Menu(NamedTuple):
    placeholder: str
    id: str
    options: Sequence[MenuOption]
    several: bool = False


class Picker(NamedTuple):
    """A menu that Discord fills itself. Its values are ids."""

    placeholder: str
    id: str
    of: Literal["people", "people_and_roles", "game_channels", "text_channels"]
    most: int = 1
    chosen: Sequence[int] | None = None
    """Channels that are shown as chosen. Unless this is ``None``, the choice can be emptied."""


Row: TypeAlias = Menu | Picker | list[Button]


class Picture(NamedTuple):
    name: str
    alt: str
    draw: Callable[[], bytes]
    slow_key: Hashable = None
    """For a picture that takes seconds: all that it depends on, so that it is drawn once."""


@dataclass
class Screen:
    text: str
    rows: Sequence[Row] = ()
    pictures: Sequence[Picture] = ()
    without_pictures: Callable[[str], "Screen"] | None = None
    """What to show, given the reason in words, when the pictures cannot be."""
    file: tuple[str, bytes] | None = None
    """A name and its content."""
    placement: Literal["replace", "replace_text", "new"] = "replace"
    """After a press on a private message: replace it, all but its picture, or leave it."""
    ping: list[int] = field(default_factory=list)
    silent: bool = False
    panel_of: str | None = None
    """Whose panel this is, as `Front.panel` names it. Typed actions then go there."""
    finished: bool = False
    """It is the panel of a lesson or a puzzle that is over."""


def length(text: str) -> int:
    """Count characters as Discord may, an emoji being two."""
    return len(text.encode("utf-16-le")) // 2


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def only_if(condition: object, *items: Item) -> list[Item]:
    return list(items) if condition else []


def split_text(text: str, limit: int = TEXT_BUDGET) -> list[str]:
    """Split a text into pages, between lines."""
    pages = [""]
    for line in text.split("\n"):
        joined = f"{pages[-1]}\n{line}" if pages[-1] else line
        if length(joined) <= limit:
            pages[-1] = joined
        else:
            pages.append(shortened(line, limit))
    return [page for page in pages if page.strip()]


def split_from_the_end(text: str, limit: int) -> list[str]:
    """Split a text so that the last page is full, and a closing ping stays with its buttons."""

    def upside_down(page: str) -> str:
        return "\n".join(reversed(page.split("\n")))

    return [upside_down(page) for page in reversed(split_text(upside_down(text), limit))]


def latest_that_fit(entries: Sequence[str], limit: int) -> list[str]:
    kept = list(entries)
    while kept and length("\n".join(kept)) > limit:
        del kept[0]
    return kept


def in_rows(buttons: Iterable[Button]) -> list[Row]:
    listed = list(buttons)
    return [listed[i : i + ROW_LIMIT] for i in range(0, len(listed), ROW_LIMIT)]


def paged(
    words: Words, items: Sequence[Item], size: int, page: int, id_of: Callable[[int], str]
) -> tuple[Sequence[Item], list[Button]]:
    """One page, and the buttons to its neighbours. `id_of` gives a page's id."""
    last = max(0, len(items) - 1) // size
    page = min(page, last)
    buttons = [
        Button(words("ui-previous"), id_of(max(page - 1, 0)), enabled=page > 0),
        Button(f"{page + 1}/{last + 1}", "page-number", enabled=False),
        Button(words("ui-next"), id_of(page + 1), enabled=page < last),
    ]
    return items[page * size : (page + 1) * size], buttons if last else []
