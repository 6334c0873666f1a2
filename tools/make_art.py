"""Convert the art to the PNGs in renderers/assets, and choose the pictures' palette.

Usage: python -m tools.make_art ICONS_JSON, with resvg-py installed. docs/credits.md has the steps.
"""

import argparse
import io
import json
from collections import Counter
from pathlib import Path

import resvg_py
from PIL import Image, ImageColor

from renderers.drawing import theme
from tools import scenery

ASSETS = Path(__file__).parent.parent / "renderers" / "assets"
SPRITE_SIZE = 192
TWEMOJI = {
    "honey": "honey-pot",
    "nuts": "chestnut",
    "wood": "wood",
    "cloth": "yarn",
    "gem": "gem-stone",
    "storm": "cloud-with-lightning-and-rain",
    "coin": "coin",
    "camel": "two-hump-camel",
    "donkey": "donkey",
    "elephant": "elephant",
    "alpaca": "llama",
    "mule": "horse",
    "reindeer": "deer",
    "contract": "scroll",
    "done": "check-mark-button",
    "crown": "crown",
    "computer": "robot",
    "discards": "wastebasket",
    "privilege": "sports-medal",
    "goods": "basket",
}


def rendered(svg: str, size: int | None = None) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=size, height=size)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def sprites(icons_json: Path) -> dict[str, Image.Image]:
    icons = json.loads(icons_json.read_text("utf-8"))["icons"]
    frame = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36">{}</svg>'
    sources = {name: frame.format(icons[icon]["body"]) for name, icon in TWEMOJI.items()}
    for path in sorted(scenery.ART.glob("*.svg")):
        if not path.stem.startswith("place-"):
            sources[path.stem] = path.read_text("utf-8")
    return {name: rendered(svg, SPRITE_SIZE) for name, svg in sources.items()} | {
        "landscape": rendered(scenery.landscape()),
        "clearing": rendered(scenery.clearing()),
    }


def palette(art: dict[str, Image.Image]) -> Image.Image:
    """Choose the theme's colours, then the art's flat ones, then blends for the edges between."""
    chosen = [ImageColor.getrgb(colour) for colour in theme.COLOURS]
    areas = Counter()
    for image in art.values():
        for count, (*colour, alpha) in image.getcolors(image.width * image.height):
            areas[tuple(colour)] += count if alpha == 255 else 0
    for colour, area in areas.most_common():
        if area > 300 and min(_distance(colour, other) for other in chosen) > 60:
            chosen.append(colour)
    inks = [ImageColor.getrgb(c) for c in (theme.INK, theme.PAPER, theme.PINE, theme.NIGHT)]
    blends = [
        tuple((a * share + b * (6 - share)) // 6 for a, b in zip(ink, colour, strict=True))
        for ink in inks
        for colour in chosen
        for share in range(1, 6)
    ]
    blends += [colour for colour, area in areas.items() if area > 4]
    error = {blend: min(_distance(blend, colour) for colour in chosen) for blend in blends}
    while len(chosen) < 256:
        worst = max(error, key=error.get)
        chosen.append(worst)
        error = {blend: min(old, _distance(blend, worst)) for blend, old in error.items()}
    strip = Image.new("RGB", (256, 1))
    strip.putdata(chosen)
    return strip


def _distance(a: tuple[int, ...], b: tuple[int, ...]) -> int:
    return sum((x - y) ** 2 for x, y in zip(a, b, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("icons_json", type=Path, help="icons.json of @iconify-json/twemoji")
    art = sprites(parser.parse_args().icons_json)
    for name, image in art.items():
        image.save(ASSETS / "sprites" / f"{name}.png", optimize=True)
    palette(art).save(ASSETS / "palette.png")


if __name__ == "__main__":
    main()
