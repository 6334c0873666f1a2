"""The rules of Trakty i Kontrakty. The names here are the public API; submodules are internal."""

from engine.computer import LEVELS, choose_turn
from engine.formats.components import (
    Components,
    ComponentsError,
    default_components,
    read_components,
)
from engine.formats.fairness import check_shuffle
from engine.formats.notation import NotationError, parse_action
from engine.formats.record import Record, RecordError, read_record, replay, write_record
from engine.model.actions import Action
from engine.model.errors import IllegalAction
from engine.model.state import Position
from engine.review.game import review_game
from engine.rules.apply import apply, play_turn
from engine.rules.deal import Deal, make_deal, new_seed, start
from engine.rules.legal import legal_actions
from engine.rules.view import View, view_of

__all__ = [
    "LEVELS",
    "Action",
    "Components",
    "ComponentsError",
    "Deal",
    "IllegalAction",
    "NotationError",
    "Position",
    "Record",
    "RecordError",
    "View",
    "apply",
    "check_shuffle",
    "choose_turn",
    "default_components",
    "legal_actions",
    "make_deal",
    "new_seed",
    "parse_action",
    "play_turn",
    "read_components",
    "read_record",
    "replay",
    "review_game",
    "start",
    "view_of",
    "write_record",
]
