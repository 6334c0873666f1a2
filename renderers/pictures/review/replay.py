"""The whole game as an animated GIF, drawn large enough to follow on a phone."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import Final

from PIL import Image

from engine.model.pieces import AMBER, BAY, INN, MARKET_SLOTS
from engine.rules.view import View
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.palette import index_of, indexed
from renderers.drawing.sprites import Pawn, Trophy, load
from renderers.pictures import widgets
from renderers.pictures.board_road import heading, lane_of
from renderers.scene import Player
from renderers.text.review import round_name
from renderers.text.words import Words

MOST_FRAMES: Final = 120

_WIDTH: Final = 660
_SKYLINE: Final = Rect(0, 54, _WIDTH, 72)
_SKYLINE_IN_LANDSCAPE: Final = (0, 36, theme.WIDTH, 216)
_PLACE_X: Final = tuple(x * _WIDTH // theme.WIDTH for x in theme.PLACE_X)
_ROAD: Final = Rect(0, _SKYLINE.bottom, _WIDTH, 136)
_LANE_Y: Final = (_ROAD.y + 36, _ROAD.bottom - 36)
_STALLS: Final = Rect(0, _ROAD.bottom + 6, _WIDTH, 50 * MARKET_SLOTS)
_SEAT: Final = 58
_TEXT: Final = 34
_FRAME_MS: Final = 450
_END_MS: Final = 4000


def frames_of(turns: int) -> list[int]:
    """Return the number of turns played at each frame. A long game skips some, evenly."""
    count = min(turns, MOST_FRAMES - 1)
    return [turns * frame // max(1, count) for frame in range(count + 1)]


def draw_replay(views: Sequence[View], players: Sequence[Player], words: Words) -> bytes:
    """Draw a frame for each view. A frame stores only what differs from the one before."""
    most_amber = max(1, *(seat.score.amber for view in views for seat in view.seats))
    first, *rest = (
        _frame(view, before, players, words, most_amber)
        for before, view in zip([views[0], *views], views, strict=False)
    )
    file = BytesIO()
    durations = [_FRAME_MS] * len(rest) + [_END_MS]
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def _frame(
    view: View, before: View, players: Sequence[Player], words: Words, most_amber: int
) -> Image.Image:
    canvas = Canvas(_WIDTH, _STALLS.bottom + 8 + _SEAT * len(players))
    canvas.paste(_empty_road())
    mover = None if view is before else before.turn.seat
    stage = words("picture-over") if view.over else round_name(words, before.turn.round)
    canvas.text(stage, 14, _SKYLINE.y // 2, 38, theme.PAPER)
    _markets(canvas, view, before)
    _pawns(canvas, view, players)
    for seat, player in enumerate(players):
        row = Rect(6, _STALLS.bottom + 6 + _SEAT * seat, _WIDTH - 12, _SEAT - 4)
        highlighted = seat in view.winners if view.over else seat == mover
        canvas.framed(row, theme.PINE, theme.GOLD if highlighted else theme.PINE, 3, 12)
        _seat(canvas, view, seat, widgets.drawn_name(words, player), row, most_amber)
        widgets.medallion(canvas, player, 46, row.x + 30, row.cy)
    image = canvas.image()
    image.paste(_skyline(), _SKYLINE[:2])
    return image


@cache
def _skyline() -> Image.Image:
    art = load("landscape").resize(_SKYLINE[2:], Image.Resampling.LANCZOS, _SKYLINE_IN_LANDSCAPE)
    indices = indexed(art, index_of(theme.NIGHT))
    return Image.frombytes("P", indices.size, indices.tobytes())


@cache
def _empty_road() -> Canvas:
    canvas = Canvas(_WIDTH, _ROAD.bottom)
    canvas.box(_ROAD, theme.MEADOW, 1)
    canvas.box(_ROAD.inset(4), theme.ROAD, 60)
    canvas.box(Rect(_PLACE_X[INN], _ROAD.cy - 3, _PLACE_X[BAY] - _PLACE_X[INN], 6), theme.MEADOW)
    for x in _PLACE_X:
        for y in _LANE_Y:
            canvas.disc(x, y, 7, theme.TIMBER)
    return canvas


def _markets(canvas: Canvas, view: View, before: View) -> None:
    for place, row in enumerate(view.markets):
        stall = _STALLS._replace(x=_PLACE_X[place] - 38, w=76)
        frame = theme.BARK if row == before.markets[place] else theme.GOLD
        canvas.framed(stall, theme.BARK, frame, 4, 10)
        if place == INN:
            for index, _ in enumerate(filter(None, row)):
                canvas.icon(AMBER, 36, stall.x + 22 + index % 2 * 32, stall.y + 26 + 25 * index)
            continue
        for tile, slot in zip(row, stall.inset(4).grid(1, MARKET_SLOTS, 3), strict=True):
            if tile:
                widgets.tile(canvas, tile, slot)


def _pawns(canvas: Canvas, view: View, players: Sequence[Player]) -> None:
    together = defaultdict(list)
    for seat, player in zip(view.seats, players, strict=True):
        together[seat.steps, seat.place].append(player.merchant)
    for (steps, place), merchants in together.items():
        pitch = min(34, 90 // len(merchants))
        span = pitch * (len(merchants) - 1)
        left = min(max(_PLACE_X[place] - span // 2, 34), _WIDTH - 34 - span)
        for index, merchant in enumerate(merchants):
            pawn = Pawn(merchant, 60, heading(steps), pointed=len(merchants) == 1)
            canvas.figure(pawn, left + index * pitch, _LANE_Y[lane_of(steps)], on=theme.ROAD)


def _seat(canvas: Canvas, view: View, index: int, name: str, row: Rect, most_amber: int) -> None:
    seat = view.seats[index]
    # The name and the bar give way to a custom set's long numbers.
    coins_x = row.x + 330 - max(90, widgets.counter_width(seat.coins, _TEXT - 2))
    amber_x = row.right - 10 - max(94, widgets.counter_width(most_amber, 38))
    canvas.text(name, row.x + 62, row.cy, _TEXT, theme.PAPER, room=coins_x - row.x - 70)
    widgets.counter(canvas, "coin", seat.coins, coins_x, row.cy, _TEXT - 2, theme.PAPER)
    bar = Rect(
        row.x + 336, row.cy - 12, (amber_x - row.x - 344) * seat.score.amber // most_amber, 24
    )
    if bar.w:
        canvas.box(bar, theme.ORANGE, 6)
    if index in view.winners:
        canvas.figure(Trophy(40), bar.x + 26, row.cy)
    widgets.counter(canvas, AMBER, seat.score.amber, amber_x, row.cy, 38, theme.GOLD)
