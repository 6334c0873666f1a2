"""What a game counts for."""

from typing import Final, Literal, NamedTuple, TypeAlias

from engine.model.pieces import MAX_PLAYERS

Outcome: TypeAlias = Literal["won", "lost", "undecided"]
Stake: TypeAlias = Literal["full", "loss", "forfeit", "none"]
"""What a rating can do: move either way; only fall; fall and pay nobody; or stay as it is."""

LEAVERS_RANK: Final = MAX_PLAYERS + 1
FEW_GAMES: Final = 5
"""A rating that rests on fewer than this is marked, and listed below the others."""


class Result(NamedTuple):
    game_id: str
    user_id: int
    guild_id: int
    decided_at: int
    with_computers: bool
    rank: int
    outcome: Outcome
    amber: int | None
    left_at: int = 0
    stake: Stake = "full"
    beaten: str = ""
    """The level of the best computer merchant that lost to this winner."""
    rating: int | None = None
    """After the game, once it has been rated."""
    rating_change: int = 0
    doubt_change: float = 0
    seat_advantage: float = 0
    """What the seat was worth, from `bot.ratings.seats`."""

    @property
    def place(self) -> tuple[int, int]:
        """A sort key, best first. Of two who left, the later is ahead."""
        return self.rank, -self.left_at

    @property
    def unrated(self) -> "Result":
        return self._replace(rating=None, rating_change=0, doubt_change=0)


class Tally(NamedTuple):
    with_computers: bool
    beaten: str
    games: int
    wins: int
    best: int | None


class RatingRow(NamedTuple):
    """A line of a server's leaderboard."""

    user_id: int
    rating: int
    games: int
    wins: int

    @property
    def provisional(self) -> bool:
        return self.games < FEW_GAMES

    @property
    def merit(self) -> tuple[bool, int]:
        """The leaderboard's order, in which a settled rating is above any provisional one."""
        return not self.provisional, self.rating


class Rivalry(NamedTuple):
    rival_id: int
    """Negative for an erased person."""
    games: int
    ahead: int
    behind: int
    last_game_id: str
