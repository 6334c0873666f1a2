"""A table: its seats, and the turn that is open."""

from typing import Literal, TypeAlias

from pydantic import Field

from bot.storage.models.document import Document
from bot.storage.models.lobbies import Options, Setup
from bot.storage.models.people import QuietHours

Absence: TypeAlias = Literal["resigned", "gone", "timed_out", "replaced", "away"]


class Former(Document):
    """Someone whose seat another person has taken over."""

    user_id: int
    left_at: int


class TableSeat(Document):
    merchant: str
    user_id: int | None = None
    name: str = ""
    computer: str | None = None
    """The level, for a seat that was a computer merchant's from the lobby on."""
    confirmed: bool = True
    absence: Absence | None = None
    """Why a computer merchant plays for the seat's person."""
    left_at: int = 0
    missed: int = 0
    away_until: int = 0
    offered_to: int | None = None
    former: list[Former] = []

    @property
    def played_by_person(self) -> bool:
        return self.computer is None and self.absence is None

    @property
    def kept(self) -> bool:
        """Its holder still takes part, if only from a holiday."""
        return self.absence in (None, "away")

    @property
    def walked_out(self) -> bool:
        """Its holder has left the game or the server, and is shown nothing more."""
        return self.absence in ("resigned", "gone")

    @property
    def deserted(self) -> bool:
        """Nobody expects its holder back. One who ran out of time is still expected."""
        return self.walked_out or self.absence == "replaced"


class Stopwatch(Document):
    """How long the turn has taken up to `since`, and what is to be left out from then on."""

    since: int = 0
    spent: int = 0
    running: bool = False
    quiet: QuietHours | None = None
    away_until: int = 0


class OpenTurn(Document):
    """All that starts afresh with each turn."""

    counter: int = 0
    """Changes made in this turn, or to a lobby's computers. It never goes back."""
    draft: list[str] = []
    drafted_at: int = 0
    nudged: bool = False
    stopwatch: Stopwatch = Field(default_factory=Stopwatch)
    warned: bool = False
    overtime: bool = False
    reminders: int = 0
    reminded_at: int = 0
    """The last reminder, or when the wait began."""


Status: TypeAlias = Literal["lobby", "playing", "finished", "cancelled"]


class Table(Document):
    id: str
    guild_id: int
    channel_id: int
    title: str
    host_id: int | None
    options: Options
    active_at: int
    """When a person last did something that the whole table saw."""
    status: Status = "lobby"
    seats: list[TableSeat] = []
    turns: int = 0
    announced: int = 0
    timed_out_turns: list[int] = []
    """Those not yet announced."""
    turn: OpenTurn = Field(default_factory=OpenTurn)
    paused_at: int | None = None
    blocked: bool = False
    """The bot cannot post in the channel."""
    parked: bool = False
    ended_at: int | None = None
    lobby_message_id: int | None = None
    rematch_of: str | None = None
    name: str = ""
    """Tells it from a person's other tables. Typed by a person, or made up at the start."""
    league_id: str | None = None
    setup: Setup = Field(default_factory=Setup)

    @property
    def open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def revision(self) -> str:
        return f"{self.turns + 1}.{self.turn.counter}"

    @property
    def members(self) -> set[int]:
        named = [self.host_id, *self.setup.people]
        for seat in self.seats:
            named += [seat.user_id, seat.offered_to, *(each.user_id for each in seat.former)]
        return {user_id for user_id in named if user_id is not None}

    def seat_of(self, user_id: int) -> int | None:
        return next((i for i, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def seat_ever_held(self, user_id: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.user_id == user_id or any(each.user_id == user_id for each in seat.former):
                return index
        return None
