"""Short phrases for the things in the game. Only ``plain`` and labels carry markdown."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final

from engine.formats.components import PlaceNames
from engine.model.pieces import AMBER, GOODS, ICONS, KIND, STORM, TILES, Contract, Tile
from engine.rules.decrees import DECREES
from renderers.scene import Player
from renderers.text.user_text import one_line, plain, plain_anywhere, shortened
from renderers.text.words import Words

__all__ = [
    "EMOJI",
    "amber_text",
    "amount",
    "coins_text",
    "counted_tiles",
    "decree_name",
    "decree_reward",
    "decree_text",
    "level_name",
    "listed",
    "merchant_name",
    "needs_text",
    "own_place_name",
    "place_name",
    "plain",
    "player_label",
    "player_name",
    "privilege_name",
    "privilege_text",
    "prizes_text",
    "reward_text",
    "signed",
    "tile_emoji",
    "tile_icons",
    "tile_name",
    "tiles_text",
]

EMOJI: Final[dict[str, str]] = {
    "honey": "🍯",
    "nuts": "🌰",
    "wood": "🪵",
    "cloth": "🧶",
    "gem": "💎",
    "amber": "🔶",
    "storm": "⛈️",
    "coin": "🪙",
    "camel": "🐫",
    "donkey": "🫏",
    "elephant": "🐘",
    "alpaca": "🦙",
    "mule": "🐎",
    "reindeer": "🦌",
}
_LONGEST_PLACE: Final = 40


def listed(words: Words, items: Sequence[str]) -> str:
    """Join items as in ``a, b and c``."""
    if len(items) < 2 or items[-1] == "…":
        return ", ".join(items)
    return words("name-list", first=", ".join(items[:-1]), last=items[-1])


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def amount(words: Words, kind: str, n: int, *, as_object: bool = False) -> str:
    """Word so many of a good, or of gem, amber or coin. Polish declines a verb's object."""
    return words(f"name-{kind}.object" if as_object else f"name-{kind}", n=n)


def coins_text(words: Words, n: int) -> str:
    return amount(words, "coin", n)


def amber_text(words: Words, n: int) -> str:
    return amount(words, AMBER, n)


def tile_name(words: Words, tile: Tile, *, as_object: bool = False) -> str:
    kind, icons = (STORM, 1) if tile == STORM else (KIND[tile], ICONS[tile])
    if kind == AMBER:  # Plain "2 amber" is a score.
        return words("name-amber-tile.object" if as_object else "name-amber-tile", n=icons)
    return amount(words, kind, icons, as_object=as_object)


def tile_emoji(tile: Tile) -> str:
    return EMOJI[KIND.get(tile, tile)]


def counted_tiles(tiles: Iterable[Tile]) -> list[tuple[Tile, int]]:
    """List each distinct tile with its number of copies, always in the same order."""
    counts = Counter(tiles)
    return [(tile, counts[tile]) for tile in (*TILES, STORM) if tile in counts]


def tiles_text(words: Words, tiles: Iterable[Tile], *, as_object: bool = False) -> str:
    parts = [
        _copies(words, tile, copies) if copies > 1 else tile_name(words, tile, as_object=as_object)
        for tile, copies in counted_tiles(tiles)
    ]
    return listed(words, parts) or words("name-no-tiles")


def _copies(words: Words, tile: Tile, copies: int) -> str:
    if tile == STORM:
        return words("name-storms", n=copies)
    return words("name-copies", n=copies, each=words(f"name-{KIND[tile]}.each", n=ICONS[tile]))


def tile_icons(tile: Tile) -> str:
    """Write a tile as its emoji, once for each icon."""
    return tile_emoji(tile) * ICONS.get(tile, 1)


def needs_text(words: Words, card: Contract) -> str:
    if card.any_tiles:
        return words("name-any-tiles", n=card.any_tiles)
    if card.any_goods:
        return words("name-any-goods", n=card.any_goods)
    needs = zip(GOODS, card.goods, strict=True)
    return " + ".join(amount(words, good, n) for good, n in needs if n)


def prizes_text(words: Words, amber: int, coins: int, *, as_object: bool = False) -> str:
    prizes = [(kind, n) for kind, n in ((AMBER, amber), ("coin", coins)) if n] or [(AMBER, 0)]
    return " + ".join(amount(words, kind, n, as_object=as_object) for kind, n in prizes)


def reward_text(words: Words, card: Contract, *, as_object: bool = False) -> str:
    return prizes_text(words, card.amber, card.coins, as_object=as_object)


def own_place_name(words: Words, places: PlaceNames, place: int) -> str:
    """Return the component file's name for a place, as typed, or "" if it gives none."""
    names = places.get(str(place), {})
    return shortened(one_line(names.get(words.language) or names.get("*", "")), _LONGEST_PLACE)


def place_name(words: Words, places: PlaceNames, place: int, form: str = "name") -> str:
    """Name a place, safely for a message or a button. `form` is ``name``, ``to`` or ``at``."""
    attribute = "" if form == "name" else f".{form}"
    if own := own_place_name(words, places, place):
        return words(f"name-own-place{attribute}", name=plain_anywhere(own))
    return words(f"name-place-{place}{attribute}")


def merchant_name(words: Words, merchant: str) -> str:
    return words(f"name-{merchant}")


def level_name(words: Words, level: str) -> str:
    return words(f"name-level-{level}")


def privilege_name(words: Words, privilege: str) -> str:
    return words(f"name-privilege-{privilege}")


def privilege_text(words: Words, privilege: str) -> str:
    return words(f"name-privilege-{privilege}.text")


def decree_name(words: Words, decree: str) -> str:
    return words(f"name-decree-{decree}")


def decree_reward(words: Words, decree: str, *, as_object: bool = False) -> str:
    return prizes_text(words, DECREES[decree].amber, DECREES[decree].coins, as_object=as_object)


def decree_text(words: Words, decree: str) -> str:
    """Word a decree's condition and reward."""
    return words(f"name-decree-{decree}.text", reward=decree_reward(words, decree))


def player_name(words: Words, player: Player) -> str:
    """Give the player's name and merchant for alt text, which has no markdown."""
    merchant = merchant_name(words, player.merchant)
    name = one_line(player.name)
    return f"{plain_anywhere(shortened(name, 32))} ({merchant})" if name else merchant


def player_label(words: Words, player: Player) -> str:
    """Label a player in a message. The merchant's emoji tells namesakes apart."""
    name = plain(player.name) or merchant_name(words, player.merchant)
    label = f"{EMOJI[player.merchant]} **{name}**"
    if player.computer:
        return words("name-computer", player=label, level=level_name(words, player.computer))
    return label
