"""Any place's settings in words and as controls, from their declarations and their texts."""

from collections.abc import Callable, Collection, Sequence
from typing import Final

from bot.options.chosen import Chosen
from bot.options.declarations import Place, Setting, Value, settings_of
from bot.options.keys import key_of
from bot.ui.screens.screen import Button, Menu, MenuOption, Row, in_rows
from bot.ui.screens.wording import on_off, pace_name
from renderers.text import names
from renderers.text.words import Words, languages, words_in

NEXT_PAGE: Final = "page-"
"""Begins the key of the button that turns a panel's page. The page's number follows."""
_MOST_ROWS: Final = 5


def text_of(words: Words, setting: Setting[Value], part: str, place: Place | None = None) -> str:
    """Return a part of a setting's texts, in the place's own wording if it has one; or nothing."""
    keys = (f"setting-{setting.name}.{each}" for each in (f"{part}-{place}", part))
    return next((words(key) for key in keys if words.has(key)), "")


def label(words: Words, setting: Setting[Value]) -> str:
    return words(f"setting-{setting.name}")


def choice_name(words: Words, setting: Setting[Value], value: Value) -> str:
    match setting.name, value:
        case _, None:
            return text_of(words, setting, "unset") or words("ui-no-default")
        case _, bool(on):
            return on_off(words, on)
        case "pace", int(seconds):
            return pace_name(words, seconds)
        case "level", str(level):
            return names.level_name(words, level)
        case "language", str(language) if language in languages():
            return words_in(language)("ui-language")
    assert value is not None
    return words(f"setting-{setting.name}.choice", value=value)


def standing(words: Words, setting: Setting[Value], chosen: Chosen) -> str:
    """Say what a setting is set to, as in "Decrees: on"."""
    name = choice_name(words, setting, chosen[setting])
    return f"{label(words, setting)}: {name}" if words.has(f"setting-{setting.name}") else name


def summary(
    words: Words, place: Place, chosen: Chosen, but: Collection[Setting[Value]] = ()
) -> list[str]:
    """Name each choice that was made in a menu, and each switch that is on."""
    return [
        label(words, each) if each.is_switch else choice_name(words, each, chosen[each])
        for each in settings_of(place)
        if each not in but and (chosen[each] or not each.is_switch)
    ]


def changeable(place: Place, but: Collection[Setting[Value]] = ()) -> list[Setting[Value]]:
    return [s for s in settings_of(place) if s not in but and (place == "server" or not s.fixed)]


def controls(
    words: Words,
    settings: Sequence[Setting[Value]],
    chosen: Chosen,
    id_of: Callable[[str], str],
    buttons: list[Button],
    *,
    other_rows: Sequence[Row] = (),
    pressed: str = "",
) -> list[Row]:
    """Lay out a panel's own `buttons` and rows, and a control for each setting.

    If they need several pages, the one shown is that of the key which was last `pressed`.
    """
    menus = [_menu(words, each, chosen, id_of) for each in settings if not each.is_switch]
    switches = [_switch(words, each, chosen, id_of) for each in settings if each.is_switch]
    rows: list[Row] = [*other_rows, *menus, *in_rows(switches)]
    for layout in ([buttons, *rows], [*in_rows(switches + buttons), *other_rows, *menus]):
        if len(layout) <= _MOST_ROWS:
            return layout
    room = _MOST_ROWS - 1
    pages = [rows[start : start + room] for start in range(0, len(rows), room)]
    shown = _page_of(pressed, pages, id_of)
    more = words("ui-more-settings", page=shown + 1, pages=len(pages))
    turn = Button(more, id_of(f"{NEXT_PAGE}{(shown + 1) % len(pages)}"))
    return [[*buttons, turn], *pages[shown]]


def _page_of(pressed: str, pages: list[list[Row]], id_of: Callable[[str], str]) -> int:
    setting_id = id_of(pressed.partition("-")[0])
    for number, page in enumerate(pages):
        shown = [each for row in page for each in (row if isinstance(row, list) else [row])]
        has_it = any(f"{each.id}-".startswith(f"{setting_id}-") for each in shown)
        if pressed == f"{NEXT_PAGE}{number}" or has_it:
            return number
    return 0


def _menu(
    words: Words, setting: Setting[Value], chosen: Chosen, id_of: Callable[[str], str]
) -> Menu:
    options = [
        MenuOption(
            choice_name(words, setting, value),
            key_of(setting, value),
            text_of(words, setting, f"about-{value}") or None,
        )
        for value in setting.choices
    ]
    return Menu(standing(words, setting, chosen), id_of(setting.name), options)


def _switch(
    words: Words, setting: Setting[Value], chosen: Chosen, id_of: Callable[[str], str]
) -> Button:
    """Make the button that goes on to the setting's next choice."""
    choices, value = setting.choices, chosen[setting]
    following = choices[(choices.index(value) + 1) % len(choices)]
    text, key = standing(words, setting, chosen), key_of(setting, following)
    return Button(text, id_of(key), "primary" if value else "secondary")
