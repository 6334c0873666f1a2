"""Made-up sets of tiles and cards, so that the network learns the game and not one box."""

from random import Random

from engine.formats.components import Components, default_components
from engine.model.pieces import AMBER, GEM, GOODS, Contract


def varied_box(rng: Random) -> Components:
    return Components(_tiles(rng), _cards(rng))


def _tiles(rng: Random) -> tuple[str, ...]:
    goods = rng.uniform(8, 14), rng.uniform(2, 8), rng.uniform(0, 4)
    counts = {
        f"{good}{icons}": count * rng.uniform(0.8, 1.25)
        for good in GOODS
        for icons, count in enumerate(goods, 1)
    }
    for kind in GEM, AMBER:
        counts |= {f"{kind}1": rng.uniform(2, 12), f"{kind}2": rng.uniform(0, 6)}
    scale = rng.choice((92, 92, rng.uniform(60, 130))) / sum(counts.values())
    return tuple(tile for tile, count in counts.items() for _ in range(round(count * scale)))


def _cards(rng: Random) -> tuple[Contract, ...]:
    size, amber, coins = rng.uniform(3, 5.5), rng.uniform(0.55, 1.15), rng.uniform(1.5, 4.5)
    any_share, default_share = rng.uniform(0.05, 0.35), rng.choice((0, 0, 0.5))
    cards = []
    for number in range(rng.choice((52, 52, rng.randint(30, 70)))):
        if rng.random() < default_share:
            cards.append(rng.choice(default_components().contracts)._replace(id=f"v{number}"))
            continue
        need = max(1, min(9, round(rng.gauss(size, 1.4))))
        goods, any_goods, any_tiles = [0] * len(GOODS), 0, 0
        if rng.random() >= any_share:
            named = rng.sample(range(len(GOODS)), min(need, rng.choice((1, 1, 2, 2, 2, 3, 3, 4))))
            for icon in range(need):
                even = icon < len(named) or rng.random() < 0.7
                goods[named[icon % len(named)] if even else rng.choice(named)] += 1
        elif rng.random() < 0.5:
            any_goods = round(1.5 * need)
        else:
            any_tiles = max(2, need)
        pays = max(0, round(rng.gauss(coins + 0.3 * (need - size), 0.9)))
        worth = max(0, round(rng.gauss(amber * need, 0.8)))
        cards.append(Contract(f"v{number}", tuple(goods), any_goods, any_tiles, pays, worth))
    return tuple(cards)
