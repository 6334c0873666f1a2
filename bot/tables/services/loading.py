"""From stored rows to a game. Damage to one game is that game's alone."""

import json
import logging
from collections.abc import Callable

from bot.storage.models.people import Person
from bot.storage.models.tables import Table
from bot.storage.stores.games import GameStore, StoredGame
from bot.tables.model.game import Game
from bot.tables.model.history import History, recent_history, whole_history
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.model.spans import Span
from engine.formats.reading import FormatError
from engine.model.errors import IllegalAction

log = logging.getLogger(__name__)

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, FormatError, IllegalAction)
"""What damaged rows can raise. Their messages may name cards, so only the kind is logged."""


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
    now: Callable[[], int],
    outages: Callable[[int], tuple[Span, ...]],
    whole: bool = False,
) -> Game:
    stored = await store.load(game_id)
    if stored is None:
        raise Refusal("unknown-game")
    try:
        table = read_table(stored)
        people = {
            int(user_id): Person.model_validate_json(settings)
            for user_id, settings in json.loads(stored.people).items()
        }
        history = None if whole else _from_snapshot(stored, table)
        if history is None and (stored.record or table.status in ("playing", "finished")):
            turns = await store.all_turns(game_id)
            history = checked(whole_history(stored.record or "", turns[: table.turns]), table)
    except DAMAGE as error:
        log.error("game %s: cannot be loaded (%s)", game_id, type(error).__name__)
        raise Unloadable(game_id) from None
    return Game(table, history, people, now(), outages(table.guild_id))


def is_loadable(stored: StoredGame, turns: list[str]) -> bool:
    """Whether the table can be read and every turn replays."""
    try:
        table = read_table(stored)
        if table.status != "lobby":
            checked(whole_history(stored.record or "", turns), table)
    except DAMAGE:
        return False
    return True


def _from_snapshot(stored: StoredGame, table: Table) -> History | None:
    if stored.record is None:
        return None
    try:
        return checked(recent_history(stored.record, stored.snapshot, stored.turns), table)
    except DAMAGE:
        return None
