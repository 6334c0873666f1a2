"""A person."""

from bot.storage.models.document import Document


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
