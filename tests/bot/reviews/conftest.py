"""Release 1's finished duel, in which Ola is the camel and Jan the donkey."""

from types import SimpleNamespace

import pytest

from bot.storage.models.reviews import StoredReview
from engine import parse_action, read_record
from engine.review.model import Draw, Review, Verdict
from tests.kit import DATA

RELEASE = DATA / "release-1"


@pytest.fixture
async def duel(club):
    channels, people = await club.reopen(RELEASE)
    people = {name.lower(): person for name, person in people.items()}
    return SimpleNamespace(channel=channels["finished"], running=channels["running"], **people)


@pytest.fixture
def judged(club, duel):
    """With a stored review in which Ola errs in turns 3, 5, 7 and 9, most of all in turn 7."""
    turns = read_record((RELEASE / "record.json").read_bytes()).turns
    verdicts = [
        Verdict(n, (n - 1) % 2, 0.4, turn, 0, 0, None, 0.1) for n, turn in enumerate(turns, 1)
    ]
    for turn, loss in {3: 0.09, 5: 0.11, 7: 0.25, 9: 0.1}.items():
        label, best = "blunder" if turn == 7 else "mistake", (parse_action("tax"),) * 2
        verdicts[turn - 1] = verdicts[turn - 1]._replace(loss=loss, label=label, best=best)
    draws = [Draw((0.6, 0.4) if n < 7 else (0.3, 0.7), (0.005, -0.005)) for n in range(40)]
    stored = StoredReview.of(Review(tuple(verdicts), tuple(draws))).model_dump_json()
    club.sql("INSERT INTO reviews VALUES ('game1', ?)", stored)
    return duel
