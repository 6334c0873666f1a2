"""Whatever has deadlines and owes messages: a game, or a league."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.storage.models.document import Document


class Subject(NamedTuple):
    """A row of the table named after its kind, in the plural, with ``id`` and ``due_at``."""

    kind: str
    id: str

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"


class Post(Document):
    """An owed message. Each subclass names its own `kind`, by which it finds its deliverer."""

    kind: str


class Lane(NamedTuple):
    """Where posts go, in order: a channel, or a person's DMs."""

    address: int
    direct: bool


@dataclass(kw_only=True)
class SubjectCommit:
    """What the scheduler and the outbox hear of any commit."""

    due_at: int | None = None
    posts: list[tuple[Lane, Post]] = field(default_factory=list)
