"""From an outbox row to the function that puts its kind of post into words and sends it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Final, Literal, NamedTuple, TypeAlias, TypeVar, get_args

from bot.options.declarations import LANGUAGE
from bot.runtime import Runtime
from bot.storage.models.subjects import Lane, Post
from bot.storage.stores.outbox import OutboxRow
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.tables.services.tables import Tables
from bot.ui.screens.screen import Screen
from bot.ui.sender import Sender
from renderers.text.words import Words, words_in

_NONCE_LASTS: Final = limits.MINUTE
"""Discord says "a few minutes"."""


@dataclass(frozen=True)
class Delivery:
    """One attempt at one row."""

    runtime: Runtime
    sender: Sender
    lane: Lane
    row: OutboxRow
    tried_before: bool
    """An earlier attempt may have worked, unknown to the bot."""

    @property
    def tables(self) -> Tables:
        return self.runtime.tables

    @property
    def age(self) -> int:
        return self.tables.now() - self.row.created_at

    @property
    def may_be_posted(self) -> bool:
        """Whether an earlier attempt may have posted it, under a nonce now forgotten."""
        return self.tried_before and self.age > _NONCE_LASTS

    async def send(self, screen: Screen, words: Words, channel_id: int | None = None) -> int:
        """Post under this row's nonce, by default in its own channel. Return the message's id."""
        return await self.sender.send(
            channel_id or self.lane.address, screen, words, self.row.nonce
        )

    async def send_about_game(self, screen_of: Callable[[Words, Game], Screen | None]) -> bool:
        """Word a post in its table's language, and send it unless it is no longer true."""
        game = await self.game()
        words = words_in(game.table.options[LANGUAGE])
        if screen := screen_of(words, game):
            await self.send(screen, words)
        return screen is not None

    async def find_posted(self, last_line: str, channel_id: int | None = None) -> int | None:
        """Return the id of a message that an earlier attempt posted, known by its last line."""
        if not self.may_be_posted:
            return None
        return await self.sender.find(channel_id or self.lane.address, last_line)

    async def send_once(self, screen: Screen, words: Words, channel_id: int | None = None) -> int:
        """Send a screen whose last line is unique, unless an earlier attempt has."""
        found = await self.find_posted(screen.text.rpartition("\n")[2], channel_id)
        return found or await self.send(screen, words, channel_id)

    async def game(self, *, full_history: bool = False) -> Game:
        """Load the game that queued this row."""
        return await self.tables.load(self.row.subject.id, full_history=full_history)


Kind = TypeVar("Kind", bound=Post)
Deliverer: TypeAlias = Callable[[Delivery, Kind], Awaitable[bool]]
"""True if it posted in the lane's channel, which shows that the channel takes the bot's posts."""

Priority: TypeAlias = Literal["call", "news", "extra"]
"""If Discord refuses it, a call is kept and its lane waits, while news is kept and is overtaken.

An extra goes out beside its lane, on what others leave of the rate limit, and may be dropped.
"""


class ParsedPost(NamedTuple):
    """A row that has turned out whole."""

    post: Post
    deliverer: Deliverer[Any]
    priority: Priority


_DELIVERERS: Final[dict[str, tuple[type[Post], Deliverer[Any], Priority]]] = {}


def delivers(
    model: type[Kind], priority: Priority = "news"
) -> Callable[[Deliverer[Kind]], Deliverer[Kind]]:
    def declare(deliverer: Deliverer[Kind]) -> Deliverer[Kind]:
        for kind in get_args(model.model_fields["kind"].annotation):
            _DELIVERERS[kind] = model, deliverer, priority
        return deliverer

    return declare


def read(row: OutboxRow) -> ParsedPost | None:
    """Parse a row, or return ``None`` if it is damaged."""
    if not row.intact:
        return None
    try:
        model, deliverer, priority = _DELIVERERS[Post.model_validate_json(row.post).kind]
        return ParsedPost(model.model_validate_json(row.post), deliverer, priority)
    except (ValueError, KeyError):
        return None
