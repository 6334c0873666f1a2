"""The one list of legal actions, for players, computer merchants and tests alike."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from engine.model.actions import END_TURN, TAX, TRAVEL, Action, Buy, Discard, Fulfil, Pick, Swap
from engine.model.pieces import HOME, PLACE_AT, STORM, Contract, Market, Tile, first_slot
from engine.model.privileges import BULK_BUY, DISCOUNT, ON_OFFER, SWAP, price
from engine.model.state import Position
from engine.payment.covers import Holding, holding_of
from engine.payment.payments import shortfall, supply_of
from engine.payment.solver import pay_alone, pay_together

_BUY_ONE = tuple(Buy((slot,)) for slot in range(8))


def legal_actions(position: Position) -> list[Action]:
    """List all that the seat to move may do now, with one best payment for each set of cards."""
    if position.over:
        return []
    turn = position.turn
    if not turn.actions_left:
        can_travel = turn.free_travel and not position.seats[turn.seat].home
        return [TRAVEL, END_TURN] if can_travel else [END_TURN]
    if not turn.round:
        return [Pick(privilege) for privilege in position.privileges[:ON_OFFER]]
    steps, coins, tiles, hand, _, privilege = position.seats[turn.seat][:6]
    actions: list[Action] = [TRAVEL, TAX] if steps < HOME else [TAX]
    if steps:
        place = PLACE_AT[steps]
        market = position.markets[place]
        actions += _purchases(market, place, coins, privilege)
        if privilege == SWAP:
            slots = [slot for slot, tile in enumerate(market, first_slot(place)) if tile]
            actions += [Swap(first, second) for first, second in combinations(slots, 2)]
    if tiles or privilege == DISCOUNT:
        actions += fulfilments(hand, tiles, privilege)
    actions += _discards(hand)
    return actions


@lru_cache(maxsize=256)
def _purchases(market: Market, place: int, coins: int, privilege: str | None) -> list[Buy]:
    buys = [
        _BUY_ONE[slot]
        for slot, tile in enumerate(market, first_slot(place))
        if tile and tile != STORM and (slot <= coins or price(tile, slot, privilege) <= coins)
    ]
    if privilege == BULK_BUY:
        singles = [buy.slots[0] for buy in buys]
        for size in range(2, len(singles) + 1):
            buys += [Buy(slots) for slots in combinations(singles, size) if sum(slots) <= coins]
    return buys


def fulfilments(
    hand: tuple[Contract, ...], tiles: tuple[Tile, ...], privilege: str | None
) -> list[Fulfil]:
    """List the best payment for each set of cards that can be paid together, small sets first."""
    held = holding_of(tiles, privilege)
    payable, found = [], []
    icons = held.icons + (privilege == DISCOUNT)
    for card in hand:
        if sum(card.goods) > icons:
            continue
        if privilege is None:
            payments = pay_alone(card, held, hand)
        elif shortfall(card, supply_of(tiles, privilege), privilege):
            continue
        else:
            payments = pay_together((card,), held, privilege, [c for c in hand if c is not card])
        if payments:
            payable.append(card)
            found.append(Fulfil(payments))
    if len(payable) > 1:
        found += _joint_fulfilments(payable, hand, held, privilege)
    return found


def _joint_fulfilments(
    payable: list[Contract],
    hand: tuple[Contract, ...],
    held: Holding,
    privilege: str | None,
) -> Iterator[Fulfil]:
    unpayable: list[tuple[Contract, ...]] = []
    for size in range(2, len(payable) + 1):
        for cards in combinations(payable, size):
            if size > 2 and any(all(card in cards for card in bad) for bad in unpayable):
                continue
            keeping = [card for card in hand if card not in cards]
            if payments := pay_together(cards, held, privilege, keeping):
                yield Fulfil(payments)
            else:
                unpayable.append(cards)


def _discards(hand: tuple[Contract, ...]) -> list[Discard]:
    """List a Discard for each set of cards, small sets first."""
    if len(hand) == 3:  # Nearly every hand, and twice as quick written out.
        a, b, c, one = hand[0].id, hand[1].id, hand[2].id, _discard
        return [one(a), one(b), one(c), one(a, b), one(a, c), one(b, c), Discard((a, b, c))]
    return _any_discards(*[card.id for card in hand])


@lru_cache(maxsize=2048)
def _any_discards(*ids: str) -> list[Discard]:
    return [_discard(*cards) for size in range(len(ids)) for cards in combinations(ids, size + 1)]


@lru_cache(maxsize=4096)
def _discard(*ids: str) -> Discard:
    return Discard(ids)
