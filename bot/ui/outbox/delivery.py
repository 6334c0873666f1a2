"""From an outbox row to the function that puts its kind of post into words and sends it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Final, Literal, NamedTuple, TypeAlias, TypeVar, get_args

from bot.runtime import Runtime
from bot.storage.models.subjects import Lane, Post
from bot.storage.stores.outbox import Owed
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.tables.services.tables import Tables
from bot.ui.outbox.sender import Sender

_NONCE_LASTS: Final = limits.MINUTE
"""Discord says "a few minutes"."""


@dataclass(frozen=True)
class Delivery:
    """One attempt at one row."""

    runtime: Runtime
    sender: Sender
    lane: Lane
    owed: Owed
    tried_before: bool
    """An earlier attempt may have worked, unknown to the bot."""

    @property
    def tables(self) -> Tables:
        return self.runtime.tables

    @property
    def age(self) -> int:
        return self.tables.now() - self.owed.created_at

    @property
    def may_be_posted(self) -> bool:
        """And Discord may have forgotten its nonce, so that sending again would repeat it."""
        return self.tried_before and self.age > _NONCE_LASTS

    async def game(self, *, whole: bool = False) -> Game:
        """The subject, where that is a game."""
        return await self.tables.load(self.owed.subject.id, whole=whole)


Kind = TypeVar("Kind", bound=Post)
Deliverer: TypeAlias = Callable[[Delivery, Kind], Awaitable[bool]]
"""True if it posted in the lane's channel, which shows that the channel takes the bot's posts."""

Priority: TypeAlias = Literal["call", "news", "extra"]
"""If Discord refuses it, a call is kept and its lane waits, while news is kept and is overtaken.

An extra goes out beside its lane, on what others leave of the rate limit, and may be dropped.
"""


class Readable(NamedTuple):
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


def read(owed: Owed) -> Readable | None:
    """``None`` if it is damaged."""
    if not owed.whole:
        return None
    try:
        model, deliverer, priority = _DELIVERERS[Post.model_validate_json(owed.post).kind]
        return Readable(model.model_validate_json(owed.post), deliverer, priority)
    except (ValueError, KeyError):
        return None
