"""A time zone, by its own name or by a city or country in any of the catalogues' languages."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Final
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import get_timezone_location

from bot.tables.model.refusals import Refusal
from engine.formats.spelling import folded
from renderers.text.words import languages, words_in

_LONGEST: Final = 100
_IN_LABEL: Final = re.compile(r"\(([\w/+-]+)\)\s*$")
_OFFSET: Final = re.compile(r"(utc|gmt)? ?[-+−] ?[0-9:.]+")


def read_zone(text: str) -> str:
    found = _exactly(text)
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal("ambiguous-zone", text=text, one=found[0], other=found[1])
    offset = _OFFSET.fullmatch(folded(text[:_LONGEST]))
    raise Refusal("zone-is-offset" if offset else "unknown-zone", text=text)


def zones_like(typed: str) -> list[str]:
    """List the zones that the text names, or else those with a name that it begins."""
    if found := _exactly(typed):
        return found
    begun = f" {_key(typed[:_LONGEST])}"
    like = (zone for name, zones in _places().items() if begun in f" {name}" for zone in zones)
    return list(dict.fromkeys(like))


@cache
def city_of(zone: str, language: str) -> str:
    return get_timezone_location(ZoneInfo(zone), language.replace("-", "_"), return_city=True)


def _exactly(text: str) -> list[str]:
    if len(text) > _LONGEST:
        return []
    label = _IN_LABEL.search(text)  # Its time of day has moved on since it was offered.
    names = [label[1] if label else "", text, text.partition(",")[0]]
    return next((list(found) for name in names if (found := _places().get(_key(name)))), [])


def _key(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(name)))


@cache
def _places() -> dict[str, tuple[str, ...]]:
    """Map each known name to its zones. Of two sources that know a name, the earlier wins."""
    places: dict[str, tuple[str, ...]] = {}
    for source in (_zones, _other_names, _countries, _zone_cities, _cities, _former_zones):
        named: dict[str, dict[str, None]] = defaultdict(dict)
        for name, zone in source():
            named[_key(name)][zone] = None
        places |= {key: tuple(zones) for key, zones in named.items() if key and key not in places}
    return places


@cache
def _countries_of_zones() -> dict[str, str]:
    rows = files("tzdata").joinpath("zoneinfo", "zone.tab").read_text("utf-8").splitlines()
    return {row.split("\t")[2]: row[:2] for row in rows if not row.startswith("#")}


def _zones() -> Iterator[tuple[str, str]]:
    for zone in (*_countries_of_zones(), "UTC"):
        yield from ((zone, zone), (zone.rpartition("/")[2], zone))


def _other_names() -> Iterator[tuple[str, str]]:
    for language in languages():
        for row in words_in(language)("zone-names").splitlines():
            zone, _, names = row.partition(" ")
            yield from ((name, zone) for name in names.split(","))


def _countries() -> Iterator[tuple[str, str]]:
    for language in languages():
        names = Locale.parse(language.replace("-", "_")).territories
        yield from ((names.get(code, ""), zone) for zone, code in _countries_of_zones().items())


def _zone_cities() -> Iterator[tuple[str, str]]:
    return ((city_of(zone, each), zone) for each in languages() for zone in _countries_of_zones())


def _cities() -> Iterator[tuple[str, str]]:
    for row in files(__package__).joinpath("data", "cities.tsv").read_text("utf-8").splitlines():
        zone, *names = row.split("\t")
        if zone in _countries_of_zones():
            yield from ((name, zone) for name in names)


def _former_zones() -> Iterator[tuple[str, str]]:
    for zone in sorted(available_timezones()):
        if "/" in zone and zone[0].isupper() and not zone.startswith("Etc/"):
            yield from ((zone, zone), (zone.rpartition("/")[2], zone))
