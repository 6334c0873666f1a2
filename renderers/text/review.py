"""A review in words. Nothing here says "you", so a page reads the same when it is shared."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from engine.computer import Hint, explain
from engine.computer.guess import guess_position
from engine.model.actions import Action
from engine.review.contrast import contrast
from engine.review.model import Verdict
from engine.rules import events as ev
from engine.rules.view import View
from renderers.scene import Player, Scene
from renderers.text import names
from renderers.text.hints import hint_reason
from renderers.text.words import Words

_ACCURACY_STEPS: Final = (0.55, 0.7, 0.8, 0.9)
_LUCK_STEPS: Final = (-0.22, -0.08, 0.08, 0.22)


class Marks(NamedTuple):
    """One seat's accuracy and luck."""

    player: Player
    accuracy: float | None
    luck: float


def percent(share: float) -> str:
    return f"{round(100 * share)}%"


def signed_points(share: float) -> str:
    points = round(100 * share)
    return f"{points:+}".replace("-", "−") if points else "0"


def marks_text(words: Words, marks: Marks) -> str:
    if marks.accuracy is None:
        play = words("review-no-turns")
    else:
        grade = bisect(_ACCURACY_STEPS, marks.accuracy)
        play = words("review-play", grade=grade, accuracy=percent(marks.accuracy))
    grade = bisect(_LUCK_STEPS, marks.luck)
    return f"{play}, {words('review-luck', grade=grade, points=signed_points(marks.luck))}"


def round_name(words: Words, number: int) -> str:
    return words("review-round", round=number)


def cost_text(words: Words, verdict: Verdict) -> str:
    chance = percent(verdict.chance)
    if verdict.label:
        better = percent(verdict.chance + verdict.loss)
        label = words(f"review-label-{verdict.label}")
        return words("review-cost", label=label, chance=chance, better=better)
    if not verdict.loss and not verdict.amber_loss:
        return words("review-best", chance=chance)
    return words("review-decided" if verdict.decided else "review-sound", chance=chance)


def reason_text(words: Words, view: View, played: Sequence[Action], best: Sequence[Action]) -> str:
    found = contrast(view, played, best)
    if found is None:
        return hint_reason(words, Hint(tuple(best), explain(view, best)))
    facts: dict[str, str | int] = {"better": found.better, "played": found.played}
    if found.card:
        facts["card"] = names.needs_text(words, found.card)
        facts["reward"] = names.reward_text(words, found.card, as_object=True)
    return words(f"review-why-{found.kind}", **facts)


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
        yield words("review-buy", tiles=tiles, price=sum(buy.price for buy in buys))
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
