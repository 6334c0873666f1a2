"""A person's settings."""

from typing import Final

from bot.storage.models.people import Person
from bot.tables.model import limits
from bot.ui.routes.people import OFFER_QUIET_HOURS, OFFER_ZONES, PRIVACY, SETTING
from bot.ui.screens.screen import Button, Menu, MenuOption, Row, Screen, lines
from bot.ui.screens.widgets import home_button, switches
from renderers.text.words import Words, languages, words_in

PERSON_SWITCHES: Final = ("tips", "auto_end", "hand_dm", "text_panel")
CALLS: Final = {"ping": (True, False), "dm": (False, True), "both": (True, True)}
"""Each is a person's `turn_ping` and `turn_dm`."""
AUTO: Final = "auto"


def reminders_name(words: Words, hours: int) -> str:
    if not hours:
        return words("ui-off")
    return words("ui-reminders-after", n=hours)


def settings_panel(words: Words, person: Person, saved: bool) -> Screen:
    """Show the settings. Each control says what it is set to, so the text repeats none."""
    quiet = person.quiet and "–".join(f"{m // 60:02}:{m % 60:02}" for m in person.quiet)
    text = words(
        "ui-settings",
        zone=f"`{person.zone}`" if person.zone else words("ui-no-zone"),
        quiet=quiet or words("ui-off"),
    )
    spoken = {AUTO: words("ui-auto"), **{e: words_in(e)("ui-language") for e in languages()}}
    calls = {each: words(f"ui-call-{each}") for each in CALLS}
    call = ("both" if person.turn_ping else "dm") if person.turn_dm else "ping"
    hours = {
        str(n): reminders_name(words, n)
        for n in sorted({*limits.REMINDER_HOURS, person.reminder_hours})
    }
    rows: list[Row] = [
        [
            Button(words("ui-set-zone"), OFFER_ZONES(), emoji="🌙"),
            Button(words("ui-set-quiet"), OFFER_QUIET_HOURS()),
            Button(words("ui-open-privacy"), PRIVACY()),
            home_button(words),
        ],
        _menu(
            words,
            "language",
            spoken,
            words_in(person.language).language if person.language else AUTO,
        ),
        _menu(words, "call", calls, call),
        _menu(words, "reminders", hours, str(person.reminder_hours)),
        switches(words, person, PERSON_SWITCHES, SETTING),
    ]
    return Screen(lines(words("ui-saved") if saved else None, text), rows)


def _menu(words: Words, setting: str, choices: dict[str, str], chosen: str) -> Menu:
    placeholder = words(f"ui-setting.{setting}", value=choices[chosen])
    options = [MenuOption(label, value) for value, label in choices.items()]
    return Menu(placeholder, SETTING(setting), options)
