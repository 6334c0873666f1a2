"""The look-ahead again, cut down for speed: it plays the simulator's turns.

It values a turn as ``judge`` does, but tries only the turns that are ever likely to be best, and
reuses the sums that they share.
"""

from itertools import combinations
from typing import Final, TypeAlias

from engine.computer.outlook import PATIENCE, RICH, WINNING
from engine.computer.packing import AMBER_OF, STORM_CODE, Card, appraise
from engine.computer.world import BUY, DISCARD, FULFIL, SWAP, TAX, TRAVEL, Move, World
from engine.model.pieces import HOME, INN, PLACE_AT
from engine.model.privileges import BULK_BUY, FREE_TRAVEL
from engine.model.privileges import SWAP as SWAP_PRIVILEGE

Offer: TypeAlias = tuple[float, int, int, float, int, tuple[int, ...], Move]
"""A purchase: the value with it, its cost, cards then payable, the part of the value that is not
the hand's, the supply with it, its tiles, and the move."""

LEAD_LIMIT: Final = 8
_TRAVEL: Final[Move] = (TRAVEL, None)
_TAX: Final[Move] = (TAX, None)
BUYS: Final[list[Move]] = [(BUY, (slot,)) for slot in range(8)]
_BUY_NEXT_DOOR: Final = -1
"""A purchase that needs the free Travel first. `with_free_travel` makes a plain one of it."""
_BUY_AFTER_FREE_TRAVEL: Final[list[Move]] = [(_BUY_NEXT_DOOR, (slot,)) for slot in range(8)]
_ALONE: Final = [(code,) for code in range(STORM_CODE)]
_NEVER: Final = -1e9


def play_out(world: World) -> int:
    """Play to the end of the game, and count the turns."""
    turns = 0
    inn = world.markets[INN]
    while inn:
        world.play(Planner(world).plan())
        turns += 1
    return turns


class Planner:
    """One turn of the seat to move."""

    __slots__ = ("best", "haste", "lead", "look", "me", "moves", "packing", "world")

    def __init__(self, world: World) -> None:
        self.world = world
        self.me = me = world.merchants[world.seat]
        self.packing = me.mind.packing
        steps = amber = 0
        for rival in world.merchants:
            if rival is not me:
                if rival.steps > steps:
                    steps = rival.steps
                if rival.amber > amber:
                    amber = rival.amber
        lead = me.amber - amber
        self.lead = LEAD_LIMIT if lead > LEAD_LIMIT else lead if lead > -LEAD_LIMIT else -LEAD_LIMIT
        decrees = world.decrees
        fulfilled = me.fulfilled if "three_contracts" in decrees else 0
        self.look = me.mind.outlook((me.steps, steps, len(world.markets[INN]), decrees, fulfilled))
        self.haste = world.round - PATIENCE if world.round > PATIENCE else 0
        self.best = _NEVER
        self.moves: tuple[Move, ...] = ()

    def plan(self) -> tuple[Move, ...]:
        me, look, privilege = self.me, self.look, self.packing.privilege
        hand, supply, steps, tax = me.hand, me.supply, me.steps, self.packing.tax
        purse, terms = look.purse, look.terms
        coins = me.coins if me.coins < RICH else RICH
        held, ready = appraise(hand, supply, look.odds)

        # The holder of the free Travel always takes it, so it only widens what is in reach.
        free = privilege == FREE_TRAVEL and steps < HOME
        offers = here = self.offers(steps, hand, supply, coins, BUYS) if steps else []
        if free:
            steps += 1
            here = self.offers(steps, hand, supply, coins, _BUY_AFTER_FREE_TRAVEL)
            offers = offers + here
        stay, stay_on = self.lures(here, held)
        road = go = _NEVER
        if steps < HOME:
            pace = terms.step_lead * self.lead + self.haste
            road = look.road[free + 1] - look.road[free] + pace
            ahead = self.offers(steps + 1, hand, supply, coins, BUYS)
            lure, lure_on = self.lures(ahead, held)
            go = road + lure
            for offer in ahead:
                if offer[1] <= coins:
                    value = offer[0] + purse[coins - offer[1]] + road + lure_on
                    self.consider(value, _TRAVEL, offer[6])
            if steps + 1 < HOME:
                value = held + purse[coins] + look.road[free + 2] - look.road[free] + 2 * pace
                value += self.lures(self.offers(steps + 2, hand, supply, coins, BUYS), held)[0]
                self.consider(value, _TRAVEL, _TRAVEL)

        self.then_travel_or_tax(held, coins, _TAX, go, stay)
        gain, unwanted = self.weed(hand, supply)
        if unwanted:
            self.then_travel_or_tax(held + gain, coins, (DISCARD, unwanted), go, stay)
        for offer in offers:
            value, cost, now_ready, extra, grown, tiles, move = offer
            if cost <= coins + tax:
                self.consider(value + purse[coins + tax - cost] + stay_on, _TAX, move)
            if cost <= coins and value < WINNING / 2 and not self.ends(steps, move, tiles):
                self.consider(value + purse[coins - cost] + go, move, _TRAVEL)
                rest = extra + stay_on
                if now_ready > ready:
                    self.buy_then_fulfil(rest, coins - cost, grown, tiles, move)
                elif unwanted:
                    more, cards = self.weed(hand, grown)
                    if cards:
                        value += more + purse[coins - cost] + stay_on
                        self.consider(value, move, (DISCARD, cards))
        if privilege == SWAP_PRIVILEGE:
            self.swap_then_buy(offers, coins, stay_on)
        if privilege != BULK_BUY:
            self.buy_twice(offers, coins, steps)
        if ready:
            self.fulfil_first(coins, steps, go, stay, stay_on)
        return self.with_free_travel() if free else self.moves

    def consider(self, value: float, first: Move, second: Move) -> None:
        if value > self.best:
            self.best = value
            self.moves = first, second

    def then_travel_or_tax(
        self, value: float, coins: int, move: Move, go: float, stay: float
    ) -> None:
        purse, tax = self.look.purse, self.packing.tax
        if move[0] == TAX:
            coins += tax
        self.consider(value + purse[coins] + go, move, _TRAVEL)
        self.consider(value + purse[coins + tax] + stay, move, _TAX)

    def ends(self, steps: int, move: Move, tiles: tuple[int, ...]) -> bool:
        """Whether the purchase is the game's last, after which nothing may follow."""
        return self.at_home(steps, move) and len(tiles) == len(self.world.markets[INN])

    def at_home(self, steps: int, buy: Move) -> bool:
        return self.me.steps == HOME or (steps == HOME and buy[0] == _BUY_NEXT_DOOR)

    def offers(
        self, steps: int, hand: list[Card], supply: int, coins: int, buys: list[Move], won: int = 0
    ) -> list[Offer]:
        """What is for sale after that many steps. `won` is amber gained earlier in the turn."""
        packing, worth, odds = self.packing, self.look.worth, self.look.odds
        place = PLACE_AT[steps]
        found: list[Offer] = []
        slot = -1 if place else 0
        for tile in self.world.markets[place]:
            slot += 1
            if tile != STORM_CODE:
                cost = packing.prices[tile][slot]
                grown = supply + packing.supplies[tile]
                value, ready = appraise(hand, grown, odds)
                extra = worth[tile]
                if not place:
                    extra += self.at_inn(1, won + AMBER_OF[tile], coins - cost)
                found.append((value + extra, cost, ready, extra, grown, _ALONE[tile], buys[slot]))
        if packing.privilege == BULK_BUY:
            found += self.bundles(found, steps, hand, supply, coins, won)
        return found

    def bundles(
        self, singles: list[Offer], steps: int, hand: list[Card], supply: int, coins: int, won: int
    ) -> list[Offer]:
        """The best two tiles that can be afforded together, then the best three, and so on."""
        price = self.look.terms.lure_price
        found = []
        tiles: tuple[int, ...] = ()
        slots: tuple[int, ...] = ()
        cost = 0
        for single in sorted(singles, key=lambda offer: price * offer[1] - offer[0]):
            if cost + single[1] <= coins:
                cost += single[1]
                tiles += single[5]
                slots += single[6][1]
                if len(tiles) > 1:
                    grown = supply + sum([self.packing.supplies[tile] for tile in tiles])
                    value, ready = appraise(hand, grown, self.look.odds)
                    extra = sum([self.look.worth[tile] for tile in tiles])
                    if steps == HOME:
                        amber = won + sum([AMBER_OF[tile] for tile in tiles])
                        extra += self.at_inn(len(tiles), amber, coins - cost)
                    found.append((value + extra, cost, ready, extra, grown, tiles, (BUY, slots)))
        return found

    def at_inn(self, bought: int, amber: int, coins: int) -> float:
        """The effect on the game's end of buying that many of the Inn's tiles."""
        left = len(self.world.markets[INN])
        value = self.look.inn_purchase(left, bought, self.lead) + bought * self.haste
        if bought < left:
            return value
        me, merchants = self.me, self.world.merchants
        best = max([(other.amber, other.coins) for other in merchants if other is not me])
        return WINNING if (me.amber + amber, coins) > best else value + self.look.terms.losing

    def lures(self, offers: list[Offer], held: float) -> tuple[float, float]:
        """What ending the turn by these offers is worth: untouched, and after one purchase."""
        terms = self.look.terms
        price = terms.lure_price
        first = second = bar = held + terms.lure_bar
        for offer in offers:
            net = offer[0] - price * offer[1]
            if net > second and net < WINNING / 2:
                if net > first:
                    first, second = net, first
                else:
                    second = net
        return terms.lure * (first - bar), terms.lure * (second - bar) + terms.restock

    def weed(self, hand: list[Card], supply: int) -> tuple[float, list[Card]]:
        """The cards that are worth less than new ones, and the gain from discarding them."""
        look = self.look
        fresh, odds = look.fresh_card(supply >> self.packing.icon_shift), look.odds
        gain, cards = look.terms.discard, []
        for card in hand:
            gap = card.gap(supply)
            value = card.prize * odds[gap]
            if gap and value < fresh:
                gain += fresh - value
                cards.append(card)
        return gain, cards

    def settle(self, supply: int, counts: int) -> tuple[float, int, int, int, list[Card], Move]:
        """Fulfil all that can be, best card first: the value apart from the hand that is left,
        amber, coins, the supply and hand that are left, and the move."""
        look = self.look
        value, amber, coins = 0.0, 0, 0
        rest, payments = [], []
        for card in sorted(self.me.hand, key=_prize, reverse=True):
            spend = None if card.gap(supply) else card.payment(counts)
            if spend is None:
                rest.append(card)
                continue
            payments.append((card, spend))
            supply -= spend.supply
            counts -= spend.counts
            amber += card.contract.amber - spend.amber
            coins += card.contract.coins
            value += card.contract.amber
            for tile in spend.tiles:
                value -= look.worth[tile]
        each = look.terms.fulfil + look.fresh_card(supply >> self.packing.icon_shift)
        value = value + len(payments) * each if payments else _NEVER
        return value, amber, coins, supply, rest, (FULFIL, payments)

    def buy_then_fulfil(
        self, extra: float, coins: int, supply: int, tiles: tuple[int, ...], buy: Move
    ) -> None:
        counts = self.me.counts
        for tile in tiles:
            counts += self.packing.counts[tile]
        value, _, income, supply, hand, move = self.settle(supply, counts)
        value += appraise(hand, supply, self.look.odds)[0]
        self.consider(value + extra + self.look.purse[min(RICH, coins + income)], buy, move)

    def fulfil_first(self, coins: int, steps: int, go: float, stay: float, stay_on: float) -> None:
        me, purse = self.me, self.look.purse
        gained, amber, income, supply, hand, move = self.settle(me.supply, me.counts)
        coins = min(RICH, coins + income)
        value = gained + appraise(hand, supply, self.look.odds)[0]
        self.then_travel_or_tax(value, coins, move, go, stay)
        gain, unwanted = self.weed(hand, supply)
        if unwanted:
            self.consider(value + gain + purse[coins] + stay, move, (DISCARD, unwanted))
        if steps:
            buys = BUYS if steps == me.steps else _BUY_AFTER_FREE_TRAVEL
            for offer in self.offers(steps, hand, supply, coins, buys, amber):
                if offer[1] <= coins:
                    self.consider(
                        gained + offer[0] + purse[coins - offer[1]] + stay_on, move, offer[6]
                    )

    def buy_twice(self, offers: list[Offer], coins: int, steps: int) -> None:
        me, look = self.me, self.look
        for first, second in combinations(offers, 2):
            left = coins - first[1] - second[1]
            if left >= 0:
                value = appraise(me.hand, first[4] + second[4] - me.supply, look.odds)[0]
                value += look.purse[left] + look.terms.restock
                if self.at_home(steps, first[6]):
                    amber = AMBER_OF[first[5][0]] + AMBER_OF[second[5][0]]
                    value += amber + self.at_inn(2, amber, left)
                else:
                    value += first[3] + second[3]
                self.consider(value, first[6], second[6])

    def swap_then_buy(self, offers: list[Offer], coins: int, stay_on: float) -> None:
        cheapest = 1 if self.me.steps == HOME else 0
        for offer in offers:
            if cheapest <= coins and cheapest < offer[1]:
                value = offer[0] + self.look.purse[coins - cheapest] + stay_on
                self.consider(value, (SWAP, (cheapest, offer[1])), BUYS[cheapest])

    def with_free_travel(self) -> tuple[Move, ...]:
        """Put it before whatever needs it, or else last."""
        moves = [(BUY, move[1]) if move[0] == _BUY_NEXT_DOOR else move for move in self.moves]
        needing = [i for i, move in enumerate(self.moves) if move[0] in (TRAVEL, _BUY_NEXT_DOOR)]
        moves.insert(needing[0] if needing else len(moves), _TRAVEL)
        return tuple(moves)


def _prize(card: Card) -> float:
    return card.prize
