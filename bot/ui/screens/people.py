"""A person's settings."""

from bot.storage.models.people import Person
from bot.ui.routes.people import OFFER_ZONES
from bot.ui.screens.screen import Button, Screen, lines, only_if
from bot.ui.screens.wording import on_off
from renderers.text.words import Words, words_in


def reminders_name(words: Words, hours: int) -> str:
    if not hours:
        return words("ui-off")
    return words("ui-reminders-after", n=hours)


def settings_screen(words: Words, person: Person, saved: bool) -> Screen:
    quiet = person.quiet and "–".join(f"{m // 60:02}:{m % 60:02}" for m in person.quiet)
    language = words_in(person.language)("ui-language") if person.language else words("ui-auto")
    call = ("both" if person.turn_ping else "dm") if person.turn_dm else "ping"
    text = words(
        "ui-settings",
        language=language,
        zone=f"`{person.zone}`" if person.zone else words("ui-no-zone"),
        quiet=quiet or words("ui-off"),
        reminders=reminders_name(words, person.reminder_hours),
        tips=on_off(words, person.tips),
        auto_end=on_off(words, person.auto_end),
        call=words(f"ui-call-{call}"),
        hand_dm=on_off(words, person.hand_dm),
        text_panel=on_off(words, person.text_panel),
    )
    set_zone = only_if(person.zone is None, Button(words("ui-set-zone"), OFFER_ZONES(), emoji="🌙"))
    return Screen(lines(words("ui-saved") if saved else None, text), [set_zone])
