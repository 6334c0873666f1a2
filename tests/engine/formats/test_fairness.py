import json

import pytest

from engine.formats.components import default_components
from engine.formats.fairness import check_shuffle, is_dealt_from
from engine.formats.record import Record, RecordError, read_record, write_record
from engine.rules.deal import make_deal
from tests.kit import dealt

BOX = default_components()
DEAL = dealt(3, "secret", privileges=True, decrees=True)


def exported(deal=DEAL, **changes):
    return json.dumps(json.loads(write_record(Record(deal, seed="secret"))) | changes)


def test_an_honest_deal_is_confirmed_from_the_record_alone():
    own_set = make_deal(BOX.tiles[5:], BOX.contracts[9:], 6, "secret")
    assert check_shuffle(read_record(exported()))
    assert check_shuffle(read_record(exported(own_set, seed=" SECRET ")))
    assert (is_dealt_from(DEAL, BOX), is_dealt_from(own_set, BOX)) == (True, False)


def test_without_a_seed_there_is_nothing_to_check():
    assert check_shuffle(Record(DEAL)) is False


@pytest.mark.parametrize("part", ["markets", "bag", "deck", "salt", "privileges", "decrees"])
def test_any_reordering_is_caught(part):
    record = read_record(exported(DEAL._replace(**{part: getattr(DEAL, part)[::-1]})))
    with pytest.raises(RecordError, match=f"does not give this deal's {part}$") as caught:
        check_shuffle(record)
    assert caught.value.turn is None


def test_a_missing_storm_and_a_deal_that_no_seed_gives_are_caught():
    bag = list(DEAL.bag)
    bag.remove("storm")
    for deal in DEAL._replace(bag=tuple(bag)), DEAL._replace(bag=(), markets=(("storm",) * 4,) * 7):
        with pytest.raises(RecordError, match="does not give this deal"):
            check_shuffle(read_record(exported(deal)))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seed": "another"}, "does not give the commitment"),
        ({"commitment": "0" * 64}, "does not give the commitment"),
        ({"seed": 7}, "must be text"),
        ({"seed": "\ud800"}, "half of a Unicode character"),
        ({"commitment": None}, "must be text"),
    ],
)
def test_our_shuffle_takes_a_seed_that_gives_the_commitment(changes, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(exported(**changes))
