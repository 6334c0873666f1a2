"""The documents stored as JSON. A new field needs a default, so that old rows still open."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, ConfigDict, Field


class Document(BaseModel):
    # A validation error would otherwise quote a private draft into the log.
    model_config = ConfigDict(hide_input_in_errors=True)


class QuietHours(Document):
    zone: str
    start: int
    """Minutes after local midnight."""
    end: int


class Person(Document):
    """One person's settings, and what the bot must remember to treat them well."""

    language: str | None = None
    locale: str | None = None
    """Their Discord client's, as last seen: DMs have no interaction to ask."""
    zone: str | None = None
    quiet: tuple[int, int] | None = None
    reminder_hours: int = 24
    tips: bool = True
    auto_end: bool = True
    turn_dm: bool = False
    away_until: int = 0
    away_computer: bool = False

    tips_seen: list[str] = []
    has_finished_a_game: bool = False
    offered_zone: bool = False
    reminded_at: int = 0
    dm_channel_id: int | None = None
    dms_closed_at: int | None = None
    told_dms_closed: bool = False

    @property
    def quiet_hours(self) -> QuietHours | None:
        if self.quiet is None:
            return None
        return QuietHours(zone=self.zone or "UTC", start=self.quiet[0], end=self.quiet[1])


class Options(Document):
    language: str = "en"
    privileges: bool = False
    decrees: bool = False
    hints: bool = False
    pace: int | None = None
    """Seconds for a turn; 0 for no clock; ``None`` until the deal settles the default."""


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

    @property
    def open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def revision(self) -> str:
        return f"{self.turns + 1}.{self.turn.counter}"

    @property
    def members(self) -> set[int]:
        named = [self.host_id]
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


class LobbyPost(Document):
    """Bring the lobby's message up to date."""

    kind: Literal["lobby"] = "lobby"


class TurnPost(Document):
    """Turns `first` to `last`, the board, and the call to the next player. The deal is turn 0."""

    kind: Literal["turn"] = "turn"
    first: int
    last: int
    timed_out: list[int] = []


class NoticePost(Document):
    """One line of news. It names a seat and not a person, so erasing a person leaves no trace."""

    kind: Literal["notice"] = "notice"
    topic: str
    seat: int | None = None
    when: int | None = None


class DirectPost(Document):
    """A DM about the game as it stood after `turn` turns."""

    kind: Literal["hand", "your_turn", "reminder", "nudge", "blocked"]
    turn: int


Post: TypeAlias = Annotated[
    LobbyPost | TurnPost | NoticePost | DirectPost, Field(discriminator="kind")
]


class Lane(NamedTuple):
    """Where posts go, in order: a channel, or a person's DMs."""

    address: int
    direct: bool


class Result(NamedTuple):
    game_id: str
    user_id: int
    guild_id: int
    decided_at: int
    with_computers: bool
    rank: int
    outcome: Literal["won", "lost", "undecided"]
    amber: int | None
