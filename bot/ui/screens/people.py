"""A person's settings."""

from bot.storage.models.people import Person
from bot.ui.routes.people import OFFER_QUIET_HOURS, OFFER_ZONES, PRIVACY, SETTING
from bot.ui.screens import settings
from bot.ui.screens.screen import Button, Screen, lines
from bot.ui.screens.widgets import home_button
from renderers.text.words import Words


def settings_panel(words: Words, person: Person, saved: bool, pressed: str = "") -> Screen:
    """Show the settings. Each control says what it is set to, so the text repeats none."""
    quiet = person.quiet and "–".join(f"{m // 60:02}:{m % 60:02}" for m in person.quiet)
    text = words(
        "ui-settings",
        zone=f"`{person.zone}`" if person.zone else words("ui-no-zone"),
        quiet=quiet or words("ui-off"),
    )
    buttons = [
        Button(words("ui-set-zone"), OFFER_ZONES(), emoji="🌙"),
        Button(words("ui-set-quiet"), OFFER_QUIET_HOURS()),
        Button(words("ui-open-privacy"), PRIVACY()),
        home_button(words),
    ]
    offered = settings.changeable("person")
    rows = settings.controls(words, offered, person, SETTING, buttons, pressed=pressed)
    return Screen(lines(words("ui-saved") if saved else None, text), rows)
