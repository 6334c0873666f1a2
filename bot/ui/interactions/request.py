"""One interaction: who asks, where, in which language, and about which game."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, Final

import discord

from bot.people.allowances import Allowance
from bot.people.fronts import IN_DM
from bot.runtime import Runtime
from bot.storage.models.people import Person
from bot.storage.stores.games import GameSummary
from bot.tables.model.game import Actor, Game
from bot.tables.model.refusals import Refusal
from bot.tables.services import renames
from bot.tables.services.tables import Tables
from bot.ui.audience import is_hidden
from bot.ui.interactions.permissions import moderates
from bot.ui.screens.lists import game_option
from bot.ui.screens.screen import MenuOption, Screen
from bot.ui.sender import Sender
from engine.formats.components import Components
from renderers.text.words import Words, words_in

SLOW_AFTER: Final = 4
_DRAWING_BACKLOG: Final = 40
"""Pictures waiting to be drawn: about a quarter of a second's work."""


class SeveralGames(Refusal):
    """A command's own answer to this is a menu of them."""

    def __init__(self, options: list[MenuOption]) -> None:
        super().__init__("several-games")
        self.options = options


class NoGame(Refusal):
    """A command found no game. Its answer is the home screen."""


async def _ignore_progress(_: Screen) -> None:
    """Show nothing: autocomplete has no message."""


@dataclass
class Request:
    runtime: Runtime
    interaction: discord.Interaction
    person: Person
    values: list[str] = field(default_factory=list)
    """What was chosen in a menu."""
    learned: dict[str, Any] = field(default_factory=dict)
    """Facts about the person, stored once they have their answer."""
    game_id: str | None = None
    """For the log, once it is known."""
    chosen_game: str | None = None
    """The answer to "Which game do you mean?"."""
    progress: Callable[[Screen], Awaitable[object]] = _ignore_progress
    """Shows a screen while a slow handler works. Its answer then replaces that."""

    def __str__(self) -> str:
        return f"game {self.game_id}" if self.game_id else f"channel {self.channel_id}"

    @property
    def tables(self) -> Tables:
        return self.runtime.tables

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def place(self) -> int:
        return IN_DM if self.in_dm else self.channel_id

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("server-only")
        return self.interaction.guild_id

    @property
    def title(self) -> str:
        channel = self.interaction.channel
        return "" if is_hidden(channel) else str(getattr(channel, "name", ""))

    @property
    def words(self) -> Words:
        return words_in(self.person.own_language or self.interaction.locale.value)

    @property
    def may_attach(self) -> bool:
        return self.in_dm or self.interaction.app_permissions.attach_files

    @property
    def drawing_is_busy(self) -> bool:
        """Whether so many pictures wait that panels are text, and boards are drawn first."""
        return self.runtime.drawing_workers.jobs >= _DRAWING_BACKLOG

    async def box(self) -> Components:
        """Return the box that a game begun here would get."""
        return await self.runtime.boxes.for_new_game(self.interaction.guild_id)

    @property
    def pressed_message(self) -> list[int]:
        """What a second press of the same private button would have in common with this one."""
        message = self.interaction.message
        return [message.id] if message else []

    @property
    def pressed_button(self) -> str:
        data: dict[str, Any] = dict(self.interaction.data or {})
        return str(data.get("custom_id", ""))

    @property
    def sender(self) -> Sender:
        return Sender(self.interaction.client, self.runtime)

    def actor(self, game: GameSummary | None = None) -> Actor:
        user = self.interaction.user
        moderator = game is not None and moderates(self.interaction, game.guild_id, game.channel_id)
        roles = tuple(role.id for role in user.roles) if isinstance(user, discord.Member) else ()
        locale = self.interaction.locale.value
        return Actor(user.id, user.display_name, locale, moderator, roles=roles)

    def spend(self, allowance: Allowance, on: str | None = None) -> None:
        """Count something towards this person's limit for a day, or refuse it."""
        self.runtime.allowances.spend(self.user_id, allowance, on)

    async def refresh_names(self) -> None:
        """Store this person's nickname, which Discord tells this bot only through what they do."""
        if not self.in_dm:
            await renames.seen(
                self.tables, self.actor(), self.guild_id, self.channel_id, self.title
            )

    @asynccontextmanager
    async def saying_if_slow(self, screen: Screen) -> AsyncIterator[None]:
        """Show a screen if the block takes more than a few seconds."""

        async def say() -> None:
            await asyncio.sleep(SLOW_AFTER)
            await self.progress(screen)

        saying = asyncio.create_task(say())
        try:
            yield
        finally:
            saying.cancel()

    async def summary(self, game_id: str) -> GameSummary:
        summary = await self.runtime.store.games.summary(game_id)
        if summary is None:
            raise Refusal("unknown-game")
        return summary

    def require_visible(self, game: Game) -> None:
        """Refuse someone who is neither in the game's channel nor named by the game."""
        table = game.table
        if table.channel_id != self.channel_id and self.user_id not in table.participants:
            if table.guild_id == self.interaction.guild_id and table.open:
                raise Refusal("elsewhere", channel=table.channel_id)
            raise Refusal("unknown-game")

    async def load_visible(self, game_id: str, *, full_history: bool = False) -> Game:
        game = await self.tables.load(game_id, full_history=full_history)
        self.require_visible(game)
        return game

    async def game_here(
        self,
        *,
        or_finished: bool = False,
        or_solo: bool = True,
        prefer: Callable[[Game], bool] | None = None,
    ) -> str:
        """The game that a command means. In a DM, those that wait for the person are preferred.

        In a channel with no game it is their solo game, if they have no other kind.
        If it could be several, the command runs again once one is chosen. So ask this first.
        """
        games = self.runtime.store.games
        if here := not self.in_dm and await games.open_in_channel(self.channel_id):
            self.game_id = here.id
        elif self.in_dm or (or_solo and await self._plays_only_solo()):
            self.game_id = await self._own_game(prefer or (lambda g: g.waits_for == self.user_id))
        elif or_finished and (finished := await self.last_finished()):
            self.game_id = finished
        else:
            raise NoGame("no-game-here")
        return self.game_id

    async def last_finished(self) -> str | None:
        """Find the last game finished here, or solo by this person; in a DM, any of theirs."""
        finished = await self.runtime.store.games.finished(self.channel_id, self.user_id)
        meant = (s for s in finished if self.in_dm or s.solo or s.channel_id == self.channel_id)
        return next((summary.id for summary in meant), None)

    async def _plays_only_solo(self) -> bool:
        mine = await self.runtime.store.games.open_of_person(self.user_id)
        return bool(mine) and all(summary.solo for summary in mine)

    async def _own_game(self, prefer: Callable[[Game], bool]) -> str:
        if self.chosen_game:
            return self.chosen_game
        mine = await self.tables.of_person(self.user_id)
        meant = [game for game in mine if prefer(game)] or mine
        if not meant:
            raise NoGame("no-games")
        if len(meant) > 1:
            raise SeveralGames([game_option(self.words, game, game.table.id) for game in meant])
        return meant[0].table.id
