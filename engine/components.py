"""A set of tiles, cards and place names, and the stand-in set that ships with the game."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from engine.pieces import GOODS, Contract, Tile

PlaceNames: TypeAlias = Mapping[str, Mapping[str, str]]
"""Names that replace the catalogue's: place number as text, then language (``*`` for any)."""


class Components(NamedTuple):
    tiles: tuple[Tile, ...]
    contracts: tuple[Contract, ...]
    places: PlaceNames = MappingProxyType({})


@cache
def default_components() -> Components:
    data = tomllib.loads(files("engine").joinpath("data/components.toml").read_text("utf-8"))
    tiles = tuple(tile for tile, count in data["tiles"].items() for _ in range(count))
    contracts = tuple(
        Contract(
            name,
            tuple(card["needs"].get(good, 0) for good in GOODS),
            card["needs"].get("any", 0),
            card["needs"].get("tiles", 0),
            card["coins"],
            card["amber"],
        )
        for name, card in data["contracts"].items()
    )
    return Components(tiles, contracts)
