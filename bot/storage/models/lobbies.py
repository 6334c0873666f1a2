"""How a table is set up before its deal, and what its server has to say about that."""

from typing import Literal

from bot.storage.models.document import Document
from bot.storage.models.subjects import Post


class Options(Document):
    language: str = "en"
    privileges: bool = False
    decrees: bool = False
    hints: bool = False
    pace: int | None = None
    """Seconds for a turn; 0 for no clock; ``None`` until the deal settles the default."""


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
    tidy: bool = False

    def options(self, language: str, /, **chosen: str | int | None) -> Options:
        """What was chosen, or else the server's default, or else the host's own `language`."""
        defaults = self.model_dump(include={"pace", "privileges", "decrees"})
        given = {name: value for name, value in chosen.items() if value is not None}
        return Options(**{"language": self.language or language, **defaults, **given})

    def takes_games(self, channel_id: int, parent_id: int | None = None) -> bool:
        return not self.channels or channel_id in self.channels or parent_id in self.channels


class Invitation(Document):
    """A seat that is kept for someone."""

    user_id: int
    name: str
    until: int
    call: int
    """Which of the table's calls pings them."""


class JoinCard(Document):
    """A thread's lobby, as shown in the thread's parent channel."""

    thread_id: int
    channel_id: int
    message_id: int | None = None


class Setup(Document):
    """What a table remembers about gathering its players."""

    players: int | None = None
    """The table deals itself when this many sit."""
    invitations: list[Invitation] = []
    calls: int = 0
    roles_called: list[int] = []
    warned_of: int | None = None
    """The start of the idle spell that the host has been warned of."""
    card: JoinCard | None = None
    own_thread: int | None = None
    """A thread that the bot made for this table, and so may archive."""
    tickets: list[int] = []
    """Private messages whose button opened or filled this table. A second press does nothing."""

    @property
    def people(self) -> set[int]:
        """Everyone whom this names."""
        return {each.user_id for each in self.invitations}

    def forget(self, user_id: int) -> None:
        self.invitations = [each for each in self.invitations if each.user_id != user_id]


class JoinCardPost(Post):
    """Bring the Join card up to date."""

    kind: Literal["join_card"] = "join_card"


class InvitationPost(Post):
    """It names a call and not its people, so erasing a person leaves no trace."""

    kind: Literal["invitation"] = "invitation"
    call: int
    roles: list[int] = []


class HostPost(Post):
    kind: Literal["lobby_full", "lobby_idle"]


class ClosingPost(Post):
    """After a table's last message: whatever its server wants done at the end."""

    kind: Literal["closing"] = "closing"


class TidyPost(Post):
    """Take the picture and buttons off an earlier turn's message."""

    kind: Literal["tidy"] = "tidy"
    message_id: int


class ArchivePost(Post):
    kind: Literal["archive"] = "archive"
