"""A person's settings, holidays and data."""

import asyncio
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from bot.storage.models.people import Person
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations.turns import own_seat
from bot.tables.services import preferences, privacy
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.managing import confirmation
from bot.ui.interactions.handlers.typed_actions import matching
from bot.ui.interactions.request import Request
from bot.ui.reading import dates, zones
from bot.ui.routes.personal import ASK_TO_ERASE, DOWNLOAD, END_HOLIDAY, ERASE, OFFER_ZONES, ZONE
from bot.ui.screens.screen import MENU_LIMIT, Button, Menu, MenuOption, Screen, lines
from bot.ui.screens.wording import duration, moment, on_off, table_label
from engine.formats.spelling import folded
from renderers.text.words import Words, languages, words_in

_COMMON_ZONES = (
    "Europe/Warsaw Europe/London Europe/Berlin Europe/Kyiv Europe/Istanbul America/New_York "
    "America/Chicago America/Denver America/Los_Angeles America/Anchorage Pacific/Honolulu "
    "America/Halifax America/Mexico_City America/Sao_Paulo Africa/Lagos Africa/Johannesburg "
    "Asia/Dubai Asia/Kolkata Asia/Bangkok Asia/Singapore Asia/Tokyo Australia/Adelaide "
    "Australia/Sydney Pacific/Auckland UTC"
)
_USUAL_NIGHTS = ("22:00-07:00", "22:00-08:00", "23:00-07:00", "23:00-08:00", "00:00-09:00")
OFF = "off"
CALLS = {"ping": (True, False), "dm": (False, True), "both": (True, True)}
"""Each is a person's `turn_ping` and `turn_dm`."""
_MOST_TABLES_NAMED = 5


async def _store(request: Request, **settings: Any) -> None:
    locale = request.interaction.locale.value
    await preferences.change_settings(request.tables, request.user_id, locale=locale, **settings)
    request.person = request.person.model_copy(update=settings)


async def settings(
    request: Request,
    zone: str | None = None,
    quiet: str | None = None,
    call: str | None = None,
    **chosen: Any,
) -> Screen:
    """Everything is read before anything is stored, so one bad value changes nothing."""
    changes = {name: value for name, value in chosen.items() if value is not None}
    if changes.get("language") == "auto":
        changes["language"] = None
    if changes.get("tips"):
        changes |= {"tips_seen": [], "has_finished_a_game": False}
    if call is not None:
        changes["turn_ping"], changes["turn_dm"] = CALLS[call]
    elif changes.get("turn_dm") is False:
        changes["turn_ping"] = True  # Or nothing would call them.
    if zone is not None:
        found = await asyncio.to_thread(zones.read_zone, zone)
        changes |= preferences.zone_settings(request.person, found)
    if quiet is not None:
        off = {OFF, "none", *(folded(words_in(each)("ui-off")).rstrip(".") for each in languages())}
        none = folded(quiet).rstrip(".") in off
        changes["quiet"] = None if none else preferences.read_quiet_hours(quiet)
        changes["chose_quiet"] = True
    if changes:
        await _store(request, **changes)
    return _settings_screen(request.words, request.person, saved=bool(changes))


def reminders_name(words: Words, hours: int) -> str:
    if not hours:
        return words("ui-off")
    return words("ui-reminders-after", time=duration(words, hours * limits.HOUR))


def _settings_screen(words: Words, person: Person, saved: bool) -> Screen:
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
    set_zone = [Button(words("ui-set-zone"), OFFER_ZONES(), emoji="🌙")] * (person.zone is None)
    return Screen(lines(words("ui-saved") if saved else None, text), [set_zone])


def _zone_option(request: Request, zone: str) -> MenuOption:
    city = zones.city_of(zone, request.words.language)
    time = datetime.fromtimestamp(request.tables.now(), ZoneInfo(zone))
    return MenuOption(f"{time:%H:%M} · {city} ({zone})", zone)


async def zone_options(request: Request, typed: str) -> list[MenuOption]:
    found = common = _COMMON_ZONES.split()
    if typed.strip():
        like = await asyncio.to_thread(zones.zones_like, typed)
        found = [zone for zone in common if zone in like] + [z for z in like if z not in common]
    return [_zone_option(request, zone) for zone in found[:MENU_LIMIT]]


@answers(OFFER_ZONES)
async def offer_zones(request: Request) -> Screen:
    menu = Menu(request.words("ui-choose-zone"), ZONE(), await zone_options(request, ""))
    return Screen(request.words("ui-which-zone"), [menu], placement="new")


@answers(ZONE)
async def choose_zone(request: Request) -> Screen:
    return await settings(request, zone="".join(request.values))


async def quiet_options(request: Request, typed: str) -> list[MenuOption]:
    usual = [
        MenuOption(request.words("ui-off"), OFF),
        *(MenuOption(text, text) for text in _USUAL_NIGHTS),
    ]
    try:
        preferences.read_quiet_hours(typed)
    except Refusal:
        return matching(usual, typed)
    return [MenuOption(typed.strip(), "".join(typed.split()))]


def _days_away(request: Request) -> list[date]:
    most = limits.LONGEST_AWAY // limits.DAY
    return dates.coming_days(request.person.zone, request.tables.now(), most)


async def date_options(request: Request, typed: str) -> list[MenuOption]:
    return dates.date_options(request.words.language, _days_away(request), typed, first=1)


async def away(request: Request, until: str | None, computer: bool | None) -> Screen:
    words, now = request.words, request.tables.now()
    is_away = request.person.away_until > now
    covered = is_away and request.person.away_computer if computer is None else computer
    if until is not None:
        back = dates.noon_of(dates.read_date(until, _days_away(request), 1), request.person.zone)
        await _store(request, away_until=back, away_computer=covered)
    elif computer is not None and is_away:
        await _store(request, away_computer=computer)
    person = request.person
    if person.away_until <= now:
        return Screen(words("ui-not-away", days=limits.LONGEST_AWAY // limits.DAY))
    games = [game for game in await request.tables.of_person(request.user_id) if game.dealt_history]
    back_now = Button(words("ui-back-now"), END_HOLIDAY(), "primary")
    return Screen(_away_text(request, games), [[back_now]])


def _away_text(request: Request, games: list[Game]) -> str:
    """With the tables that will not do as they were asked."""
    words, person = request.words, request.person
    until = moment(person.away_until, "f")
    if not person.away_computer:
        length = person.away_until - request.tables.now()
        held = [g for g in games if g.hold_left(own_seat(g, request.user_id)) < length - limits.DAY]
        days = limits.LONGEST_HOLD // limits.DAY
        note = words("ui-away-too-long", days=days, tables=_labels(held)) if held else None
        return lines(words("ui-away", date=until), note)
    parked = [game for game in games if game.table.parked]
    if parked and len(parked) == len(games):
        return words("ui-away-parked", date=until)
    note = words("ui-away-some-parked", tables=_labels(parked)) if parked else None
    return lines(words("ui-away-covered", date=until), note)


def _labels(games: list[Game]) -> str:
    named = [table_label(game.table) for game in games[:_MOST_TABLES_NAMED]]
    return ", ".join(named + ["…"] * (len(games) > _MOST_TABLES_NAMED))


@answers(END_HOLIDAY)
async def end_holiday(request: Request) -> Screen:
    await _store(request, away_until=0)
    return Screen(request.words("ui-welcome-back"))


async def about_privacy(request: Request) -> Screen:
    words = request.words
    buttons = [
        Button(words("ui-download"), DOWNLOAD(), "primary"),
        Button(words("ui-erase"), ASK_TO_ERASE(), "danger"),
    ]
    grace, backups = limits.SERVER_GRACE // limits.DAY, request.runtime.config.backups_kept
    return Screen(words("ui-privacy", grace=grace, backups=backups), [buttons])


@answers(DOWNLOAD)
async def download(request: Request) -> Screen:
    if not request.may_attach:
        raise Refusal("cannot-attach")
    data = await privacy.data_of(request.tables, request.user_id)
    return Screen(request.words("ui-your-data"), file=("trakty-data.json", data), placement="new")


@answers(ASK_TO_ERASE)
async def ask_to_erase(request: Request) -> Screen:
    return confirmation(request, request.words("ui-ask-erase"), "ui-erase", ERASE())


@answers(ERASE)
async def erase(request: Request) -> Screen:
    known_as = [] if request.in_dm else [(request.guild_id, request.actor().name)]
    await privacy.erase(request.tables, request.user_id, known_as)
    return Screen(request.words("ui-erased"))
