"""Positions for tests, written as text."""

import random
from pathlib import Path

from engine.formats.components import default_components
from engine.formats.notation import parse_action
from engine.model.actions import END_TURN
from engine.model.errors import IllegalAction
from engine.model.privileges import FREE_TRAVEL
from engine.rules.apply import apply, play_turn
from engine.rules.deal import make_deal, start
from engine.rules.legal import legal_actions

DATA = Path(__file__).parent / "data"
CARDS = {card.id: card for card in default_components().contracts}


def cards(text):
    return tuple(CARDS[name] for name in text.split())


def row(text):
    return tuple(None if word == "-" else word for word in text.split())


def dealt(players=2, seed="test", **variants):
    box = default_components()
    return make_deal(box.tiles, box.contracts, players, seed, **variants)


def with_seat(position, index, **changes):
    for name, read in (("hand", cards), ("fulfilled", cards), ("tiles", row)):
        if name in changes:
            changes[name] = tuple(sorted(read(changes[name])))
    seats = list(position.seats)
    seats[index] = seats[index]._replace(**changes)
    return position._replace(seats=tuple(seats))


def position(players=2, markets=None, bag=None, deck=None, discards="", decrees="", **mover):
    """A first turn with seat 0 to move. Other keywords change that seat: `tiles="honey2 gem1"`."""
    base = with_seat(start(dealt(players)), 0, **mover)
    stock = base.stock._replace(
        bag=base.stock.bag if bag is None else row(bag),
        deck=base.stock.deck if deck is None else cards(deck),
        discards=cards(discards),
    )
    rows = dict(enumerate(base.markets)) | {p: row(text) for p, text in (markets or {}).items()}
    return base._replace(
        markets=tuple(rows.values()),
        stock=stock,
        decrees=tuple(decrees.split()),
        turn=base.turn._replace(free_travel=mover.get("privilege") == FREE_TRAVEL),
    )


def random_turns(deal, seed):
    """Yield (actions, position after) for each turn of a random legal game."""
    rng = random.Random(seed)
    current, actions = start(deal), []
    while not current.over:
        action = rng.choice(legal_actions(current))
        current = apply(current, action)
        if action != END_TURN:
            actions.append(action)
        if action == END_TURN or current.over:
            yield tuple(actions), current
            actions = []


def play(position, *actions):
    """Apply actions written as in a record. "end" ends the turn."""
    for text in actions:
        position = apply(position, parse_action(text))
    return position


def whole_turn(position, *actions):
    return play_turn(position, map(parse_action, actions))


def refusal(position, *actions):
    """The error for the last action, as its type and fields. Those before it must be legal."""
    position = play(position, *actions[:-1])
    assert actions[-1] not in offered(position)
    try:
        play(position, actions[-1])
    except IllegalAction as error:
        return type(error), *vars(error).values()
    raise AssertionError(f"{actions[-1]} was allowed")


def offered(position, verb=""):
    return [str(action) for action in legal_actions(position) if str(action).startswith(verb)]


def ids(contracts):
    return " ".join(card.id for card in contracts)
