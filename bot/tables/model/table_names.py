"""What a table is called."""

from collections.abc import Collection
from itertools import count
from typing import Final
from zlib import crc32

from bot.tables.model.refusals import Refusal
from renderers.text.user_text import one_line

LONGEST_NAME: Final = 32

TOWNS: Final = """
Amalfi Baku Bari Bergen Bilbao Bristol Brno Dakar Dijon Dublin Erfurt Faro Goa Graz Izmir Kalisz
Kotor Lima Linz Lublin Lyon Malta Manila Mombasa Nantes Opole Osaka Oslo Palermo Panama Parma Porto
Radom Siena Sofia Tartu Timbuktu Toledo Tunis Turku Visby York Zadar Zanzibar
""".split()  # noqa: SIM905
"""Trading places that English and Polish spell alike."""


def generated(game_id: str, in_use: Collection[str]) -> str:
    """Choose a free town's name. Tables that open at once start looking in different places."""
    first = crc32(game_id.encode()) % len(TOWNS)
    towns = TOWNS[first:] + TOWNS[:first]
    names = (town if lap == 1 else f"{town} {lap}" for lap in count(1) for town in towns)
    return next(name for name in names if name not in in_use)


def typed(text: str) -> str:
    """Clean a typed name. It is empty if nothing in it can be seen."""
    name = one_line(text)
    if len(name) > LONGEST_NAME:
        raise Refusal("long-table-name", most=LONGEST_NAME)
    return name
