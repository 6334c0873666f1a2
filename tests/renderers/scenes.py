"""Scenes for the renderers' tests."""

from functools import cache

from engine.model.pieces import MERCHANTS
from engine.rules.deal import start
from engine.rules.events import play_turn_with_events
from engine.rules.view import view_of
from renderers.scene import Player, Scene
from tests import kit

AWKWARD_NAMES = (
    "Żaneta Gżegżółka-Źdźbłowska Łódź",
    "Żaneta Gżegżółka-Źdźbłowska Łódź",
    "🦊🔥" * 16,
    "山田太郎" * 8,
    "محمد عبد الرحمن שלום עולם مرحبا!",
    "W" * 32,
)


def scene_of(position, seat=None, names=(), recent=(), places=None):
    names = names or ("Ann", "Bob", "Celina", "Darek", "Ewa", "Franek")
    players = tuple(Player(MERCHANTS[i], names[i]) for i in range(len(position.seats)))
    return Scene(view_of(position, seat), players, tuple(recent), places or {})


@cache
def random_game(players, variants=False):
    """(position after, turn) for each turn of a random game."""
    deal = kit.dealt(players, privileges=variants, decrees=variants)
    position, history = start(deal), []
    for actions, _ in kit.random_turns(deal, players):
        position, turn = play_turn_with_events(position, actions)
        history.append((position, turn))
    return history
