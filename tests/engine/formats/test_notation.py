import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.formats.notation import NotationError, parse_action
from engine.model.actions import END_TURN, TAX, TRAVEL, Buy, Discard, Fulfil, Payment, Pick, Swap
from engine.model.pieces import TILES
from engine.model.privileges import PRIVILEGES
from tests.saved import fuzz


def several(part, least=1):
    return st.lists(part, min_size=least, max_size=4).map(tuple)


slots = st.integers(0, 7)
names = st.text("cC017ż_-.", min_size=1, max_size=4)
actions = st.one_of(
    st.sampled_from([TRAVEL, TAX, END_TURN, *map(Pick, PRIVILEGES)]),
    st.builds(Buy, several(slots)),
    st.builds(Swap, slots, slots),
    st.builds(Discard, several(names)),
    st.builds(Fulfil, several(st.builds(Payment, names, several(st.sampled_from(TILES), 0)))),
)


@fuzz
@given(actions)
def test_every_action_reads_back_as_written(action):
    assert parse_action(str(action)) == action


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" Travel\u00a0", "travel"),
        ("BUY  0\t3", "buy 0 3"),
        ("Pick Big_Hand", "pick big_hand"),
        ("discard C17", "discard C17"),
        ("fulfil c07 = Wood2 + GEM 1  c01= c02 =nuts2", "fulfil c07=wood2+gem1 c01= c02=nuts2"),
        ("fulfil a=miód1+miod2+MIO\u0301D3+orzechy1", "fulfil a=honey1+honey2+honey3+nuts1"),
        ("fulfil a=drewno1+tkaniny2+bursztyn1", "fulfil a=wood1+cloth2+amber1"),
        ("fulfil a=kamień1+kamienie szlachetne2", "fulfil a=gem1+gem2"),
    ],
)
def test_what_people_type(typed, meant):
    assert str(parse_action(typed)) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not an action"),
        ("pass", "not an action"),
        ("tax 2", 'like "tax"'),
        ("buy", 'like "buy 2"'),
        ("buy -1", "named by its price"),
        ("buy ²", "named by its price"),
        ("buy 1.0", "named by its price"),
        pytest.param("buy " + "9" * 5000, "named by its price", id="huge slot"),
        ("swap 1 2 3", 'like "swap 0 3"'),
        ("discard", 'like "discard c17'),
        ("fulfil c01", 'like "fulfil c07='),
        ("fulfil =honey1", 'like "fulfil c07='),
        ("fulfil c01=honey4", '"honey4" is not a tile'),
        ("fulfil c01=honey1+", '"" is not a tile'),
        ("fulfil c01=honey1 nuts1", '"honey1 nuts1" is not a tile'),
        ("pick crown", "the privileges are double_tax"),
        pytest.param("discard " + "a " * 5000, "at most 10,000", id="too long"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_action(text)


WORDS = ["buy ", "swap ", "fulfil ", "discard ", "pick ", "=", "+", " ", "1", "gem1", "c01", "swap"]


@fuzz
@given(st.lists(st.sampled_from(WORDS) | st.characters(), max_size=8).map("".join))
def test_any_text_gives_an_action_or_a_printable_refusal(text):
    try:
        action = parse_action(text)
    except NotationError as error:
        message = str(error)
    else:
        assert parse_action(str(action)) == action
        return
    assert message.isprintable()
