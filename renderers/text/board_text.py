"""The board in words, for screen readers and for channels that take no pictures."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from engine.model.pieces import BAY, INN, STORM, first_slot
from engine.model.privileges import ON_OFFER, price
from renderers.scene import Scene
from renderers.text import names
from renderers.text.user_text import shortened
from renderers.text.words import Words
from renderers.wants import completing_tiles

ALT_LIMIT: Final = 1024
_CARDS_A_LINE: Final = 12


def board_text(scene: Scene, words: Words) -> str:
    """Describe all that is public, one group of facts a line."""
    view = scene.view
    labels = [names.player_label(words, player) for player in scene.players]
    lines = [_status(scene, words, labels), *_draft_row(scene, words), words("board-merchants")]
    lines += [seat_line(scene, words, index) for index in range(len(view.seats))]
    lines.append(words("board-markets"))
    lines += [market_text(scene, words, place) for place in range(len(view.markets))]
    lines += decree_lines(scene, words, labels)
    piles = {"bag": view.bag_size, "deck": view.deck_size, "discards": len(view.discards)}
    lines.append(words("board-piles", **piles))
    lines += _discards(scene, words)
    return "\n".join(lines)


def market_text(scene: Scene, words: Words, place: int) -> str:
    """Describe one market, cheapest slot first, at the prices that the viewing seat would pay."""
    view = scene.view
    own = None if view.seat is None else view.seats[view.seat]
    privilege = own.privilege if own else None
    completing = completing_tiles(view.hand, own.tiles, privilege) if own else frozenset()
    offers = []
    for slot, tile in enumerate(view.markets[place], first_slot(place)):
        if tile == STORM:
            offers.append(names.tile_name(words, tile))
        elif tile:
            cost = price(tile, slot, privilege)
            key = "board-offer.completes" if tile in completing else "board-offer"
            offers.append(words(key, tile=names.tile_name(words, tile), price=cost))
        elif place != INN:
            offers.append(words("board-gap"))
    row = "; ".join(offers) if any(view.markets[place]) else words("board-sold-out")
    return f"{names.place_name(words, scene.places, place)}: {row}."


def board_alt(scene: Scene, words: Words) -> str:
    players = [names.player_name(words, player) for player in scene.players]
    seats = [
        words(
            "board-alt-seat",
            player=player,
            amber=names.amber_text(words, seat.score.amber),
            coins=names.coins_text(words, seat.coins),
            place=names.place_name(words, scene.places, seat.place),
        )
        for player, seat in zip(players, scene.view.seats, strict=True)
    ]
    parts = [words("board-alt"), _status(scene, words, players), *seats]
    return shortened(" ".join(parts), ALT_LIMIT)


def _status(scene: Scene, words: Words, players: list[str]) -> str:
    view = scene.view
    if view.over:
        winners = names.listed(words, [players[seat] for seat in view.winners])
        return words("board-over", n=len(view.winners), winners=winners)
    if view.drafting:
        return words("board-draft", player=players[view.turn.seat])
    return words("board-turn", round=view.turn.round, player=players[view.turn.seat])


def _draft_row(scene: Scene, words: Words) -> Iterator[str]:
    row = scene.view.privileges
    for privilege in row[:ON_OFFER]:
        name = names.privilege_name(words, privilege)
        yield words("board-on-offer", name=name, power=names.privilege_text(words, privilege))
    if later := [names.privilege_name(words, privilege) for privilege in row[ON_OFFER:]]:
        yield words("board-next-privileges", names=names.listed(words, later))


def seat_line(scene: Scene, words: Words, index: int, *, brief: bool = False) -> str:
    """Say all that is open about a seat. In `brief`, a privilege is only named."""
    seat, label = scene.view.seats[index], names.player_label(words, scene.players[index])
    heading = "home" if seat.home else "out" if seat.steps < BAY else "back"
    line = words(
        "board-seat",
        player=label,
        at=names.place_name(words, scene.places, seat.place, "at"),
        heading=heading,
        amber=names.amber_text(words, seat.score.amber),
        coins=names.coins_text(words, seat.coins),
        tiles=names.tiles_text(words, seat.tiles),
        hand=seat.hand_size,
        done=len(seat.fulfilled),
    )
    if not seat.privilege:
        return line
    name = names.privilege_name(words, seat.privilege)
    if brief:
        return f"{line} {name}."
    power = names.privilege_text(words, seat.privilege)
    return f"{line} {words('board-privilege', name=name, power=power)}"


def decree_lines(scene: Scene, words: Words, labels: list[str]) -> Iterator[str]:
    for decree in scene.view.decrees:
        name = names.decree_name(words, decree)
        yield words("board-decree-open", name=name, text=names.decree_text(words, decree))
    for label, seat in zip(labels, scene.view.seats, strict=True):
        for decree in seat.decrees:
            name, reward = names.decree_name(words, decree), names.decree_reward(words, decree)
            yield words("board-decree-claimed", name=name, player=label, reward=reward)


def _discards(scene: Scene, words: Words) -> Iterator[str]:
    counts = Counter(names.needs_text(words, card) for card in scene.view.discards)
    cards = [words("board-discard", needs=needs, n=n) for needs, n in sorted(counts.items())]
    for start in range(0, len(cards), _CARDS_A_LINE):
        yield words("board-discards", cards="; ".join(cards[start : start + _CARDS_A_LINE]))
