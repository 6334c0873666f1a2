"""The rules of Trakty i Kontrakty. The names here are the public API; submodules are internal."""

from engine.actions import Action
from engine.components import Components, ComponentsError, default_components, read_components
from engine.computer import LEVELS, choose_turn
from engine.deal import Deal, make_deal, new_seed, start
from engine.errors import IllegalAction
from engine.fairness import check_shuffle
from engine.legal import legal_actions
from engine.notation import NotationError, parse_action
from engine.record import Record, RecordError, read_record, replay, write_record
from engine.rules import apply, play_turn
from engine.state import Position
from engine.view import View, view_of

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
    "start",
    "view_of",
    "write_record",
]
