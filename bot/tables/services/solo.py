"""Dealing a solo game: an ordinary table against computers, in no server and no channel."""

from collections.abc import Callable
from hashlib import sha256

from bot.options.declarations import GO_FIRST, LEVEL, RIVALS
from bot.storage.models.lobbies import Options
from bot.storage.models.tables import NO_SERVER, Table
from bot.tables.model import limits, table_names
from bot.tables.model.change import Change
from bot.tables.model.environment import Randomness
from bot.tables.model.game import Actor, Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations import lobby
from bot.tables.operations.rewinding import can_take_back
from bot.tables.services.tables import Tables
from bot.tasks.locks import Locks
from engine.computer import LEVELS
from engine.formats.components import Components

_dealing_for = Locks[int]()


def solo_options(table: Table) -> Options:
    """Return the settings that would deal a solo game like this one."""
    levels = [seat.computer for seat in table.seats if seat.computer]
    return table.options.changed(level=levels[0], rivals=len(levels))


class TooManySoloGames(Refusal):
    def __init__(self, games: list[Game]) -> None:
        super().__init__("too-many-solo-games", most=limits.MOST_SOLO_GAMES)
        self.games = games


def level_above(level: str | None) -> str | None:
    """Return the next level to beat, or ``None`` above the highest."""
    return next(iter(LEVELS[LEVELS.index(level) + 1 if level else 0 :]), None)


async def deal(
    tables: Tables,
    player: Actor,
    options: Options,
    presses: list[int],
    begin: Callable[[Change], None],
    rematch_of: Table | None = None,
) -> Table:
    """Open a game, which `begin` seats and starts. A second press gets the first one's game."""
    async with _dealing_for[player.id]:
        games = await tables.of_person(player.id, solo=True)
        for table in (game.table for game in games):
            same_rematch = rematch_of is not None and table.rematch_of == rematch_of.id
            untouched = not any(
                seat.user_id and can_take_back(table, n) for n, seat in enumerate(table.seats)
            )
            if same_rematch or (untouched and set(presses) & set(table.setup.pressed_messages)):
                return table
        if len(games) >= limits.MOST_SOLO_GAMES:
            raise TooManySoloGames(games)
        game_id = tables.randomness.game_id()
        no_channel = -int.from_bytes(sha256(game_id.encode()).digest()[:7])
        async with tables.create(NO_SERVER, no_channel, "", player.id, options, game_id) as change:
            change.table.name = table_names.generated(game_id, {g.table.name for g in games})
            change.table.setup.pressed_messages = presses
            begin(change)
        return change.table


def new_game(
    player: Actor, box: Components, randomness: Randomness, rematch_of: Table | None, change: Change
) -> None:
    table, options = change.table, change.table.options
    if rematch_of:
        lobby.copy_seats(change, rematch_of)
    if options[GO_FIRST]:
        table.seats.sort(key=lambda seat: seat.user_id is None)
    lobby.join(change, player)
    while len(table.seats) <= options[RIVALS]:
        lobby.seat_computer(change, options[LEVEL])
    in_order = rematch_of or options[GO_FIRST]
    lobby.start(change, player, box, randomness, table.seats if in_order else None)
