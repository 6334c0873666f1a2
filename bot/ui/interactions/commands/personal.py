"""Commands that keep a person's settings, holidays and data."""

from functools import partial

from bot.tables.model import limits
from bot.ui.interactions.handlers import personal
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import LANGUAGES, phrase, slash
from bot.ui.screens.screen import Screen

_REMINDERS = {
    hours: partial(personal.reminders_name, hours=hours) for hours in limits.REMINDER_HOURS
}


@slash(
    "settings",
    language={"auto": phrase("ui-auto"), **LANGUAGES},
    time_zone=personal.zone_options,
    quiet_hours=personal.quiet_options,
    reminders=_REMINDERS,
    call={each: phrase(f"ui-call-{each}") for each in personal.CALLS},
)
async def settings(
    request: Request,
    language: str | None = None,
    time_zone: str | None = None,
    quiet_hours: str | None = None,
    reminders: int | None = None,
    tips: bool | None = None,
    auto_end: bool | None = None,
    turn_dm: bool | None = None,
    call: str | None = None,
    hand_dm: bool | None = None,
    text_panel: bool | None = None,
) -> Screen:
    return await personal.settings(
        request,
        time_zone,
        quiet_hours,
        call,
        language=language,
        reminder_hours=reminders,
        tips=tips,
        auto_end=auto_end,
        turn_dm=turn_dm,
        hand_dm=hand_dm,
        text_panel=text_panel,
    )


@slash(
    "away",
    until=personal.date_options,
    meanwhile={"wait": phrase("ui-wait-for-me"), "computer": phrase("ui-computer-for-me")},
)
async def away(request: Request, until: str | None = None, meanwhile: str | None = None) -> Screen:
    return await personal.away(request, until, meanwhile == "computer" if meanwhile else None)


@slash("privacy")
async def privacy(request: Request) -> Screen:
    return await personal.about_privacy(request)
