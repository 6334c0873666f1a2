from engine import default_components, make_deal, start, view_of
from engine.computer.encoding import Encoded


def test_an_onlookers_row_is_the_same_whatever_the_hands():
    box = default_components()
    position = start(make_deal(box.tiles, box.contracts, 2, "a"))
    first, second = position.seats
    swapped = first._replace(hand=second.hand), second._replace(hand=first.hand)
    encoded = Encoded(view_of(position), compiled=False)
    assert encoded.row(position) == encoded.row(position._replace(seats=swapped))
