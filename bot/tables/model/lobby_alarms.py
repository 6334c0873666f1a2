"""When a lobby next needs attention, and for what."""

from typing import Final, Literal, TypeAlias

from bot.clocks.spans import reached
from bot.storage.models.lobbies import Invitation
from bot.tables.model import limits
from bot.tables.model.game import Game

LobbyAlarm: TypeAlias = Literal["expiry", "idle_lobby", "invitation", "roll_call"]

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
    if due := answers_due(game):
        found["roll_call"] = due
    return found


def answers_due(game: Game) -> int | None:
    """Return when those who were asked whether they are there lose their seats."""
    asked_at = max((seat.asked_at for seat in game.table.seats), default=0)
    return reached(asked_at, limits.ROLL_CALL, game.outages) if asked_at else None


def expiry(game: Game, invitation: Invitation) -> int:
    """Return when a kept seat is freed. A guest cannot answer during an outage."""
    return reached(min(invitation.until - SEAT_KEPT_FOR, game.now), SEAT_KEPT_FOR, game.outages)
