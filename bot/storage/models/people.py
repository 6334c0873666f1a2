"""A person."""

import json
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import Field, ValidationError, field_validator

from bot.storage.models.document import Document
from bot.storage.models.subjects import Post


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
    turn_ping: bool = True
    hand_dm: bool = True
    text_panel: bool = False
    """The turn panel in words, for screen readers."""
    away_until: int = 0
    away_computer: bool = False

    chose_quiet: bool = False
    """So that a first time zone does not switch on quiet hours that were switched off."""
    tips_seen: list[str] = Field(default_factory=list)
    lessons_done: list[str] = Field(default_factory=list)
    has_finished_a_game: bool = False
    offered_zone: bool = False
    reminded_at: int = 0
    shared_at: int = 0
    dm_channel_id: int | None = None
    dms_closed_at: int | None = None
    told_dms_closed: bool = False

    @field_validator("zone")
    @classmethod
    def _known(cls, zone: str | None) -> str | None:
        try:
            return zone and ZoneInfo(zone).key
        except (LookupError, OSError):
            raise ValueError("no such time zone") from None

    @property
    def quiet_hours(self) -> QuietHours | None:
        if self.quiet is None:
            return None
        return QuietHours(zone=self.zone or "UTC", start=self.quiet[0], end=self.quiet[1])


class CardPost(Post):
    """A person's statistics. They are its subject, so it goes when they are erased."""

    kind: Literal["card"] = "card"
    guild_id: int
    name: str
    language: str


def read_person(stored: str) -> Person:
    """Parse settings. A damaged one reads as its default, so that it stops no game."""
    try:
        return Person.model_validate_json(stored)
    except ValidationError as error:
        damaged = {problem["loc"][:1] for problem in error.errors()}
    if () in damaged:
        return Person()
    return Person(**{key: v for key, v in json.loads(stored).items() if (key,) not in damaged})
