"""A review in words. Nothing here says "you", so a page reads the same when it is shared."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from babel.numbers import format_decimal

from engine.computer.guess import guess_position
from engine.model.actions import Action
from engine.review.model import Verdict
from engine.review.summary import TurningPoint
from engine.rules import events as ev
from engine.rules.view import View
from renderers.scene import Player, Scene
from renderers.text import names
from renderers.text.words import Words

_ACCURACY_STEPS: Final = (40, 65, 80, 92)
_LUCK_STEPS: Final = (-34, -11, 12, 35)
"""Both in whole points, so that one figure always has one word."""


class Marks(NamedTuple):
    """One seat's accuracy and luck."""

    player: Player
    accuracy: float | None
    luck: float


def percent(share: float) -> str:
    return f"{round(100 * share)}%"


def signed_points(share: float) -> str:
    points = round(100 * share)
    return names.signed(points) if points else "0"


def play_text(words: Words, accuracy: float | None) -> str:
    if accuracy is None:
        return words("review-no-turns")
    grade = bisect(_ACCURACY_STEPS, round(100 * accuracy))
    return words("review-play", grade=grade, accuracy=percent(accuracy))


def marks_text(words: Words, marks: Marks) -> str:
    grade = bisect(_LUCK_STEPS, round(100 * marks.luck))
    luck = words("review-luck", grade=grade, points=signed_points(marks.luck))
    return f"{play_text(words, marks.accuracy)}, {luck}"


def round_name(words: Words, number: int) -> str:
    return words("review-round", round=number)


def label_name(words: Words, verdict: Verdict) -> str:
    return words(f"review-label-{verdict.label or 'close'}")


def amber_lost(words: Words, verdict: Verdict) -> str:
    return format_decimal(verdict.amber_loss, "0.0", words.language)


def chances_shown(verdict: Verdict) -> tuple[str, str]:
    """Return the chance after the played turn and after the best."""
    return percent(verdict.chance), percent(verdict.chance + verdict.loss)


def cost_text(words: Words, verdict: Verdict) -> str:
    chance, better = chances_shown(verdict)
    if not verdict.cost:
        return words("review-sound", chance=chance)
    label = label_name(words, verdict)
    if verdict.by_amber:
        key = "review-cost-amber.safe" if verdict.safe else "review-cost-amber"
        return words(key, label=label, amber=amber_lost(words, verdict))
    return words("review-cost", label=label, chance=chance, better=better)


def cause_text(words: Words, point: TurningPoint, verdict: Verdict, mover: str) -> str:
    label = label_name(words, verdict).lower()
    rivals_draw = point.cause == "draw" and point.seat != verdict.seat
    return words(
        f"review-cause.{'rivals-draw' if rivals_draw else point.cause}", label=label, mover=mover
    )


def runs_of(view: View, actions: Sequence[Action]) -> list[list[ev.Event]]:
    """List the events of the mover's turn before any draw, in runs of one type."""
    _, events = ev.apply_all_with_events(guess_position(view), actions)
    return [list(run) for _, run in groupby(events, type)]


def deeds_text(scene: Scene, words: Words, actions: Sequence[Action]) -> str:
    runs = runs_of(scene.view, actions)
    return " · ".join(deed for run in runs for deed in _deeds(scene, words, run))


def _deeds(scene: Scene, words: Words, run: Sequence[ev.Event]) -> Iterator[str]:
    if isinstance(last := run[-1], ev.Travelled):
        places = (each.place for each in run if isinstance(each, ev.Travelled))
        to = names.place_name(words, scene.places, last.place, "to")
        yield words("review-travel", to=to, n=len(list(places)))
    elif taxes := [each.coins for each in run if isinstance(each, ev.Taxed)]:
        yield words("review-tax", coins=names.coins_text(words, sum(taxes)))
    elif buys := [each for each in run if isinstance(each, ev.Bought)]:
        tiles = names.tiles_text(words, [buy.tile for buy in buys])
        yield words("review-buy", tiles=tiles, price=sum(buy.price for buy in buys), n=len(buys))
    else:
        yield from (_deed(words, event) for event in run)


def _deed(words: Words, event: ev.Event) -> str:
    match event:
        case ev.Fulfilled(card=card, tiles=tiles):
            paid = names.tiles_text(words, tiles)
            return words("review-fulfil", card=names.needs_text(words, card), tiles=paid)
        case ev.Discarded(cards=cards):
            needs = "; ".join(names.needs_text(words, card) for card in cards)
            return words("review-discard", cards=needs)
        case ev.Swapped(tiles=tiles):
            first, second = (names.tile_name(words, tile) for tile in tiles)
            return words("review-swap", first=first, second=second)
        case ev.Picked(privilege=privilege):
            return words("review-pick", name=names.privilege_name(words, privilege))
        case ev.DecreeClaimed(decree=decree):
            return words("review-decree", name=names.decree_name(words, decree))
    return words("review-end")
