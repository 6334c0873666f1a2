"""A server's settings, and the posts that they ask for."""

from collections.abc import Mapping
from typing import Literal

from bot.options.chosen import Chosen
from bot.options.declarations import LANGUAGE, Place, Value
from bot.storage.models.lobbies import Options
from bot.storage.models.subjects import Post


class Server(Chosen):
    """What an organiser has chosen."""

    channels: list[int] = []
    """Those that take games, with their threads. All do if none is listed."""
    results_channel: int | None = None

    def options(self, place: Place, language: str, chosen: Mapping[str, Value]) -> Options:
        """What was chosen, or else the server's default, or else the host's own `language`."""
        return Options.model_validate({LANGUAGE.name: language, **self.values_in(place), **chosen})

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
