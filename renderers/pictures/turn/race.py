"""Who is where and with what score, and what the Inn has left."""

from collections import defaultdict
from functools import cache
from typing import Final

from engine.model.pieces import AMBER, BAY, HOME, INN, PLACE_AT
from engine.rules.view import View
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.drawing.sprites import Pawn
from renderers.pictures import widgets
from renderers.pictures.board_road import heading, lane_of
from renderers.scene import Player, Scene
from renderers.text import names
from renderers.text.turn_text import name_on_panel
from renderers.text.words import Words

_ROAD_HEIGHT: Final = 114
_LANE_Y: Final = (30, 84)
_INN_WIDTH: Final = 140
_FIRST_X: Final = 208
_STEP: Final = 88
_PAWN: Final = 56
_SCORE_HEIGHT: Final = 54
_GAP: Final = 6


def height(view: View) -> int:
    return _ROAD_HEIGHT + _rows(view) * (_GAP + _SCORE_HEIGHT)


def _rows(view: View) -> int:
    return 1 if len(view.seats) <= 3 else 2


def draw_race(canvas: Canvas, scene: Scene, words: Words, rect: Rect) -> None:
    view = scene.view
    canvas.paste(_empty_road(rect.w), rect.x, rect.y)
    _inn(canvas, scene, words, rect)
    _pawns(canvas, scene, rect)
    scores = rect._replace(y=rect.y + _ROAD_HEIGHT + _GAP, h=rect.h - _ROAD_HEIGHT - _GAP)
    cells = scores.grid(-(-len(view.seats) // _rows(view)), _rows(view), _GAP)
    for index in range(len(view.seats)):
        _score(canvas, scene, words, index, cells[index])


def _spot(steps: int) -> tuple[int, int]:
    return _FIRST_X + PLACE_AT[steps] * _STEP, _LANE_Y[lane_of(steps)]


@cache
def _empty_road(width: int) -> Canvas:
    """Draw the road: out along the top and home along the bottom, as on the board."""
    canvas = Canvas(width, _ROAD_HEIGHT)
    canvas.box(Rect(0, 0, width, _ROAD_HEIGHT), theme.PINE)
    (out, home), far = _LANE_Y, _spot(BAY)[0]
    canvas.line([(_INN_WIDTH, out), (far, out), (far, home), (_INN_WIDTH, home)], 7, theme.ROAD)
    canvas.box(Rect(0, 0, _INN_WIDTH + 4, _ROAD_HEIGHT), theme.ROYAL)
    for steps in range(HOME + 1):
        canvas.disc(*_spot(steps), 11, theme.ROAD)
    for steps in (1, 3, 5, 8, 10, 12):
        (x, y), way = _spot(steps), heading(steps)
        tip = x + way * (_STEP // 2 + 6)
        canvas.line([(tip - way * 12, y - 12), (tip, y), (tip - way * 12, y + 12)], 6, theme.ROAD)
    return canvas


def _inn(canvas: Canvas, scene: Scene, words: Words, rect: Rect) -> None:
    x, room = rect.x + _INN_WIDTH // 2 + 2, _INN_WIDTH - 10
    left = words("picture-inn-left", n=sum(map(bool, scene.view.markets[INN])))
    name = widgets.drawn_place(scene, words, INN)
    canvas.text(name, x, rect.y + 34, 40, theme.PAPER, "centre", room)
    canvas.text(left, x, rect.y + 82, 40, theme.GOLD, "centre", room)


def _pawns(canvas: Canvas, scene: Scene, rect: Rect) -> None:
    view, at_step = scene.view, defaultdict(list)
    for index, seat in enumerate(view.seats):
        at_step[seat.steps].append(index)
    for steps, seats in at_step.items():
        x, y = _spot(steps)
        # A crowd overlaps, and spreads further where it has no neighbour to be taken for.
        spread = _STEP // 2 if {steps - 1, steps + 1} & at_step.keys() else _STEP + 24
        if PLACE_AT[steps] == INN:
            spread = min(spread, _STEP * 3 // 4)
        pitch = min(_PAWN - 8, spread // max(1, len(seats) - 1))
        half = pitch * (len(seats) - 1) // 2
        x = min(max(x, _INN_WIDTH + _PAWN // 2 + half), rect.w - _PAWN * 3 // 4 - half)
        way = heading(steps)
        # From the front to the back, so that each point lies on a rim and the viewer's is on top.
        for place, index in enumerate(sorted(seats, key=lambda each: each == view.seat)):
            pawn = Pawn(scene.players[index].merchant, _PAWN, way, pointed=not place)
            offset = (half - place * pitch) * (way or 1)
            canvas.figure(pawn, rect.x + x + offset, rect.y + y, on=theme.PINE)


def _blank_score(canvas: Canvas, rect: Rect, player: Player, own: bool) -> None:
    """Draw what no turn changes. With the player's name left out, all games share the stamp."""
    canvas.box(rect, theme.PAPER if own else theme.PINE, 6)
    widgets.medallion(canvas, player, 50, rect.x + 29, rect.cy)


def _score(canvas: Canvas, scene: Scene, words: Words, index: int, rect: Rect) -> None:
    player, own = scene.players[index], index == scene.view.seat
    amber, ink = scene.view.seats[index].score.amber, theme.INK if own else theme.PAPER
    canvas.part(_blank_score, rect, Player(player.merchant, computer=player.computer), own)
    x = rect.right - 10 - widgets.counter_width(amber, 42)
    widgets.counter(canvas, AMBER, amber, x, rect.cy, 42, ink)
    name = name_on_panel(words, widgets.drawn_name(words, player), own=own and not scene.shared)
    name = name or names.merchant_name(words, player.merchant)
    canvas.text(name, rect.x + 60, rect.cy, 40, ink, room=x - rect.x - 64)
