"""A table: its seats, and the turn that is open."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from pydantic import Field

from bot.clocks.turn_clock import TurnClock
from bot.storage.models.document import Document
from bot.storage.models.erased import Bonds
from bot.storage.models.lobbies import Options, Setup
from bot.storage.models.plans import Plan, StoppedPlan
from bot.storage.models.terms import Party, Terms

Absence: TypeAlias = Literal["resigned", "gone", "timed_out", "replaced", "away"]

NO_SERVER: Final = 0
"""The server of a solo game, which belongs to its player wherever they go."""


class Former(Document):
    """Someone whose seat another person has taken over."""

    user_id: int
    left_at: int
    excused: bool = False
    """They left over changed terms, so the game counts for nothing for them."""
    left_early: bool = False


class Stint(Document):
    """A run of one seat's turns that the same hands played."""

    first_turn: int
    turns: int = 0
    user_id: int | None
    """The seat's holder at the time, if a person who has not been erased."""
    name: str
    by_computer: bool


class TableSeat(Party):
    merchant: str
    user_id: int | None = None
    name: str = ""
    computer: str | None = None
    """The level, for a seat that was a computer merchant's from the lobby on."""
    confirmed: bool = True
    absence: Absence | None = None
    """Why a computer merchant plays for the seat's person."""
    left_at: int = 0
    left_early: bool = False
    """Nobody had reached the North Bay, so the departure pays nobody."""
    seen_at: int = 0
    """When its person was last known to be at the table."""
    asked_at: int = 0
    """When a fast lobby asked whether its person is still there, if they have yet to answer."""
    expected_at: int = 0
    """Its person was given reason to walk away, so their clock waits until then or their return."""
    took_hint: bool = False
    missed: int = 0
    away_until: int = 0
    offered_to: int | None = None
    former: list[Former] = []
    stints: list[Stint] = []
    held: int = 0
    """Seconds for which this seat's pauses and holidays have kept the others waiting."""
    breaks: int = 0
    hand_message_id: int | None = None
    """The DM that shows its person's hand."""
    plan: Plan = Field(default_factory=Plan)
    excused: bool = False
    """Its person left over changed terms, so the game counts for nothing for them."""
    barred: bool = False
    """Its person is out of the league, and cannot take the seat back."""

    def as_former(self) -> Former:
        """Describe how its holder left."""
        assert self.user_id is not None
        facts = self.model_dump(include={"left_at", "excused", "left_early"})
        return Former(user_id=self.user_id, **facts)

    @property
    def played_by_person(self) -> bool:
        return self.computer is None and self.absence is None

    @property
    def kept(self) -> bool:
        """Whether the holder still takes part, if only from a holiday."""
        return self.absence in (None, "away")

    @property
    def walked_out(self) -> bool:
        """Whether the holder has left the game or the server, and so is shown nothing more."""
        return self.absence in ("resigned", "gone")

    @property
    def deserted(self) -> bool:
        """Whether nobody expects the holder back. One who ran out of time is still expected."""
        return self.walked_out or self.absence == "replaced"


class GivenHint(Document):
    actions: list[str]
    """What follows the draft."""
    chance: float


class OpenTurn(Document):
    """All that starts afresh with each turn."""

    counter: int = 0
    """Changes made in this turn, or to a lobby's computers. It never goes back."""
    draft: list[str] = []
    drafted_at: int = 0
    nudged: bool = False
    clock: TurnClock = TurnClock()
    call: Literal["usual", "put_off", "taken_up", "owed"] = "usual"
    """Put off when a panel comes by itself, taken up with that panel, and owed if they leave."""
    call_put_off_at: int = 0
    silent_call: bool = False
    """Its player has yet to answer a call that made a sound."""
    stopped_plan: StoppedPlan | None = None
    needs_confirming: bool = False
    """The draft was put there by a plan, a hint or a restore, so it must not end by itself."""
    hint: GivenHint | None = None
    """The one hint for the draft as it stands, so that every Play it loads what it showed."""
    overtime: bool = False
    reminders: int = 0
    reminded_at: int = 0
    """The last reminder, or when the wait began."""


class Agreement(Document):
    """A request that takes the yes of everyone with something at stake."""

    agreed: list[int]
    """Seats, or a league's entrants. The first made the request."""
    declined: bool = False

    def agree(self, voter: int) -> None:
        if voter not in self.agreed:
            self.agreed.append(voter)

    def waiting_for(self, voters: Iterable[int]) -> list[int]:
        return [each for each in voters if each not in self.agreed]


ProposalKind: TypeAlias = Literal["cancel", "slow"]


class Proposal(Agreement):
    """A proposal to cancel the game, or to make a fast game a slow one."""

    turn: int


class Claim(Document):
    """How a game was won before its end: the last person claimed it, or their rival resigned."""

    winner: int
    resigned: int | None = None
    """The seat of the duel's other player, if they gave up."""


class Prompt(Document):
    """A posted message that asks for something, and is edited until it shows how that ended."""

    channel_id: int
    message_id: int
    post: str
    """The post that made it, as stored."""
    shown: int = 0
    """A checksum of what it says."""


Status: TypeAlias = Literal["lobby", "playing", "finished", "cancelled"]


class Table(Bonds):
    id: str
    guild_id: int
    channel_id: int
    """A solo game's is negative: it is unique, and no channel's."""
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
    paused_by: int | None = None
    """A seat. ``None`` for a moderator who has none."""
    break_until: int | None = None
    """When the pause ends by itself, if it is a break."""
    proposals: dict[ProposalKind, Proposal] = {}
    claim: Claim | None = None
    cancelled_by: int | None = None
    closed_as: str = "cancelled"
    """The topic of the notice that told why a cancelled table closed."""
    prompts: list[Prompt] = []
    handed_over_after: int | None = None
    """How many turns had been played when computer merchants began to finish the game."""
    stops: list[tuple[int, int]] = []
    """At a league's table, the spans in which nobody could play. The round waits for them."""
    restored_at: int = 0
    """The last restore of the database that this table has caught up with."""
    blocked: bool = False
    """The bot cannot post in the channel."""
    parked: bool = False
    ended_at: int | None = None
    lobby_message_id: int | None = None
    rematch_of: str | None = None
    copied_turns: int | None = None
    """In a solo game that plays on from a finished one, how many turns it began with."""
    take_backs: int = 0
    name: str = ""
    """Tells it from a person's other tables. Typed by a person, or made up at the start."""
    named_by: int | None = None
    """Who typed the name. It goes if they erase their data."""
    league_id: str | None = None
    box: str = ""
    """The id of the box that a lobby expects, if that is known."""
    setup: Setup = Field(default_factory=Setup)

    @property
    def open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def solo(self) -> bool:
        """Whether one person plays computers here, in private replies alone."""
        return self.guild_id == NO_SERVER

    @property
    def is_practice(self) -> bool:
        """Whether it plays on from a finished game, and so counts for nothing."""
        return self.copied_turns is not None

    @property
    def computers_finish(self) -> bool:
        return self.handed_over_after is not None

    @property
    def with_computers(self) -> bool:
        """Whether a computer merchant has a seat of its own, which makes the game unrated."""
        return any(seat.computer for seat in self.seats)

    @property
    def terms(self) -> Terms:
        return Terms(self.options, with_computers=self.with_computers, box=self.box)

    @property
    def has_breaks(self) -> bool:
        return self.options.fast and not self.league_id

    @property
    def revision(self) -> str:
        return f"{self.turns + 1}.{self.counter_base + self.turn.counter}"

    @property
    def counter_base(self) -> int:
        """Where revisions start. A restore or a take-back moves it, so no old button fits."""
        restores = self.restored_at and self.restored_at % 900_000 + 1
        return (restores + self.take_backs % 99_000) * 1000

    @property
    def stopped(self) -> bool:
        """Whether the mover cannot play: the game is paused, or they cannot be called."""
        waiting = self.paused_at is not None or self.blocked or self.turn.clock.awaits_call
        return self.status == "playing" and waiting

    @property
    def participants(self) -> set[int]:
        """Those who may look at the game from anywhere."""
        named = [self.host_id, *self.setup.guests]
        for seat in self.seats:
            named += [seat.user_id, seat.offered_to, *(each.user_id for each in seat.former)]
        return {user_id for user_id in named if user_id is not None}

    @property
    def members(self) -> set[int]:
        """Everyone whom this names, and whom an erasure must find here."""
        setup = self.setup
        others = [self.cancelled_by, self.named_by, *setup.removed]
        others += [each.user_id for each in setup.past_invitations]
        others += [stint.user_id for seat in self.seats for stint in seat.stints]
        return self.participants | {user_id for user_id in others if user_id is not None}

    def seat_of(self, user_id: int) -> int | None:
        return next((i for i, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def seat_ever_held(self, user_id: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.user_id == user_id or any(each.user_id == user_id for each in seat.former):
                return index
        return self.bond_of(user_id).index

    def has_removed(self, user_id: int) -> bool:
        return user_id in self.setup.removed or self.bond_of(user_id).removed

    def readmit(self, user_id: int) -> None:
        self.setup.readmit(user_id)
        self.bond_of(user_id).removed = False

    def played_by(self, index: int, turn: int) -> Stint:
        """Who played that seat's turn, under the name that they have now if they still sit here."""
        seat = self.seats[index]
        now = Stint(first_turn=turn, user_id=seat.user_id, name=seat.name, by_computer=False)
        stint = next((each for each in reversed(seat.stints) if each.first_turn <= turn), now)
        still_here = stint.user_id is not None and stint.user_id == seat.user_id
        return stint.model_copy(update={"name": seat.name}) if still_here else stint

    def played_by_holder(self, index: int, turn: int) -> bool:
        """Whether the seat's last holder, a person or a computer merchant, played that turn."""
        seat, stint = self.seats[index], self.played_by(index, turn)
        return bool(seat.computer) or (stint.user_id == seat.user_id and not stint.by_computer)

    def forget(self, user_id: int) -> None:
        """Leave no trace of a person, but for what binds them while the table is open."""
        if self.open:
            self.bind(user_id, self.seat_ever_held(user_id), removed=self.has_removed(user_id))
        self.setup.forget(user_id)
        if self.named_by == user_id:
            self.title = "" if self.name in self.title else self.title
            self.name, self.named_by = "", None
        if self.host_id == user_id:
            self.host_id = None
        if self.cancelled_by == user_id:
            self.cancelled_by = None
        for seat in self.seats:
            if seat.user_id == user_id:
                seat.user_id, seat.name, seat.away_until = None, "", 0
                seat.plan, seat.hand_message_id = seat.plan.cleared(), None
            if seat.offered_to == user_id:
                seat.offered_to = None
            seat.former = [each for each in seat.former if each.user_id != user_id]
            for stint in seat.stints:
                if stint.user_id == user_id:
                    stint.user_id, stint.name = None, ""
