"""A person."""

import json
from zoneinfo import ZoneInfo

from pydantic import Field, ValidationError, field_validator

from bot.clocks.spans import QuietHours, is_quiet
from bot.options.chosen import Chosen
from bot.options.declarations import AUTO, OWN_LANGUAGE, Value


class Person(Chosen):
    """One person's settings, and what the bot must remember to treat them well."""

    locale: str | None = None
    """Their Discord client's, as last seen: DMs have no interaction to ask."""
    zone: str | None = None
    quiet: tuple[int, int] | None = None
    away_until: int = 0
    away_computer: bool = False

    chose_quiet: bool = False
    """So that a first time zone does not switch on quiet hours that were switched off."""
    tips_seen: list[str] = Field(default_factory=list)
    lessons_done: list[str] = Field(default_factory=list)
    practice_solved: list[int] = Field(default_factory=list)
    practice_missed: list[int] = Field(default_factory=list)
    """Both list places in `practice_puzzles`."""
    solo: dict[str, Value] = Field(default_factory=dict)
    """The settings of the solo game that they last started."""
    last_panels: dict[str, str] = Field(default_factory=dict)
    """By channel, the panel that they last opened there, unless it was that channel's own game."""
    has_finished_a_game: bool = False
    offered_zone: bool = False
    reminded_at: int = 0
    called_at: int = 0
    """When a slow game last made a sound for them, unless they have played since."""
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
    def own_language(self) -> str | None:
        """The language that they have chosen in place of Discord's, if any."""
        return None if self[OWN_LANGUAGE] == AUTO else self[OWN_LANGUAGE]

    @property
    def quiet_hours(self) -> QuietHours | None:
        if self.quiet is None:
            return None
        return QuietHours(zone=self.zone or "UTC", start=self.quiet[0], end=self.quiet[1])

    def is_resting(self, moment: int) -> bool:
        """Whether they are on holiday or in their quiet hours, and so want no sound."""
        return self.away_until > moment or is_quiet(self.quiet_hours, moment)


def read_person(stored: str) -> Person:
    """Parse settings. A damaged one reads as its default, so that it stops no game."""
    try:
        return Person.model_validate_json(stored)
    except ValidationError as error:
        damaged = {problem["loc"][:1] for problem in error.errors()}
    if () in damaged:
        return Person()
    return Person(**{key: v for key, v in json.loads(stored).items() if (key,) not in damaged})
