"""Time, chance and Discord's member list: what tables need from outside, and tests replace."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeAlias

from engine.model.state import Position
from engine.rules.deal import Deal, new_seed, start

IsMember: TypeAlias = Callable[[int, int], Awaitable[bool]]
"""Whether a server, by id, still has a person. True when in doubt."""


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    heartbeat: float = 30
    """Seconds between notes that the bot is up. A kill gives players at most this much extra."""

    def now(self) -> float:
        return time.time()

    def call_later(self, delay: float, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(delay, callback)


class Randomness:
    """The source of ids and seeds. Each draw is separate, so none reveals the deal's seed."""

    def game_id(self) -> str:
        # Not a counter: after a restore, an old button must not reach a different game.
        return "".join(secrets.choice("23456789abcdefghjkmnpqrstuvwxyz") for _ in range(8))

    def seed(self) -> str:
        return new_seed()

    def opening(self, game_id: str, deal: Deal) -> Position:
        """Where that game's first turn starts from."""
        return start(deal)

    def first_player(self, players: int) -> int:
        return secrets.randbelow(players)

    def search_seed(self) -> int:
        return secrets.randbits(32)


class HostFirst(Randomness):
    def first_player(self, players: int) -> int:
        return 0
