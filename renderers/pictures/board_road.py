"""The road's pawns and their trails."""

from collections import defaultdict

from engine.model.pieces import BAY, HOME, PLACE_AT
from renderers.drawing import theme
from renderers.drawing.canvas import Canvas
from renderers.drawing.sprites import Pawn
from renderers.drawing.theme import LANE_Y, PLACE_X
from renderers.pictures.changes import Changes
from renderers.scene import Scene

_SIZE_AND_PITCH = {1: (100, 0), 2: (88, 90), 3: (72, 62), 4: (64, 44), 5: (58, 34), 6: (54, 29)}
_ZIGZAG = {3: 10, 4: 17, 5: 20, 6: 22}
_DOTS_A_STEP = 8


def heading(steps: int) -> int:
    """Return the way that a pawn faces after so many steps: 1 out, -1 back, and 0 at home."""
    return 1 if steps < BAY else 0 if steps == HOME else -1


def draw_pawns(canvas: Canvas, scene: Scene, changes: Changes) -> None:
    view = scene.view
    for seat, changed in changes.seats.items():
        _trail(canvas, scene, seat, changed.steps)
    at_place = defaultdict(list)
    for seat, each in enumerate(view.seats):
        at_place[each.place].append(seat)
    for place, seats in at_place.items():
        lanes = [[s for s in seats if lane_of(view.seats[s].steps) == lane] for lane in (0, 1)]
        for y, group in zip(LANE_Y, lanes, strict=True):
            if group:
                _group(canvas, scene, group, PLACE_X[place], y, tight=all(lanes))


def lane_of(steps: int) -> int:
    return int(steps >= BAY)


def _group(canvas: Canvas, scene: Scene, seats: list[int], x: int, y: int, tight: bool) -> None:
    size, pitch = _SIZE_AND_PITCH[len(seats)]
    if tight:
        size = min(size, LANE_Y[1] - LANE_Y[0])
    ways = sorted((heading(scene.view.seats[seat].steps), seat) for seat in seats)
    left = x - pitch * (len(seats) - 1) // 2
    pawns = []
    for i, (way, seat) in enumerate(ways):
        spot = left + i * pitch, y + (1 if i % 2 else -1) * _ZIGZAG.get(len(seats), 0)
        pawns.append((Pawn(scene.players[seat].merchant, size, way), spot))
        if seat == scene.view.to_move:
            canvas.disc(*spot, size // 2 + 8, theme.WHITE)
    for pawn, spot in pawns:
        canvas.figure(pawn, *spot, on=theme.ROAD)
    if len(pawns) > 1:  # Again without their points, so that none hides a neighbour's animal.
        for pawn, spot in pawns:
            canvas.figure(pawn._replace(pointed=False), *spot, on=theme.ROAD)


def _trail(canvas: Canvas, scene: Scene, seat: int, travelled: int) -> None:
    colour = theme.MERCHANT_COLOURS[scene.players[seat].merchant]
    now = scene.view.seats[seat].steps
    for steps in range(max(0, now - travelled), now):
        (x0, y0), (x1, y1) = (
            (PLACE_X[PLACE_AT[s]], LANE_Y[lane_of(s)]) for s in (steps, steps + 1)
        )
        for dot in range(_DOTS_A_STEP):
            if dot == _DOTS_A_STEP // 2 and y0 == y1:
                continue  # The road's own arrow is there.
            x, y = x0 + (x1 - x0) * dot // _DOTS_A_STEP, y0 + (y1 - y0) * dot // _DOTS_A_STEP
            radius = 15 if (steps, dot) == (now - travelled, 0) else 9
            canvas.disc(x, y, radius, theme.INK)
            canvas.disc(x, y, radius - 2, colour)
