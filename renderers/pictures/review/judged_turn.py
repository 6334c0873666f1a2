"""The played turn beside the better one, above the position as its player saw it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from engine.model.actions import Action
from engine.model.pieces import AMBER, Contract
from engine.review.model import Verdict
from engine.rules import events as ev
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.pictures import widgets
from renderers.pictures.turn.turn import turn_canvas
from renderers.scene import Scene
from renderers.text import names
from renderers.text.review import amber_lost, chances_shown, runs_of
from renderers.text.words import Words

_MARGIN: Final = 12
_HEAD: Final = 72
_ROW: Final = 70
_TEXT: Final = 42
_UNDRAWN: Final = (ev.DecreeClaimed, ev.GameEnded)


def draw_judged_turn(
    scene: Scene, words: Words, played: Sequence[Action], verdict: Verdict, answer: bool = True
) -> bytes:
    """Draw a turn, its verdict and any better `answer`. `scene` is the mover's, before the turn."""
    own, best = chances_shown(verdict)
    if verdict.by_amber:
        own, best = "", f"+{amber_lost(words, verdict)}"
    cards = [("played", theme.RED if verdict.label else theme.MOSS, own, played)]
    if verdict.cost and answer:
        cards.append(("better", theme.GREEN, best, verdict.best))
    runs_by_card = [
        [run for run in runs_of(scene.view, actions) if not isinstance(run[0], _UNDRAWN)]
        for *_, actions in cards
    ]
    position = turn_canvas(replace(scene, shared=True), words)
    width, height = position.size
    top, rows = _MARGIN, max(2, *map(len, runs_by_card))
    strip = Rect(_MARGIN, top, width - 2 * _MARGIN, _HEAD + 18 + _ROW * rows)
    canvas = Canvas(width, strip.bottom + height)
    canvas.paste(position, 0, strip.bottom)
    for (title, colour, figure, _), runs, card in zip(
        cards, runs_by_card, strip.grid(len(cards), gap=_MARGIN), strict=True
    ):
        canvas.box(card, colour, 22)
        canvas.box(Rect(card.x + 6, top + _HEAD, card.w - 12, card.h - _HEAD - 6), theme.PAPER, 17)
        y = top + _HEAD // 2 + 2
        canvas.text(words(f"review-{title}"), card.x + 20, y, 48, theme.WHITE)
        x = card.right - 20 - canvas.text(figure, card.right - 20, y, 54, theme.WHITE, "right")
        if figure and verdict.by_amber:
            canvas.icon(AMBER, 46, x - 28, y)
        for index, run in enumerate(runs):
            row = Rect(card.x + 20, top + _HEAD + 9 + index * _ROW, card.w - 36, _ROW - 6)
            _draw_run(canvas, scene, words, run, row)
    return canvas.png()


def _draw_run(
    canvas: Canvas, scene: Scene, words: Words, run: Sequence[ev.Event], row: Rect
) -> None:
    """Draw one row for a run of events of one type."""

    def after_verb(verb: str) -> int:
        text = words(f"review-{verb}.short")
        return row.x + 14 + canvas.text(text, row.x, row.cy, _TEXT, theme.INK)

    def count(icon: str, text: str, x: int) -> int:
        return x + 14 + widgets.counter(canvas, icon, text, x, row.cy, _TEXT, theme.INK)

    def numbered(cards: Sequence[Contract], x: int) -> int:
        """Draw the cards' numbers, as the hand below has them. Returns where they end."""
        pitch = min(54, (row.right - x) // len(cards))
        for number in sorted(scene.view.hand.index(card) + 1 for card in cards):
            widgets.contract_number(canvas, number, x + pitch // 2, row.cy)
            x += pitch
        return x + 8

    match run[-1]:
        case ev.Travelled(place=place):
            name = widgets.drawn_place(scene, words, place)
            canvas.text(f"→ {name}", row.x, row.cy, _TEXT, theme.INK, room=row.w)
        case ev.Picked(privilege=privilege):
            count("privilege", names.privilege_name(words, privilege), row.x)
        case ev.Taxed(coins=coins):
            count("coin", f"+{coins * len(run)}", after_verb("tax"))
        case ev.Bought():
            x, buys = after_verb("buy"), [each for each in run if isinstance(each, ev.Bought)]
            tile_row = row._replace(x=x, w=row.right - x - 80)
            widgets.holding(canvas, [buy.tile for buy in buys], tile_row, {})
            price = sum(buy.price for buy in buys)
            widgets.price_tag(canvas, price, row.right - 34, row.cy, _TEXT, theme.INK)
        case ev.Swapped(tiles=pair):
            x = after_verb("swap")
            for tile, cell in zip(pair, row._replace(x=x, w=210).grid(2), strict=True):
                widgets.tile(canvas, tile, cell)
        case ev.Fulfilled():
            done = [each.card for each in run if isinstance(each, ev.Fulfilled)]
            x = numbered(done, after_verb("fulfil"))
            if x + 110 <= row.right:
                count(AMBER, f"+{sum(card.amber for card in done)}", x)
        case ev.Discarded():
            cards = [card for each in run if isinstance(each, ev.Discarded) for card in each.cards]
            numbered(cards, after_verb("discard"))
