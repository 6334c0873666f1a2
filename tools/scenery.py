"""The two painted backdrops, as SVG: the road with its places, and the winners' clearing."""

import random
from itertools import pairwise
from pathlib import Path

from renderers.drawing import theme
from renderers.drawing.theme import LANE_Y, PLACE_X, WIDTH

ART = Path(__file__).parent / "art"
WATER = "#55acee"
RUT = "#b8925a"
HORIZON = 196
FORD = PLACE_X[5]


def landscape() -> str:
    rng = random.Random(1)
    height = theme.LANDSCAPE_HEIGHT
    between = [(a + b) // 2 for a, b in pairwise(PLACE_X[:-1])]
    parts = [
        _sky(height, sun=(1500, 128)),
        f'<path d="M1380 140H{WIDTH}V260H1380z" fill="{WATER}"/>',
        '<path d="M1590 154h40M1452 166h30M1612 184h26" stroke="#cfe2fb" stroke-width="4"/>',
        _forest(rng, HORIZON, 1410, scale=1),
        f'<path d="M0 {HORIZON - 8}H1410q40 2 60 16H{WIDTH}V{height}H0z" fill="{theme.MEADOW}"/>',
        *(_pine(x + rng.randint(-4, 4), 206, rng.randint(74, 96), "#25563f") for x in between),
        _road(),
        *(_place(place, x) for place, x in enumerate(PLACE_X)),
        _undergrowth(rng, height),
    ]
    return _svg(height, parts)


def clearing() -> str:
    rng = random.Random(2)
    height = theme.CLEARING_HEIGHT
    edges = ((40, 370), (150, 290), (245, 200), (1410, 210), (1505, 300), (1615, 380))
    parts = [
        _sky(height, sun=(WIDTH // 2, 230)),
        _forest(rng, height - 80, WIDTH, scale=1.7),
        f'<path d="M0 {height - 90}H{WIDTH}V{height}H0z" fill="{theme.MEADOW}"/>',
        *(_pine(x, height - 40, tall, "#25563f") for x, tall in edges),
        _undergrowth(rng, height),
    ]
    return _svg(height, parts)


def _svg(height: int, parts: list[str]) -> str:
    size = f'width="{WIDTH}" height="{height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(parts)}</svg>'


def _sky(height: int, sun: tuple[int, int]) -> str:
    rings = ((520, "#fbe3ac"), (300, "#fdecc0"), (130, "#fff6dc"))
    glow = "".join(f'<circle cx="{sun[0]}" cy="{sun[1]}" r="{r}" fill="{c}"/>' for r, c in rings)
    return f'<rect width="{WIDTH}" height="{height}" fill="#f8d99b"/>{glow}'


def _pine(x: float, foot: float, tall: float, colour: str) -> str:
    tiers = "".join(
        f"M{x} {foot - tall * top}l{tall * wide} {tall * 0.42}h{-2 * tall * wide}z"
        for top, wide in ((1, 0.17), (0.76, 0.23), (0.52, 0.29))
    )
    trunk = f"M{x - tall * 0.04} {foot}v{-tall * 0.12}h{tall * 0.08}v{tall * 0.12}z"
    return f'<path d="{trunk}" fill="{theme.BARK}"/><path d="{tiers}" fill="{colour}"/>'


def _forest(rng: random.Random, foot: int, right: int, scale: float) -> str:
    """Draw rows of pines, paler with distance, so that the places stand out in front of them."""
    parts = []
    for colour, rise, tall in (("#cfd6a0", 56, 84), ("#a8c493", 28, 76), ("#7ba883", 0, 66)):
        base = foot - rise * scale
        for x in range(0, right + 1, round(27 * scale)):
            height = tall * scale * rng.uniform(0.7, 1.15)
            parts.append(_pine(x + rng.randint(-8, 8), base + 10, height, colour))
        floor = f"M0 {base - 8}H{right}q24 10 30 {foot - base + 12}H0z"
        parts.append(f'<path d="{floor}" fill="{colour}"/>')
    return "".join(parts)


def _road() -> str:
    out, back = LANE_Y
    bend = (back - out) // 2
    loop = f'<rect x="52" y="{out}" width="{WIDTH - 104}" height="{back - out}" rx="{bend}"'
    river = f"M{FORD - 46} 200q-16 50 0 100t-8 110h104q20-60 4-110t-8-100z"
    parts = [
        f'{loop} fill="none" stroke="{RUT}" stroke-width="74"/>',
        f'{loop} fill="none" stroke="{theme.ROAD}" stroke-width="66"/>',
        f'<path d="{river}" fill="{WATER}"/>',
    ]
    for y, way in ((out, 1), (back, -1)):
        for i, dx in enumerate((-36, -2, 32)):
            for dy in (-14, 14):
                stone = f'cx="{FORD + dx + dy // 4}" cy="{y + dy + i % 2 * 4}" rx="14" ry="10"'
                parts.append(f'<ellipse {stone} fill="#ccd6dd"/>')
        for x in PLACE_X:
            if x != FORD:
                parts.append(f'<ellipse cx="{x}" cy="{y}" rx="26" ry="17" fill="#d3b074"/>')
        for a, b in pairwise(PLACE_X):
            parts.append(
                f'<path d="M{(a + b) / 2 - 8 * way} {y - 16}l{16 * way} 16 {-16 * way} 16" '
                f'fill="none" stroke="#a87d45" stroke-width="9" stroke-linecap="round" '
                'stroke-linejoin="round"/>'
            )
    return "".join(parts)


def _place(place: int, x: int) -> str:
    drawing = (ART / f"place-{place}.svg").read_text("utf-8")
    return drawing.replace("<svg ", f'<svg x="{x - 96}" y="70" width="192" height="144" ', 1)


def _undergrowth(rng: random.Random, height: int) -> str:
    return "".join(
        f'<circle cx="{x}" cy="{height + drop}" r="{rng.randint(24, 34)}" fill="{colour}"/>'
        for colour, drop in ((theme.GREEN, 2), (theme.NIGHT, 16))
        for x in range(0, WIDTH + 30, 30)
    )
