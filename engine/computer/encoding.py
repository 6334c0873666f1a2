"""Converting a seat's view to the simulator's numbers, and its turns back to actions."""

from typing import Any, Final

import numpy as np

from engine.computer.fast import layout as at
from engine.computer.fast.kernel import Ints
from engine.computer.fast.paying import pay, payment_order
from engine.computer.fast.simulator import make_move
from engine.computer.network import zeros
from engine.model.actions import TAX, TRAVEL, Action, Buy, Discard, Fulfil, Payment, Swap
from engine.model.pieces import ICONS, STORM, TILES, Contract, first_slot
from engine.model.privileges import PRIVILEGES
from engine.model.state import Position
from engine.rules.decrees import DECREES
from engine.rules.scoring import score
from engine.rules.view import View

TILE_CODES: Final = {tile: code for code, tile in enumerate((None, *TILES, STORM))}
_PRIVILEGE_CODES: Final = {name: code for code, name in enumerate((None, *PRIVILEGES))}
_DECREE_BITS: Final = {name: 1 << bit for bit, name in enumerate(DECREES)}
_MOST: Final = 1 << 22
"""Larger amounts are cut to this, so that sums fit in 32 bits."""
_PILE_ROOM: Final = at.PILE_WIDTH // 2 - 6 * at.HAND_SLOTS


class Encoded:
    """A view's cards and piles, as the simulator's arrays. It reads no hand but the view's own."""

    def __init__(self, view: View, compiled: bool) -> None:
        self._seat, self._compiled = view.seat, compiled
        bag = [TILE_CODES[tile] for tile in _thinned(view.unseen_tiles, at.PILE_WIDTH)]
        unseen, discards = (
            _thinned(each, _PILE_ROOM) for each in (view.unseen_cards, view.discards)
        )
        self.contracts: list[Contract] = [*view.hand, *unseen, *discards]
        self.unseen_cards: tuple[Contract, ...] = unseen
        self._numbers = {card.id: number for number, card in enumerate(self.contracts)}
        self._cards = [min(n, 999) for card in self.contracts for n in (*card.goods, *card[2:])]
        self.cards = self.array(self._cards)
        self.piles = zeros(compiled, np.int32, at.PILE_WIDTH, at.PILES)
        first, last = len(view.hand), len(view.hand) + len(unseen)
        for pile, pieces in enumerate((bag, range(first, last), range(last, len(self.contracts)))):
            self.piles[at.KNOWN_PILES + pile][: len(pieces)] = pieces
        self._start = start = [0] * at.GAME_WIDTH
        start[at.BAG_SIZE] = start[at.BAG_LEFT] = len(bag)
        start[at.BAG_STORMS] = bag.count(at.STORM)
        start[at.BAG_ICONS] = sum([ICONS[TILES[code - 1]] for code in bag if code != at.STORM])
        start[at.DECK_SIZE] = start[at.DECK_LEFT] = len(unseen)
        start[at.DISCARDED], start[at.SPREAD] = len(discards), 1
        box = self.contracts + [card for seat in view.seats for card in seat.fulfilled]
        amber, coins = sum([card.amber for card in box]), sum([card.coins for card in box])
        need = sum([sum(card.goods) + card.any_goods + card.any_tiles for card in box])
        means = [min(_MOST, 10 * total // max(1, len(box))) for total in (amber, coins, need)]
        start[at.MEAN_AMBER : at.MEAN_NEED + 1] = means

    def array(self, numbers: list[Any]) -> Ints:
        return np.array(numbers, np.int32) if self._compiled else numbers

    def row(self, position: Position) -> list[int]:
        """Encode the viewed position, or one that the seat's actions led to, before any draw."""
        game, turn = self._start.copy(), position.turn
        game[: at.BOUGHT_SECOND + 1] = (
            len(position.seats),
            turn.seat,
            turn.round,
            turn.actions_left,
            int(turn.free_travel),
            int(position.over),
            sum([_DECREE_BITS[name] for name in position.decrees]),
            *(*turn.bought_at, -1, -1)[:2],
        )
        for place, market in enumerate(position.markets):
            first = at.market_at(place)
            game[first : first + len(market)] = [TILE_CODES[tile] for tile in market]
        for index, seat in enumerate(position.seats):
            me = at.seat_at(index)
            hand = [self._numbers[card.id] for card in seat.hand] if index == self._seat else []
            game[me : me + at.HELD + 1] = (
                seat.steps,
                min(_MOST, seat.coins),
                min(_MOST, score(seat).amber),
                len(seat.fulfilled),
                _PRIVILEGE_CODES[seat.privilege],
                *(hand + [at.NO_CARD] * at.HAND_SLOTS)[: at.HAND_SLOTS],
                len(seat.tiles),
            )
            for tile in seat.tiles:
                game[me + at.HELD + TILE_CODES[tile]] += 1
        return game

    def actions(self, row: list[int], turn: int) -> tuple[Action, ...]:
        """Decode a turn that the simulator listed for that row."""
        game, actions = row.copy(), []
        while turn:
            actions.append(self._action(game, turn & at.MOVE))
            make_move(game, self._cards, turn & at.MOVE)
            turn >>= at.MOVE_BITS
        return tuple(actions)

    def _action(self, game: list[int], move: int) -> Action:
        me, kind, detail = at.seat_at(game[at.MOVER]), move >> at.DETAIL_BITS, move & at.DETAIL
        chosen = [bit for bit in range(at.DETAIL_BITS) if detail >> bit & 1]
        cheapest = first_slot(at.place_at(game[me + at.STEPS]))
        if kind == at.BUY:
            return Buy(tuple([cheapest + slot for slot in chosen]))
        if kind == at.SWAP:
            return Swap(cheapest + at.low_of(detail), cheapest + at.high_of(detail))
        if kind == at.DISCARD:
            return Discard(tuple([self.contracts[game[me + at.HAND + slot]].id for slot in chosen]))
        if kind == at.FULFIL:
            chosen.sort(key=lambda slot: payment_order(self._cards, game[me + at.HAND + slot]))
            paying = game.copy()
            return Fulfil(tuple([self._payment(paying, me, slot) for slot in chosen]))
        return TRAVEL if kind == at.TRAVEL else TAX

    def _payment(self, game: list[int], me: int, slot: int) -> Payment:
        card, first = self.contracts[game[me + at.HAND + slot]], me + at.HELD + 1
        before = game[first : first + len(TILES)]
        pay(game, me, self._cards, slot)
        spent = [tile for i, tile in enumerate(TILES) for _ in range(before[i] - game[first + i])]
        return Payment(card.id, tuple(sorted(spent)))


def _thinned(pieces: tuple[Any, ...], most: int) -> tuple[Any, ...]:
    """Sample a pile evenly if it is too big for the simulator, as only a made-up record's is."""
    return pieces[:: -(-len(pieces) // most) or 1]
