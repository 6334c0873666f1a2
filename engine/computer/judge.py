"""The one-turn look-ahead: a value for every turn that the engine allows."""

from engine.computer.outlook import RICH, WINNING, Moment, Outlook, terms_for
from engine.computer.packing import CODES, appraise
from engine.computer.policy import BUYS, Planner
from engine.computer.turns import Option, options
from engine.computer.weights import Weights
from engine.computer.world import Merchant, World, minds_for
from engine.model.pieces import HOME, INN
from engine.model.state import Position
from engine.rules.scoring import score, winners


def ranked(position: Position, weights: Weights) -> list[tuple[float, Option]]:
    """Every way to finish the turn with its value, best first."""
    judge = Judge(position, weights)
    valued = [(judge.value(option.after), option) for option in options(position)]
    return sorted(valued, key=lambda pair: -pair[0])


class Judge:
    def __init__(self, position: Position, weights: Weights) -> None:
        self.before = position
        self.seat = seat = position.seats[position.turn.seat]
        self.planner = Planner(World.of(position, minds_for(position, weights)))
        rivals = [other.steps for other in position.seats if other is not seat]
        self.inn_left = sum(map(bool, position.markets[INN]))
        now = Moment(seat.steps, max(rivals), self.inn_left, position.decrees, len(seat.fulfilled))
        # The planner's tables guess at decrees; here the engine has already awarded them.
        self.look = Outlook(terms_for(weights, len(position.seats), seat.privilege, now), now.steps)
        self._lures: dict[int, tuple[float, float]] = {}

    def value(self, after: Position) -> float:
        """What a position is worth to the mover, with the turn's actions made."""
        return self._holdings(after) + self._road(after) + self._inn(after)

    def _holdings(self, after: Position) -> float:
        look, seat = self.look, after.seats[after.turn.seat]
        me = Merchant.of(seat, self.planner.me.mind)
        points = score(seat)
        value = points.contracts + points.decrees + look.purse[min(RICH, seat.coins)]
        value += sum([look.worth[CODES[tile]] for tile in seat.tiles])
        value += appraise(me.hand, me.supply, look.odds)[0]
        fulfilled = len(seat.fulfilled) - len(self.seat.fulfilled)
        drawn = len(self.seat.hand) - len(seat.hand)
        value += drawn * look.fresh_card(me.supply >> me.mind.packing.icon_shift)
        return value + fulfilled * look.terms.fulfil + (drawn > fulfilled) * look.terms.discard

    def _road(self, after: Position) -> float:
        seat, planner = after.seats[after.turn.seat], self.planner
        travels = seat.steps - self.seat.steps
        if after.turn.free_travel and seat.steps < HOME:
            return -WINNING  # The weights are tuned for a merchant who never wastes it.
        pace = self.look.terms.step_lead * planner.lead + planner.haste
        lure = self._lure(seat.steps)[seat.place in after.turn.bought_at]
        return self.look.road[travels] + travels * pace + lure

    def _lure(self, steps: int) -> tuple[float, float]:
        if steps not in self._lures:
            planner, me = self.planner, self.planner.me
            offers = planner.offers(steps, me.hand, me.supply, me.coins, BUYS) if steps else []
            held = appraise(me.hand, me.supply, planner.look.odds)[0]
            self._lures[steps] = planner.lures(offers, held)
        return self._lures[steps]

    def _inn(self, after: Position) -> float:
        bought = self.inn_left - sum(map(bool, after.markets[INN]))
        value = self.look.inn_purchase(self.inn_left, bought, self.planner.lead)
        value += bought * self.planner.haste
        if not after.over:
            return value
        return WINNING if after.turn.seat in winners(after) else value + self.look.terms.losing
