"""Playing the computer merchants' turns. A thought is not stored, so losing one loses nothing."""

import logging
from typing import Final

from bot.storage.models.subjects import SubjectCommit
from bot.storage.stores.games import Commit
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations import turns
from bot.tables.services.tables import Tables
from bot.tasks.background import Background
from bot.workers.pool import Workers
from engine.computer import choose_turn_now
from engine.model.actions import Action
from engine.rules.view import view_of

log = logging.getLogger(__name__)

_TRIES: Final = 3


class Computers:
    def __init__(self, tables: Tables, search_workers: Workers) -> None:
        self._tables = tables
        self._search_workers = search_workers
        self._background = Background("computer merchant of game", self._play)
        tables.store.listeners.append(self._on_commit)

    async def resume(self) -> None:
        for game_id in await self._tables.store.games.waiting_for_computers():
            self._background.wake(game_id)

    async def until_played(self, game_id: str, seconds: float) -> None:
        """Wait for a game's run of computer turns to end, for at most that long."""
        self._background.wake(game_id)
        await self._background.until_idle(game_id, seconds)

    async def close(self) -> None:
        await self._background.close()

    def _on_commit(self, commit: SubjectCommit) -> None:
        if isinstance(commit, Commit) and commit.computer_to_move:
            self._background.wake(commit.table.id)

    async def _play(self, game_id: str) -> None:
        try:
            game = await self._tables.load(game_id)
            if game.computer_level is None:
                return
            actions = await self._search(game, game.computer_level)
            async with self._tables.edit(game_id) as change:
                # The seat may have been taken back, or the game paused, during the thought.
                if change.table.revision == game.table.revision and change.game.computer_level:
                    turns.finish(change, actions)
        except Refusal as refusal:
            log.warning("game %s: no computer merchant can play (%s)", game_id, refusal.reason)

    async def _search(self, game: Game, level: str) -> tuple[Action, ...]:
        draft = game.draft()
        view = view_of(draft.position, draft.position.turn.seat)
        seed = self._tables.randomness.search_seed()
        for _ in range(_TRIES):
            try:
                return draft.actions + await self._search_workers.run(
                    choose_turn_now, view, level, seed
                )
            except Exception:  # The worker has logged why.
                log.warning("game %s: a thought failed", game.table.id)
        # The quickest level needs no worker, and the table is better off with it than stuck.
        return draft.actions + choose_turn_now(view, "easy", seed)
