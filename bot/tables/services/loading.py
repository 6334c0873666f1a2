"""From stored rows to a game. Damage to one game is that game's alone."""

import json
import logging
from functools import lru_cache, partial

from bot.storage.models.people import read_person
from bot.storage.models.tables import Table
from bot.storage.stores.games import GameStore, StoredGame
from bot.tables.model import limits
from bot.tables.model.environment import Randomness
from bot.tables.model.game import Game
from bot.tables.model.history import History, recent_history, replayed_history
from bot.tables.model.refusals import Unloadable
from bot.tables.services.uptime import Uptime
from engine.formats.reading import FormatError
from engine.model.errors import IllegalAction

log = logging.getLogger(__name__)

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, FormatError, IllegalAction)
"""What damaged rows can raise. Their messages may name cards, so only the kind is logged."""


_read_person = lru_cache(maxsize=4096)(read_person)
"""Keyed by the stored text. A game replaces its people, and never changes one in place."""


def read_table(stored: StoredGame) -> Table:
    table = Table.model_validate_json(stored.state)
    table.status = stored.status  # A game can be cancelled without its state being read.
    return table


def checked(history: History, table: Table) -> History:
    if (
        history.earliest + len(history.steps) != table.turns
        or len(table.seats) != history.dealt.deal.players
    ):
        raise ValueError("the turns and the table disagree")
    return history


async def load_game(
    store: GameStore,
    game_id: str,
    stored: StoredGame,
    uptime: Uptime,
    randomness: Randomness,
    full_history: bool = False,
) -> Game:
    try:
        table = read_table(stored)
        people = {int(user): _read_person(text) for user, text in json.loads(stored.people).items()}
        history = None if full_history else _from_snapshot(stored, table)
        if history is None and (stored.record or table.status in ("playing", "finished")):
            turns = (await store.all_turns(game_id))[: table.turns] if table.turns else []
            opening = partial(randomness.opening, game_id)
            history = checked(replayed_history(stored.record or "", turns, opening), table)
    except DAMAGE as error:
        log.error("game %s: cannot be loaded (%s)", game_id, type(error).__name__)
        raise Unloadable(game_id) from None
    now = uptime.observe()
    _clamp_future_times(now, table)
    return Game(table, history, people, now, uptime.outages(table.guild_id))


def _clamp_future_times(now: int, table: Table) -> None:
    """Move times stored under a wrong date back to now, or they would put off every deadline."""
    turn = table.turn
    table.active_at, turn.clock = min(table.active_at, now), turn.clock.no_later_than(now)
    turn.drafted_at, turn.reminded_at = min(turn.drafted_at, now), min(turn.reminded_at, now)
    turn.call_put_off_at = min(turn.call_put_off_at, now)
    table.paused_at = table.paused_at and min(table.paused_at, now)
    table.break_until = table.break_until and min(table.break_until, now + limits.BREAK)
    for seat in table.seats:
        seat.seen_at, seat.asked_at = min(seat.seen_at, now), min(seat.asked_at, now)
        seat.expected_at = min(seat.expected_at, now + limits.LONGEST_WAIT)


def is_loadable(stored: StoredGame, turns: list[str]) -> bool:
    """Whether the table can be read and every turn replays."""
    try:
        table = read_table(stored)
        if table.status != "lobby":
            checked(replayed_history(stored.record or "", turns), table)
    except DAMAGE:
        return False
    return True


def _from_snapshot(stored: StoredGame, table: Table) -> History | None:
    if stored.record is None or stored.snapshot is None:
        return None
    try:
        return checked(recent_history(stored.record, stored.snapshot, stored.turns), table)
    except DAMAGE:
        return None
