"""A league: one season's players and games, and the messages that it can owe."""

import re
from typing import Literal, TypeAlias

from bot.options.declarations import LEAGUE_PACE, ROUNDS, SEATS
from bot.storage.models.document import Document
from bot.storage.models.erased import Bonds
from bot.storage.models.lobbies import Options
from bot.storage.models.subjects import Post
from bot.storage.models.tables import Agreement, Prompt
from bot.storage.models.terms import Party, Terms

LeagueStatus: TypeAlias = Literal["sign_up", "playing", "finished", "cancelled"]
StopCause: TypeAlias = Literal["blocked", "paused", "away", "grace"]
"""Why a round's last day waits, most pressing first."""


class Entrant(Party):
    user_id: int | None
    """``None`` once erased. Their games stay, since their rivals' points rest on them."""
    name: str
    username: str = ""
    """For pictures, if the font lacks the name's letters."""
    locale: str | None = None
    out: bool = False
    """Has left, or lost a seat, and is left out of later rounds."""
    champion: bool = False


class Finish(Document):
    """How one seat ended."""

    place: int | None
    """From 1, among those whose seats were their own. ``None`` for any other, which is last."""
    amber: int = 0
    won: bool = False
    """Whether the game itself was won."""
    unplayed: bool = False
    """Its person kept the seat, but others played most of it."""


class Fixture(Document):
    """One scheduled game."""

    round: int
    number: int
    seats: list[int]
    """Indexes of entrants, in the order of play."""
    dealt: bool = False
    thread_deleted: bool = False
    """Its thread has been deleted."""
    thread_checked_at: int = 0
    overtime: bool = False
    """Computer merchants have been told to finish it."""
    finishes: list[Finish] | None = None
    """By seat, once it is over. Empty if it never got under way."""
    played_out: bool = False
    held_by: list[int] = []
    """Entrants whose holiday kept it from getting under way before computers finished it."""

    @property
    def open(self) -> bool:
        return self.finishes is None

    @property
    def needs_thread(self) -> bool:
        return self.open and (self.thread_deleted or not self.dealt)


class ThreadFailure(Document):
    """Why threads cannot be made: a refusal's reason and facts."""

    reason: str
    facts: dict[str, str | int] = {}
    since: int


Ending: TypeAlias = Literal["finish", "cancel"]


class EndProposal(Agreement):
    """A playing organiser's or moderator's request to end the season early."""

    how: Ending
    lapses_at: int


class LeagueTerms(Document):
    """What one season hands on to the next."""

    name: str
    named_by: int | None = None
    """Who typed the name. It goes if they erase their data."""
    options: Options
    removed: list[Entrant] = []
    """People who may not join until the organiser lets them."""


class League(LeagueTerms, Bonds):
    id: str
    guild_id: int
    channel_id: int
    organiser_id: int | None
    season: int = 1
    box: str = ""
    """The id of the box that its sign-up expects, if that is known."""
    starts_at: int | None = None
    status: LeagueStatus = "sign_up"
    entrants: list[Entrant] = []
    fixtures: list[Fixture] = []
    round: int = 0
    round_length: int = 0
    """The most seconds that this round may take."""
    dealt_at: int = 0
    """When the latest table was dealt. The round's last day counts from then."""
    stops: list[tuple[int, int]] = []
    """The spans in which one of the round's tables could not be played at."""
    stopped: StopCause | None = None
    """Why the last day is waiting now."""
    warned: bool = False
    warned_at: int = 0
    proposal: EndProposal | None = None
    ending: Ending | None = None
    """What is to be done with the open games, the season having been ended early."""
    ended_by: int | None = None
    previous_id: str | None = None
    """The season whose entrants are told of this one's sign-up."""
    next_announced: bool = False
    restored_at: int = 0
    """The last restore of the database that this league has caught up with."""
    prompts: list[Prompt] = []
    turns_shown: int = 0
    """How many turns the running games had when the standings were last drawn."""
    trouble: ThreadFailure | None = None
    thread_due_at: int = 0
    threads_paced_to: int = 0
    message_id: int | None = None
    revision: int = 0
    """Of what the public message shows."""
    redraw_at: int | None = None
    """When to try again, until the message is known to show that revision."""
    redraws: int = 0

    @property
    def open(self) -> bool:
        return self.status in ("sign_up", "playing")

    @property
    def table_size(self) -> int:
        return self.options[SEATS]

    @property
    def rounds(self) -> int:
        return self.options[ROUNDS]

    @property
    def pace(self) -> int:
        return self.options[LEAGUE_PACE]

    @property
    def terms(self) -> Terms:
        return Terms(self.options, self.starts_at or 0, box=self.box)

    @property
    def this_round(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.round == self.round]

    @property
    def members(self) -> dict[int, bool]:
        """Everyone whom this names, and whether they are its champion."""
        others = [self.organiser_id, self.ended_by, self.named_by]
        others += [each.user_id for each in self.removed]
        named = dict.fromkeys(others, False) | {
            each.user_id: each.champion for each in self.entrants
        }
        return {user_id: won for user_id, won in named.items() if user_id is not None}

    @property
    def running(self) -> list[Fixture]:
        return [fixture for fixture in self.this_round if fixture.open and fixture.dealt]

    def entrant_of(self, user_id: int) -> int | None:
        return next((i for i, each in enumerate(self.entrants) if each.user_id == user_id), None)

    def entrant_ever(self, user_id: int) -> int | None:
        """Find someone's entry, even if they have erased their data during the season."""
        index = self.entrant_of(user_id)
        return self.bond_of(user_id).index if index is None else index

    def has_removed(self, user_id: int) -> bool:
        named = any(each.user_id == user_id for each in self.removed)
        return named or self.bond_of(user_id).removed

    def game_id(self, fixture: Fixture) -> str:
        """Return a fixture's game id. It is known beforehand, so a table cannot be dealt twice."""
        return f"{self.id}r{fixture.round}t{fixture.number}"

    def fixture_of(self, game_id: str) -> Fixture | None:
        return next((each for each in self.fixtures if self.game_id(each) == game_id), None)


def league_id_in(game_id: str) -> str | None:
    """Return the league's part of an id that `League.game_id` may have made."""
    match = re.fullmatch(r"(.+)r[0-9]+t[0-9]+", game_id)
    return match[1] if match else None


class StandingsPost(Post):
    """Bring the league's one message up to date, unless a later revision is owed too."""

    kind: Literal["league_standings"] = "league_standings"
    revision: int


NewsTopic: TypeAlias = Literal[
    "round",
    "trouble",
    "too_few",
    "last_day",
    "podium",
    "stopped",
    "going_on",
    "terms",
    "end_proposed",
    "ended",
    "restored",
    "next_season",
    "removed",
]


class LeagueNews(Post):
    kind: Literal["league_news"] = "league_news"
    topic: NewsTopic
    round: int


class MakeThread(Post):
    """Make a thread for the first game that needs one."""

    kind: Literal["league_thread"] = "league_thread"


class ThreadCheck(Post):
    """A game cannot be posted to. Find out whether its thread has been deleted."""

    kind: Literal["league_thread_check"] = "league_thread_check"
    game_id: str


class WelcomePost(Post):
    """A league game's own first message, which brings its players into the thread."""

    kind: Literal["league_welcome"] = "league_welcome"
