"""What happens to one seat during a playout, kept in a row of its own for the explainer."""

from engine.computer.fast import layout as at
from engine.computer.fast.kernel import Ints, kernel

ARRIVAL, INN_AMBER, DECREES, FATES = range(4)
"""ARRIVAL is 1 for the first home, and 0 on the road. FATES + slot is that slot's first card's."""
HELD, FULFILLED, DISCARDED = range(3)


@kernel
def amber_at_inn(game: Ints) -> int:
    total = 0
    for slot in range(at.slots_at(0)):
        if game[at.INN + slot]:
            total += at.icons_of(game[at.INN + slot])
    return total


@kernel
def begin_story(story: Ints) -> None:
    for field in range(FATES + at.HAND_SLOTS):
        story[field] = 0


@kernel
def note_turn(story: Ints, game: Ints, inn_before: int, decrees_before: int) -> None:
    """Add the mover's turn, which has been made but whose cards are not yet drawn."""
    me = at.seat_at(game[at.MOVER])
    story[INN_AMBER] += inn_before - amber_at_inn(game)
    story[DECREES] += decrees_before - game[at.DECREES]
    if game[me + at.STEPS] == at.HOME and not story[ARRIVAL]:
        for seat in range(game[at.PLAYERS]):
            story[ARRIVAL] += game[at.seat_at(seat) + at.STEPS] == at.HOME
    for slot in range(at.HAND_SLOTS):
        card = game[me + at.HAND + slot]
        if card < 0 and story[FATES + slot] == HELD:
            story[FATES + slot] = FULFILLED if card == at.NO_CARD else DISCARDED
