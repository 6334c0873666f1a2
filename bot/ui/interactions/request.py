"""One interaction: who asks, where, in which language, and about which game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.runtime import Runtime
from bot.storage.models.people import Person
from bot.storage.stores.games import GameSummary
from bot.tables.model.game import Actor, Game
from bot.tables.model.refusals import Refusal
from bot.tables.services.tables import Tables
from bot.ui.routes.route import GO, Route
from bot.ui.routes.viewing import GAMES
from bot.ui.screens.screen import MENU_LIMIT, Button, Menu, MenuOption, Screen
from renderers.text import names
from renderers.text.words import Words, words_in


class Interruption(Exception):
    """The handler cannot go on without an answer to this screen."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen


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
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("server-only")
        return self.interaction.guild_id

    @property
    def title(self) -> str:
        return str(getattr(self.interaction.channel, "name", ""))

    @property
    def words(self) -> Words:
        return words_in(self.person.language or self.interaction.locale.value)

    @property
    def may_attach(self) -> bool:
        return self.in_dm or self.interaction.app_permissions.attach_files

    def actor(self, game: GameSummary | None = None) -> Actor:
        user = self.interaction.user
        moderator = game is not None and self._moderates(game)
        return Actor(user.id, user.display_name, self.interaction.locale.value, moderator)

    def _moderates(self, game: GameSummary) -> bool:
        """Manage Messages where the game is; or here, if its channel is gone or out of sight."""
        interaction = self.interaction
        if interaction.guild_id != game.guild_id:
            return False
        channel = interaction.guild and interaction.guild.get_channel_or_thread(game.channel_id)
        if (
            channel
            and channel.id != self.channel_id
            and isinstance(interaction.user, discord.Member)
        ):
            return channel.permissions_for(interaction.user).manage_messages
        return interaction.permissions.manage_messages

    async def summary(self, game_id: str) -> GameSummary:
        summary = await self.runtime.store.games.summary(game_id)
        if summary is None:
            raise Refusal("unknown-game")
        return summary

    def check_may_watch(self, game: Game) -> None:
        """An id proves nothing: a game in a private channel is for those who are there."""
        table = game.table
        if table.channel_id != self.channel_id and self.user_id not in table.members:
            if table.guild_id == self.interaction.guild_id and table.open:
                raise Refusal("elsewhere", channel=table.channel_id)
            raise Refusal("unknown-game")

    async def watch(self, game_id: str, *, whole: bool = False) -> Game:
        game = await self.tables.load(game_id, whole=whole)
        self.check_may_watch(game)
        return game

    async def game_here(self, button: Callable[[Game], str], *, or_finished: bool = False) -> str:
        """The game that a command means. If it could be several, asks, to go on by that button."""
        self.game_id = await self._game_meant(button, or_finished)
        return self.game_id

    async def _game_meant(self, button: Callable[[Game], str], or_finished: bool) -> str:
        games = self.runtime.store.games
        if not self.in_dm:
            if summary := await games.open_in_channel(self.channel_id):
                return summary.id
            if or_finished and (finished := await games.finished(self.channel_id)):
                return finished[0].id
            raise Refusal("no-game-here")
        mine = await self.tables.of_person(self.user_id)
        meant = [game for game in mine if game.waits_for == self.user_id] or mine
        if not meant:
            raise Refusal("no-games")
        if len(meant) > 1:
            options = [game_option(self.words, game, button(game)) for game in meant[:MENU_LIMIT]]
            menu = Menu(self.words("ui-choose-game"), GO(), options)
            more = [Button(self.words("ui-all-games"), GAMES(0))] * (len(meant) > MENU_LIMIT)
            raise Interruption(Screen(self.words("ui-which-game"), [menu, more]))
        return meant[0].table.id

    async def game_for(self, button: Route, *, or_finished: bool = False) -> str:
        return await self.game_here(lambda game: button(game.table.id), or_finished=or_finished)


def game_option(words: Words, game: Game, value: str) -> MenuOption:
    table = game.table
    players = (seat.name or names.merchant_name(words, seat.merchant) for seat in table.seats)
    return MenuOption(f"#{table.title}", value, ", ".join(players) or None)
