"""From an outbox row to the function that puts its kind of post into words and sends it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Final, TypeAlias, TypeVar, get_args

from bot.runtime import Runtime
from bot.storage.models.subjects import Lane, Post
from bot.storage.stores.outbox import Owed
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tables.services.tables import Tables
from bot.ui.outbox.sender import Sender


@dataclass(frozen=True)
class Delivery:
    """One attempt at one row."""

    runtime: Runtime
    sender: Sender
    lane: Lane
    owed: Owed
    may_be_posted: bool
    """An earlier attempt may have worked, and Discord may have forgotten its nonce."""

    @property
    def tables(self) -> Tables:
        return self.runtime.tables

    async def game(self, *, whole: bool = False) -> Game:
        """The subject, where that is a game."""
        return await self.tables.load(self.owed.subject.id, whole=whole)


Kind = TypeVar("Kind", bound=Post)
Deliverer: TypeAlias = Callable[[Delivery, Kind], Awaitable[bool]]
"""True if it posted in the lane's channel, which shows that the channel takes the bot's posts."""

_DELIVERERS: Final[dict[str, tuple[type[Post], Deliverer[Any]]]] = {}


def delivers(model: type[Kind]) -> Callable[[Deliverer[Kind]], Deliverer[Kind]]:
    def declare(deliverer: Deliverer[Kind]) -> Deliverer[Kind]:
        for kind in get_args(model.model_fields["kind"].annotation):
            _DELIVERERS[kind] = model, deliverer
        return deliverer

    return declare


async def deliver(delivery: Delivery) -> bool:
    stored = delivery.owed.post
    try:
        model, deliverer = _DELIVERERS[Post.model_validate_json(stored).kind]
        post = model.model_validate_json(stored)
    except (ValueError, KeyError):
        raise Refusal("unloadable", game=delivery.owed.subject.id) from None
    return await deliverer(delivery, post)
