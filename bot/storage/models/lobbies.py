"""How a table is set up before its deal."""

from typing import Final, Literal, TypeAlias

from bot.options.chosen import Chosen
from bot.options.declarations import PACE
from bot.storage.models.document import Document
from bot.storage.models.subjects import Post

_SLOWEST_FAST_PACE: Final = 15 * 60
_PRESSES_REMEMBERED: Final = 20


def is_fast(pace: int) -> bool:
    """Whether a game is played at one sitting: it has breaks, and a tidy channel."""
    return 0 < pace <= _SLOWEST_FAST_PACE


class Options(Chosen):
    """The settings of a table, a league or a solo game."""

    @property
    def fast(self) -> bool:
        return is_fast(self[PACE])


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


Answer: TypeAlias = Literal["waiting", "accepted", "declined", "expired", "withdrawn", "too_late"]


class PastInvitation(Document):
    """How an invitation ended, for the message that made it."""

    user_id: int
    call: int
    answer: Answer


class Setup(Document):
    """What a table remembers about gathering its players."""

    players: int | None = None
    """The table deals itself when this many sit."""
    invitations: list[Invitation] = []
    past_invitations: list[PastInvitation] = []
    removed: list[int | None] = []
    """People whose seats the host has freed. ``None`` once invited again, or erased."""
    calls: int = 0
    roles_called: list[int] = []
    warned_of: int | None = None
    """The start of the idle spell that the host has been warned of."""
    start_waits: bool = False
    """Start has been pressed, and the table deals once those who were asked have answered."""
    card: JoinCard | None = None
    own_thread: int | None = None
    """A thread that the bot made for this table, and so may archive."""
    pressed_messages: list[int] = []
    """Private messages whose button opened or filled this table. A second press does nothing."""

    @property
    def guests(self) -> set[int]:
        """Those for whom a seat is kept."""
        return {each.user_id for each in self.invitations}

    def end_invitation(self, user_id: int, answer: Answer) -> None:
        self.past_invitations += [
            PastInvitation(user_id=user_id, call=each.call, answer=answer)
            for each in self.invitations
            if each.user_id == user_id
        ]
        self.invitations = [each for each in self.invitations if each.user_id != user_id]

    def note_welcome(self, user_id: int) -> None:
        """Let someone who had a seat take one again, even if the table is by invitation."""
        if (welcome := PastInvitation(user_id=user_id, call=0, answer="accepted")) not in (
            self.past_invitations
        ):
            self.past_invitations.append(welcome)

    def note_pressed(self, message_ids: list[int]) -> None:
        self.pressed_messages = [*self.pressed_messages, *message_ids][-_PRESSES_REMEMBERED:]

    def readmit(self, user_id: int) -> None:
        self.removed = [None if each == user_id else each for each in self.removed]

    def forget(self, user_id: int) -> None:
        self.invitations = [each for each in self.invitations if each.user_id != user_id]
        self.past_invitations = [e for e in self.past_invitations if e.user_id != user_id]
        self.readmit(user_id)


class JoinCardPost(Post):
    """Bring the Join card up to date."""

    kind: Literal["join_card"] = "join_card"


class InvitationPost(Post):
    """A message that invites people. It names a call and not them, so erasure leaves no trace."""

    kind: Literal["invitation"] = "invitation"
    call: int
    roles: list[int] = []


class HostPost(Post):
    kind: Literal["lobby_full", "lobby_idle"]


class RollCallPost(Post):
    """Asks those who have not pressed lately whether they are still there."""

    kind: Literal["roll_call"] = "roll_call"


class DeclinedPost(Post):
    """Tells the host that a guest has said no."""

    kind: Literal["invitation_declined"] = "invitation_declined"
    call: int


class RemovedPost(Post):
    """Tells someone that their seat was freed. It names them by their place in `Setup.removed`."""

    kind: Literal["removed"] = "removed"
    index: int


class TermsPost(Post):
    """Tells those who sat down on other terms what the terms are now."""

    kind: Literal["terms"] = "terms"
    dealt: bool = False


class TableAlertPost(Post):
    """A DM to someone who asked to be told when a table opens."""

    kind: Literal["table_alert"] = "table_alert"
