import pytest

from engine.formats.notation import parse_action
from engine.model import errors
from engine.model.privileges import PRIVILEGES
from engine.rules import events
from engine.rules.deal import start
from tests.kit import CARDS, cards, dealt, play, position

MARKET = {1: "honey1 nuts2 gem1 amber1"}


def told(game, *actions):
    return list(events.play_turn_with_events(game, map(parse_action, actions))[1].events)


def test_travel_and_tax():
    assert told(position(privilege="double_tax", steps=7), "travel", "tax") == [
        events.Travelled(0, 8, free=False),
        events.Taxed(0, 2),
    ]
    free, paid, _ = told(position(privilege="free_travel", steps=7), "travel", "travel", "tax")
    assert (free.free, free.place, paid.free, paid.place) == (True, 6, False, 5)


def test_purchases_tell_the_price_paid_and_what_came_from_the_bag():
    game = position(markets=MARKET, bag="storm", steps=1, privilege="bargain")
    assert told(game, "buy 3", "buy 0") == [
        events.Bought(0, 1, 3, "amber1", 1),
        events.Bought(0, 1, 0, "honey1", 0),
        events.Refilled(1, ("storm",)),
    ]


def test_a_swap_and_a_slide_at_the_inn():
    assert told(position(privilege="swap", steps=14), "swap 1 7", "buy 1") == [
        events.Swapped(0, 0, (1, 7), ("amber1", "amber3")),
        events.Bought(0, 0, 1, "amber3", 1),
        events.Refilled(0, ()),
    ]


def test_a_draw_tells_how_many_and_never_which():
    game = position(hand="c01 c02 c03", tiles="honey2", deck="c30", discards="c31")
    assert told(game, "fulfil c01=honey2", "discard c02") == [
        events.Fulfilled(0, CARDS["c01"], ("honey2",)),
        events.Discarded(0, cards("c02")),
        events.Reshuffled(),
        events.Drew(0, 2),
    ]


def test_the_last_pick_tells_of_another_seats_big_hand():
    game = play(start(dealt()._replace(privileges=PRIVILEGES[::-1])), "pick big_hand", "end")
    assert told(game, "pick swap") == [events.Picked(0, "swap"), events.Drew(1, 3)]


def test_the_last_turn_tells_of_decrees_and_winners_and_is_the_last():
    game = position(markets={0: "amber3 - - - - - -"}, steps=13, decrees="return_home")
    over, turn = events.play_turn_with_events(game, map(parse_action, ["travel", "buy 1"]))
    assert (turn.number, turn.round, turn.seat) == (1, 1, 0)
    assert turn.events[1:] == (
        events.DecreeClaimed(0, "return_home"),
        events.Bought(0, 0, 1, "amber3", 1),
        events.GameEnded((0,)),
    )
    with pytest.raises(errors.GameOver):
        told(over)
