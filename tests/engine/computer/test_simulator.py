"""The engine is the judge of every turn that the fast simulator plays."""

from hypothesis import given, settings
from hypothesis import strategies as st

from engine import choose_turn, play_turn, start, view_of
from engine.computer import world as moves
from engine.computer.policy import Planner
from engine.computer.weights import HAND_SET, tuned_weights
from engine.computer.world import World, minds_for
from engine.model import actions
from engine.model.pieces import TILES
from tests.kit import dealt


def as_action(move):
    kind, detail = move
    match kind:
        case moves.TRAVEL:
            return actions.TRAVEL
        case moves.TAX:
            return actions.TAX
        case moves.BUY:
            return actions.Buy(detail)
        case moves.SWAP:
            return actions.Swap(*detail)
        case moves.DISCARD:
            return actions.Discard(tuple(card.contract.id for card in detail))
    paid = [(card.contract.id, tuple(TILES[t] for t in spend.tiles)) for card, spend in detail]
    return actions.Fulfil(tuple(actions.Payment(*each) for each in paid))


def facts(world, with_cards):
    merchants = [
        (m.steps, m.coins, m.amber, m.fulfilled, m.supply, m.counts, len(m.hand))
        for m in world.merchants
    ]
    hands = [sorted(card.contract for card in m.hand) for m in world.merchants]
    return merchants, world.markets, world.decrees, with_cards and hands


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.integers(2, 6), st.integers(0, 10**6), st.booleans(), st.booleans(), st.booleans())
def test_every_simulated_turn_is_legal_and_ends_where_the_engine_does(
    players, seed, privileges, decrees, tuned
):
    position = start(dealt(players, str(seed), privileges=privileges, decrees=decrees))
    while position.drafting:
        view = view_of(position, position.to_move)
        position = play_turn(position, choose_turn(view, "easy", seed))
    minds = minds_for(position, tuned_weights(players) if tuned else HAND_SET)
    while not position.over:
        world, reshuffles = World.of(position, minds), position.stock.reshuffles
        plan = Planner(world).plan()
        world.play(plan)
        position = play_turn(position, map(as_action, plan))
        # The order of a reshuffle rests on the salt, which a computer merchant does not have.
        known = position.stock.reshuffles == reshuffles
        assert facts(world, known) == facts(World.of(position, minds), known)
        assert position.over or (world.round, world.seat) == position.turn[1:3]
