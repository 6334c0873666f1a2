"""The pictures' colours, and the measures that the painted landscape shares with the board."""

from typing import Final

NIGHT: Final = "#14291f"
SHADE: Final = "#1c382c"
PINE: Final = "#25463a"
MOSS: Final = "#4d7561"
SAGE: Final = "#b5cdb4"
INK: Final = "#2b1d12"
FADED_INK: Final = "#75593a"
PAPER: Final = "#fbf1d8"
PARCHMENT: Final = "#ead6a6"
WHITE: Final = "#ffffff"
GOLD: Final = "#ffcc4d"
ORANGE: Final = "#f4900c"
TIMBER: Final = "#7a4a26"
BARK: Final = "#3d2817"
RED: Final = "#b93a2e"
GREEN: Final = "#2f7d3b"
ROYAL: Final = "#5b3a8c"
ROAD: Final = "#e3c489"
MEADOW: Final = "#7db056"

TILE_COLOURS: Final = {
    "honey": "#ffeda6",
    "nuts": "#f9d2c2",
    "wood": "#cfe9b4",
    "cloth": "#cfe2fb",
    "gem": "#e9d3fb",
    "amber": "#6b2a10",
    "storm": "#394354",
}
# After Okabe and Ito's set, which stays distinct with any kind of colour blindness.
MERCHANT_COLOURS: Final = {
    "camel": "#2f74dc",
    "donkey": "#e2591b",
    "elephant": "#f0e442",
    "alpaca": "#dc7fb5",
    "mule": "#6fcdf5",
    "reindeer": "#00a878",
}
COLOURS: Final = (
    *(NIGHT, SHADE, PINE, MOSS, SAGE, INK, FADED_INK, PAPER, PARCHMENT, WHITE, GOLD, ORANGE),
    *(TIMBER, BARK, RED, GREEN, ROYAL, ROAD, MEADOW),
    *TILE_COLOURS.values(),
    *MERCHANT_COLOURS.values(),
)

WIDTH: Final = 1650
"""The board's width: five times a phone's preview, so nothing vital is under 30 high."""
MARGIN: Final = 14
PHONE_WIDTH: Final = 900
"""Of pictures that must be read without being opened: three times a phone's preview."""
PLACE_X: Final = (114, *range(379, WIDTH, 194))
LANE_Y: Final = (252, 340)
"""The heights of the road out and the road home."""
LANDSCAPE_HEIGHT: Final = 410
CLEARING_HEIGHT: Final = 500
