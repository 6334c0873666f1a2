"""What happened, in words. The present tense spares Polish a guess at anyone's gender."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from engine.model.pieces import BAY, HOME, INN, STORM, Contract
from engine.rules import events as ev
from renderers.scene import Scene
from renderers.text import names
from renderers.text.words import Words

_Phrase = tuple[str, dict[str, str | int]]
"""A message and its arguments. The message's ``own`` attribute addresses the player."""

_MOST_CARDS_NAMED = 3


def narrate_turn(scene: Scene, words: Words, turn: ev.PlayedTurn) -> str:
    """Write a public line on what the player did, and a small one on what followed."""
    deeds = [
        words(key, **arguments)
        for _, alike in groupby(turn.events, type)
        for key, arguments in _phrases(scene, words, list(alike))
    ]
    player = names.player_label(words, scene.players[turn.seat])
    lines = [words("told-turn", player=player, deeds=names.listed(words, deeds))]
    if upkeep := " ".join(_upkeep(scene, words, turn.events)):
        lines.append(f"-# {upkeep}")
    return "\n".join(lines)


def narrate_briefly(scene: Scene, words: Words, turn: ev.PlayedTurn) -> str:
    """Write a turn in a few words: its merchant's sign, and each kind of action."""
    deeds = (_brief(words, list(alike)) for _, alike in groupby(turn.events, type))
    return f"{names.EMOJI[scene.players[turn.seat].merchant]} {', '.join(filter(None, deeds))}"


def _brief(words: Words, run: Sequence[ev.Event]) -> str:
    if buys := [names.tile_icons(event.tile) for event in run if isinstance(event, ev.Bought)]:
        return words("told-briefly.Bought", tiles=" ".join(buys))
    if done := [event.card.amber for event in run if isinstance(event, ev.Fulfilled)]:
        return words("told-briefly.Fulfilled", amber=sum(done))
    if isinstance(run[0], ev.Picked):
        return names.privilege_name(words, run[0].privilege)
    key = f"told-briefly.{type(run[0]).__name__}"
    return words(key, n=len(run)) if words.has(key) else ""


def narrate_own(
    scene: Scene, words: Words, events: Iterable[ev.Event], *, merged: bool = False
) -> list[str]:
    """Write a line for each action in a draft, or for each run of one kind if they are `merged`."""
    runs = [list(run) for _, run in groupby(events, type)] if merged else [[e] for e in events]
    return [
        words(f"{key}.own", **arguments)
        for run in runs
        for key, arguments in _phrases(scene, words, run)
    ]


def _phrases(scene: Scene, words: Words, run: Sequence[ev.Event]) -> Iterator[_Phrase]:
    """Yield phrases for a run of events of one type, merged where that reads better."""
    if trips := [event for event in run if isinstance(event, ev.Travelled)]:
        yield from _travel(scene, words, trips)
    elif taxes := [event.coins for event in run if isinstance(event, ev.Taxed)]:
        yield "told-tax", {"coins": names.amount(words, "coin", sum(taxes), as_object=True)}
    elif buys := [event for event in run if isinstance(event, ev.Bought)]:
        tiles = names.tiles_text(words, [buy.tile for buy in buys], as_object=True)
        yield "told-buy", {"tiles": tiles, "price": sum(buy.price for buy in buys), "n": len(buys)}
    elif piles := [event.cards for event in run if isinstance(event, ev.Discarded)]:
        cards = [card for pile in piles for card in pile]
        yield "told-discard", {"n": len(cards), "cards": _cards(words, cards)}
    elif done := [event for event in run if isinstance(event, ev.Fulfilled)]:
        yield _fulfilment(words, done)
    else:
        yield from (phrase for event in run if (phrase := _single(words, event)))


def _travel(scene: Scene, words: Words, trips: Sequence[ev.Travelled]) -> Iterator[_Phrase]:
    last = trips[-1]
    arguments: dict[str, str | int] = {
        "to": names.place_name(words, scene.places, last.place, "to"),
        "free": "yes" if all(trip.free for trip in trips) else "no",
    }
    if last.steps == HOME:
        yield "told-home", arguments
    elif any(trip.steps == BAY for trip in trips[:-1]):
        at = names.place_name(words, scene.places, BAY, "at")
        yield "told-turn-round", {"at": at, "to": arguments["to"]}
    else:
        yield "told-travel", arguments


def _cards(words: Words, cards: Sequence[Contract]) -> str:
    named = [names.needs_text(words, card) for card in cards[:_MOST_CARDS_NAMED]]
    if len(cards) > _MOST_CARDS_NAMED:
        named.append("…")
    return "; ".join(named)


def _fulfilment(words: Words, done: Sequence[ev.Fulfilled]) -> _Phrase:
    cards = [event.card for event in done]
    total = cards[0]._replace(
        coins=sum(card.coins for card in cards), amber=sum(card.amber for card in cards)
    )
    return "told-fulfil", {
        "n": len(cards),
        "cards": _cards(words, cards),
        "reward": names.reward_text(words, total, as_object=True),
        "tiles": names.tiles_text(words, [tile for event in done for tile in event.tiles]),
    }


def _single(words: Words, event: ev.Event) -> _Phrase | None:
    match event:
        case ev.Swapped(slots=(low, high), tiles=tiles):
            first, second = (names.tile_name(words, tile, as_object=True) for tile in tiles)
            return "told-swap", {"first": first, "second": second, "low": low, "high": high}
        case ev.Picked(privilege=privilege):
            name = names.privilege_name(words, privilege)
            return "told-pick", {"name": name, "power": names.privilege_text(words, privilege)}
        case ev.DecreeClaimed(decree=decree):
            reward = names.decree_reward(words, decree, as_object=True)
            return "told-decree", {"name": names.decree_name(words, decree), "reward": reward}
        case ev.GameEnded():
            return "told-end", {}
    return None


def _upkeep(scene: Scene, words: Words, events: Iterable[ev.Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, ev.Reshuffled):
            yield words("told-reshuffle")
        elif isinstance(event, ev.Refilled):
            at = names.place_name(words, scene.places, event.place, "at")
            if event.tiles:
                warning = f" {names.EMOJI[STORM]}" if STORM in event.tiles else ""
                tiles = names.tiles_text(words, event.tiles) + warning
                yield words("told-refill", at=at, tiles=tiles)
            elif event.place == INN:
                yield words("told-inn-slides", at=at)
            else:
                yield words("told-bag-empty", at=at)
