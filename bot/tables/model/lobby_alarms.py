"""When a lobby next needs attention, and for what."""

from typing import Final, Literal, TypeAlias

from bot.clocks.spans import reached
from bot.storage.models.lobbies import Invitation
from bot.tables.model import limits
from bot.tables.model.game import Game

LobbyAlarm: TypeAlias = Literal["expiry", "idle_lobby", "invitation"]

WARNING_BEFORE_EXPIRY: Final = limits.DAY
SEAT_KEPT_FOR: Final = limits.DAY


def alarms(game: Game) -> dict[LobbyAlarm, int]:
    """Return the lobby's alarms and their times, most pressing first."""
    table = game.table
    found: dict[LobbyAlarm, int] = {"expiry": game.idle_for(limits.LOBBY_EXPIRES_AFTER)}
    if table.setup.warned_of != table.active_at:
        found["idle_lobby"] = game.idle_for(limits.LOBBY_EXPIRES_AFTER - WARNING_BEFORE_EXPIRY)
    if table.setup.invitations:
        found["invitation"] = min(expiry(game, each) for each in table.setup.invitations)
    return found


def expiry(game: Game, invitation: Invitation) -> int:
    """Return when a kept seat is freed. A guest cannot answer during an outage."""
    return reached(min(invitation.until - SEAT_KEPT_FOR, game.now), SEAT_KEPT_FOR, game.outages)
