"""Each refusal is provoked in its rule's own file. These are the properties that all share."""

import pickle
from dataclasses import fields

import pytest

from engine.model import errors
from engine.model.actions import Buy, Discard, Fulfil
from engine.rules.apply import apply
from tests.kit import CARDS, position

FACTS = {"count": 1, "privilege": "swap", "offered": (), "slot": 2, "cost": 3, "coins": 2}
FACTS |= {"name": "c01", "card": CARDS["c01"], "tile": "gem1"}


@pytest.mark.parametrize("kind", errors.IllegalAction.__subclasses__())
def test_a_refusal_has_its_own_words_and_crosses_between_processes(kind):
    error = kind(**{field.name: FACTS[field.name] for field in fields(kind)})
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), vars(copy)) == (kind, vars(error))
    assert str(error) != errors.IllegalAction.reason
    assert "{" not in str(error)


@pytest.mark.parametrize("action", [Buy(()), Discard(()), Fulfil(())])
def test_an_action_on_nothing_is_no_way_to_pass(action):
    with pytest.raises(errors.NothingChosen):
        apply(position(steps=1), action)
