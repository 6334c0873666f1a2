"""A position for one turn, and the best turn in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.storage.models.lobbies import Options
from bot.storage.models.tables import NO_SERVER, OpenTurn, Table, TableSeat
from bot.tables.model.game import Actor, Game
from bot.tables.model.history import History
from engine.formats.record import Record
from engine.model.actions import Action
from engine.model.pieces import MERCHANTS
from engine.model.state import Position
from engine.rules.deal import Deal


@dataclass(frozen=True)
class Exercise:
    deal: Deal
    position: Position
    answer: tuple[Action, ...]
    """In a lesson, no other turn meets the goal."""
    rivals: str = "easy"
    """The level that the other seats are shown with."""
    played_at: Game | None = None
    """The finished game that it is from, whose merchants, names and places it shows."""

    def as_game(self, player: Actor, actions: Sequence[Action]) -> Game:
        """Seat a person for the turn, in a game that the panel can show and that nothing stores."""
        seats = [
            TableSeat(merchant=merchant, computer=self.rivals)
            for merchant in MERCHANTS[: len(self.position.seats)]
        ]
        dealt = Record(self.deal)
        if self.played_at:
            shown = {"merchant", "name", "computer"}
            seats = [TableSeat(**s.model_dump(include=shown)) for s in self.played_at.table.seats]
            dealt = self.played_at.history.dealt
        own = seats[self.position.turn.seat]
        own.user_id, own.name, own.computer = player.id, player.name, None
        table = Table(
            id="exercise",
            guild_id=NO_SERVER,
            channel_id=-1,
            title="",
            host_id=player.id,
            options=Options().changed(pace=0),
            active_at=0,
            status="playing",
            seats=seats,
            turn=OpenTurn(draft=[str(action) for action in actions]),
        )
        return Game(table, History(dealt, self.position), {}, 0, ())
