"""Handling a game whose deadline has come."""

from contextlib import nullcontext
from typing import Final

from bot.storage.models.subjects import Subject
from bot.storage.stores.games import GAME
from bot.tables.model.environment import IsMember
from bot.tables.operations import overdue
from bot.tables.services.tables import Tables
from bot.tasks.locks import Locks

_LOOK_AGAIN: Final = 15
"""Seconds. Nothing falls due during an outage, and its end is not known."""


class GameDeadlines:
    def __init__(self, tables: Tables, check_member: IsMember) -> None:
        self._tables = tables
        self._check_member = check_member
        self._reminding = Locks[int | None]()

    async def handle_due(self, game_id: str) -> None:
        tables = self._tables
        game = await tables.load(game_id)
        if tables.uptime.is_down(game.table.guild_id):
            await tables.store.deadlines.postpone(Subject(GAME, game_id), game.now + _LOOK_AGAIN)
            return
        user_id, alarm = game.waits_for, overdue.due_alarm(game)
        # Discord does not tell this bot when a member leaves, so ask about those who are late.
        if user_id and alarm in ("reminder", "warning", "timeout"):
            await self._check_member(game.table.guild_id, user_id)
        # Or two tables that fall due together would both remind the same person.
        one_reminder = self._reminding[user_id] if alarm == "reminder" else nullcontext()
        async with one_reminder, tables.edit(game_id) as change:
            change.not_due_before = change.now + 1
            overdue.handle_alarm(change)
