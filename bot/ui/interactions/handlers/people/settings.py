"""Reading and changing a person's settings."""

import asyncio
from collections.abc import Mapping
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from bot.options.declarations import TIPS, Value
from bot.tables.model.refusals import Refusal
from bot.tables.services import preferences
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.choices import matching, pressed_key, setting_in
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.reading import zones
from bot.ui.routes.people import (
    OFFER_QUIET_HOURS,
    OFFER_ZONES,
    QUIET_HOURS,
    SETTING,
    SETTINGS,
    ZONE,
)
from bot.ui.screens.people import settings_panel
from bot.ui.screens.screen import MENU_LIMIT, Button, Menu, MenuOption, Screen
from engine.formats.spelling import folded
from renderers.text.words import languages, words_in

_COMMON_ZONES = (
    "Europe/Warsaw Europe/London Europe/Berlin Europe/Kyiv Europe/Istanbul America/New_York "
    "America/Chicago America/Denver America/Los_Angeles America/Anchorage Pacific/Honolulu "
    "America/Halifax America/Mexico_City America/Sao_Paulo Africa/Lagos Africa/Johannesburg "
    "Asia/Dubai Asia/Kolkata Asia/Bangkok Asia/Singapore Asia/Tokyo Australia/Adelaide "
    "Australia/Sydney Pacific/Auckland UTC"
)
_USUAL_NIGHTS = ("22:00-07:00", "22:00-08:00", "23:00-07:00", "23:00-08:00", "00:00-09:00")
OFF = "off"


async def store_settings(request: Request, **settings: Any) -> None:
    locale = request.interaction.locale.value
    changed = request.person.changed(**settings)
    await request.runtime.withdrawals.note_settings(request.user_id, request.person, changed)
    await preferences.change_settings(request.tables, request.user_id, locale=locale, **settings)
    request.person = changed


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
    return Screen(request.words("ui-which-zone"), [menu, [_back(request)]])


def _back(request: Request) -> Button:
    return Button(request.words("ui-home-settings"), SETTINGS())


@answers(ZONE)
async def choose_zone(request: Request) -> Screen:
    return await settings(request, time_zone="".join(request.values))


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


@slash("settings", settings="person", time_zone=zone_options, quiet_hours=quiet_options)
@answers(SETTINGS)
async def settings(
    request: Request,
    pressed: str = "",
    *,
    time_zone: str | None = None,
    quiet_hours: str | None = None,
    chosen: Mapping[str, Value] | None = None,
) -> Screen:
    """Show or change settings. All are read before any is stored, so a bad one changes nothing."""
    changes: dict[str, Any] = dict(chosen or {})
    if changes.get(TIPS.name):
        changes |= {"tips_seen": [], "has_finished_a_game": False}
    if time_zone is not None:
        found = await asyncio.to_thread(zones.read_zone, time_zone)
        changes |= preferences.zone_settings(request.person, found)
    if quiet_hours is not None:
        off = {OFF, "none", *(folded(words_in(each)("ui-off")).rstrip(".") for each in languages())}
        none = folded(quiet_hours).rstrip(".") in off
        changes["quiet"] = None if none else preferences.read_quiet_hours(quiet_hours)
        changes["chose_quiet"] = True
    if changes:
        await store_settings(request, **changes)
    return settings_panel(request.words, request.person, bool(changes), pressed)


@answers(OFFER_QUIET_HOURS)
async def offer_quiet_hours(request: Request) -> Screen:
    words = request.words
    menu = Menu(words("ui-set-quiet"), QUIET_HOURS(), await quiet_options(request, ""))
    return Screen(words("ui-which-quiet"), [menu, [_back(request)]])


@answers(SETTING)
async def set_one(request: Request, key: str) -> Screen:
    key = pressed_key(request, key)
    return await settings(request, key, chosen=setting_in(key, "person"))


@answers(QUIET_HOURS)
async def choose_quiet_hours(request: Request) -> Screen:
    return await settings(request, quiet_hours="".join(request.values))
