"""A person's card: their rating over time, what they have won, and their closest rivals."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect, stacked
from renderers.drawing.lettering import drawable
from renderers.text import names
from renderers.text.words import Words

_WIDTH: Final = 900
"""The card's width: three times a phone's preview, so no text is under 40 high."""
_GAP: Final = 16
_PAD: Final = 28
_RIVAL_HEIGHT: Final = 72
_LEAST_RANGE: Final = 40
"""The least range of the chart, in points, so that a small change looks small."""


class Rival(NamedTuple):
    name: str
    games: int
    ahead: int
    behind: int


class Card(NamedTuple):
    name: str
    ratings: tuple[int, ...]
    """The ratings, oldest first. Empty for someone who has played no rated game."""
    provisional: bool
    place: int | None
    games: int
    wins: int
    titles: int
    beaten: str | None
    rivals: tuple[Rival, ...]


def draw_card(card: Card, words: Words) -> bytes:
    parts = {
        _heading: 140,
        _rating: 380 if card.ratings else 0,
        _totals: 220,
        _rivals: 96 + _RIVAL_HEIGHT * len(card.rivals) if card.rivals else 0,
    }
    canvas = Canvas(_WIDTH, _GAP + sum(height + _GAP for height in parts.values() if height))
    rects = stacked(_GAP, _GAP, _WIDTH - 2 * _GAP, parts.values(), _GAP)
    for draw, rect in zip(parts, rects, strict=True):
        if rect.h:
            draw(canvas, card, words, rect)
    return canvas.png()


def _heading(canvas: Canvas, card: Card, words: Words, rect: Rect) -> None:
    canvas.framed(rect, theme.PARCHMENT, theme.TIMBER, 6, 24)
    right = rect.right - _PAD
    if card.place:
        badge = Rect(right - 190, rect.y + 26, 190, rect.h - 52)
        canvas.box(badge, theme.INK, 20)
        canvas.text(f"#{card.place}", badge.cx, badge.cy, 68, theme.GOLD, "centre", badge.w - 20)
        right = badge.x - _GAP
    name, left = drawable(card.name) or words("card-nameless"), rect.x + _PAD + 4
    canvas.text(name, left, rect.cy, 80, theme.INK, room=right - left)


def _rating(canvas: Canvas, card: Card, words: Words, rect: Rect) -> None:
    canvas.box(rect, theme.PINE, 24)
    left, y = rect.x + _PAD, rect.y + 66
    now = f"{card.ratings[-1]}?" if card.provisional else str(card.ratings[-1])
    left += canvas.text(now, left, y, 104, theme.GOLD) + _PAD
    room = rect.right - _PAD - left
    canvas.text(words("card-rating"), left, y - 22, 42, theme.PAPER, room=room)
    span = words("card-few-games" if card.provisional else "card-span", n=len(card.ratings) - 1)
    canvas.text(span, left, y + 26, 40, theme.SAGE, room=room)
    _chart(canvas, card.ratings, Rect(rect.x + 140, rect.y + 160, rect.w - 186, rect.h - 204))


def _chart(canvas: Canvas, ratings: Sequence[int], plot: Rect) -> None:
    low = min(ratings)
    high = max(*ratings, low + _LEAST_RANGE)

    def height_of(rating: int) -> int:
        return plot.bottom - plot.h * (rating - low) // (high - low)

    for rating in (low, high):
        canvas.box(Rect(plot.x, height_of(rating) - 1, plot.w, 3), theme.MOSS)
        canvas.text(str(rating), plot.x - 24, height_of(rating), 40, theme.SAGE, "right")
    steps = max(1, len(ratings) - 1)
    points = [(plot.x + plot.w * i // steps, height_of(each)) for i, each in enumerate(ratings)]
    canvas.line(points, 9, theme.GOLD)
    canvas.disc(*points[-1], 15, theme.PAPER)


def _totals(canvas: Canvas, card: Card, words: Words, rect: Rect) -> None:
    level = names.level_name(words, card.beaten) if card.beaten else "–"
    totals = (
        (None, f"{card.wins}/{card.games}", words("card-wins")),
        ("crown", str(card.titles), words("card-titles")),
        (None, level, words("card-beaten")),
    )
    for (icon, value, label), cell in zip(totals, rect.grid(3, gap=_GAP), strict=True):
        canvas.box(cell, theme.PINE, 24)
        value_at = Rect(cell.x + 12, cell.y + 20, cell.w - 24, 84)
        if icon:
            canvas.icon(icon, 60, value_at.x + 80, value_at.cy)
            value_at = value_at._replace(x=value_at.x + 110, w=value_at.w - 140)
        canvas.text(value, value_at.cx, value_at.cy, 60, theme.GOLD, "centre", value_at.w)
        canvas.paragraph(label, Rect(cell.x + 8, cell.y + 108, cell.w - 16, 96), 40, theme.PAPER, 2)


def _rivals(canvas: Canvas, card: Card, words: Words, rect: Rect) -> None:
    canvas.box(rect, theme.PINE, 24)
    left, right = rect.x + _PAD, rect.right - _PAD
    canvas.text(words("card-rivals"), left, rect.y + 44, 42, theme.PAPER)
    canvas.text(words("card-record"), right, rect.y + 44, 40, theme.SAGE, "right")
    for index, rival in enumerate(card.rivals):
        y = rect.y + 116 + index * _RIVAL_HEIGHT
        name = drawable(rival.name) or words(
            "card-nameless" if rival.name else "card-former-player"
        )
        canvas.text(name, left, y, 52, theme.PAPER, room=330)
        canvas.text(f"{rival.ahead}–{rival.behind}", right, y, 52, theme.GOLD, "right", 190)
        bar = Rect(left + 346, y - 14, 260, 28)
        canvas.box(bar, theme.MOSS, 10)
        if width := bar.w * rival.ahead // rival.games:
            canvas.box(bar._replace(w=width), theme.GOLD, 10, on=theme.PINE)
