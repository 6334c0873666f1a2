"""How a table is set up, before its deal."""

from bot.storage.models.document import Document


class Options(Document):
    language: str = "en"
    privileges: bool = False
    decrees: bool = False
    hints: bool = False
    pace: int | None = None
    """Seconds for a turn; 0 for no clock; ``None`` until the deal settles the default."""


class Setup(Document):
    """What a table remembers about gathering its players."""

    @property
    def people(self) -> set[int]:
        """Everyone whom this names."""
        return set()

    def forget(self, user_id: int) -> None:
        """For an erasure."""
