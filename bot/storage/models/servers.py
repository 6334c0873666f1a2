"""A server's settings, and the posts that they ask for."""

from typing import Literal

from bot.storage.models.document import Document
from bot.storage.models.lobbies import Options
from bot.storage.models.subjects import Post


class Server(Document):
    """What an organiser has chosen. ``None`` leaves a choice to each table."""

    pace: int | None = None
    language: str | None = None
    privileges: bool = False
    decrees: bool = False
    channels: list[int] = []
    """Those that take games, with their threads. All do if none is listed."""
    threads: bool = False
    results_channel: int | None = None
    tidy: bool | None = None
    """``None`` tidies fast games alone."""

    def options(self, language: str, /, **chosen: str | int | None) -> Options:
        """What was chosen, or else the server's default, or else the host's own `language`."""
        defaults = self.model_dump(include={"pace", "privileges", "decrees"})
        given = {name: value for name, value in chosen.items() if value is not None}
        return Options(**{"language": self.language or language, **defaults, **given})

    def takes_games(self, channel_id: int, parent_id: int | None = None) -> bool:
        return not self.channels or channel_id in self.channels or parent_id in self.channels


class ClosingPost(Post):
    """A post that does whatever the server wants done after a table's last message."""

    kind: Literal["closing"] = "closing"


class TidyPost(Post):
    """Take the picture and buttons off an earlier turn's message."""

    kind: Literal["tidy"] = "tidy"
    message_id: int


class ArchivePost(Post):
    kind: Literal["archive"] = "archive"


class GreetingPost(Post):
    kind: Literal["greeting"] = "greeting"
