"""What a table can owe to its channel and its players."""

from typing import Literal

from bot.storage.models.subjects import Post


class LobbyPost(Post):
    """Bring the lobby's message up to date."""

    kind: Literal["lobby"] = "lobby"


class TurnPost(Post):
    """Turns `first` to `last`, the board, and the call to the next player. The deal is turn 0."""

    kind: Literal["turn"] = "turn"
    first: int
    last: int
    timed_out: list[int] = []
    claimed: bool = False
    """It tells of a win that was claimed after the last of those turns."""

    @property
    def repeats(self) -> bool:
        """Whether it only calls the mover again, as after a pause."""
        return self.first > self.last and not self.claimed


class CallPost(Post):
    """The call alone, for a player whom the turn's message did not ping."""

    kind: Literal["call"] = "call"


class NoticePost(Post):
    """One line of news. It names a seat and not a person, so erasing a person leaves no trace."""

    kind: Literal["notice"] = "notice"
    topic: str
    seat: int | None = None
    when: int | None = None


class DirectPost(Post):
    """A DM about the game as it stood after `turn` turns."""

    kind: Literal["hand", "your_turn", "reminder", "nudge", "blocked", "plan_stopped"]
    turn: int


class HandChangedPost(Post):
    """Bring the DM that shows a hand up to date."""

    kind: Literal["hand_changed"] = "hand_changed"


class RefreshPost(Post):
    """Bring the table's prompts up to date."""

    kind: Literal["refresh"] = "refresh"
