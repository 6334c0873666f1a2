"""What lessons, puzzles and second tries share. Their ids hold the turn, so it is not stored."""

from typing import Final, NamedTuple

from bot.ui.routes.route import Part, Route

KEYS: Final = Part("[a-z0-9_.,-]*")


class ExerciseRoutes(NamedTuple):
    show: Route
    """Takes the exercise's name and the keys so far."""
    do: Route
    """Takes those, one more key, and a menu's page."""
    board: Route | None = None
    """Takes the name and the keys, and a page if the board is to be in words."""
