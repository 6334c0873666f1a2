"""What a game counts for."""

from typing import Literal, NamedTuple


class Result(NamedTuple):
    game_id: str
    user_id: int
    guild_id: int
    decided_at: int
    with_computers: bool
    rank: int
    outcome: Literal["won", "lost", "undecided"]
    amber: int | None
