"""The training loop: generations of self-play, each followed by fitting to recent samples."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import Any, Final, NamedTuple

import numpy as np

from engine.computer.encoding import TILE_CODES, Encoded
from engine.computer.fast import layout as at
from engine.computer.fast.inputs import MOST_ACTIVE
from engine.computer.fast.kernel import NARROW, WIDE
from engine.computer.network import Network, blank_network, new_buffers
from engine.computer.training import learning, selfplay
from engine.computer.training.boxes import varied_box
from engine.computer.training.selfplay import Samples
from engine.formats.components import Components, default_components
from engine.model.pieces import STORM, STORMS
from engine.rules.deal import Deal, start
from engine.rules.view import view_of

STAGES: Final = ("all", "base", "variants", "runaways")
"""The kinds of game that a run can train on. The first is a mix of the others."""
GAMES: Final = 768
"""The games in one generation."""

_GAMES_PER_BOX: Final = 32
"""Games that share a box and a number of players."""
_MIXED_PLAYERS: Final = (2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6)
_CROWD_PLAYERS: Final = (3, 4, 5, 6)
_REPLAY_SIZE: Final = 200_000
_BATCH: Final = 1024
_REPEATS: Final = 2
"""How often a sample is trained on, on average."""
_STEP: Final = 0.003
"""Adam's step size at a rate of 1."""


class Course(NamedTuple):
    """The settings of one training run."""

    generations: int
    rate: float
    stage: str = "all"
    crowd: bool = False
    seed: int = 0


def fresh_network(seed: int) -> Network:
    network, rng = blank_network(), np.random.default_rng(abs(seed))
    network.first[:] = rng.normal(0, 0.03, network.first.shape)
    network.second[:WIDE] = rng.normal(0, (2 / WIDE) ** 0.5, (WIDE, NARROW))
    network.third[:NARROW, :2] = rng.normal(0, 0.1, (NARROW, 2))
    return network


def train(network: Network, course: Course, workers: int | None) -> Iterator[float]:
    """Improve the network in place. After each generation, yields the error of its chances."""
    rng, trainer = Random(f"tune:{course.seed}"), _Trainer(network, course.seed)
    with ThreadPoolExecutor(workers) as pool:
        for generation in range(course.generations):
            seeds = [rng.getrandbits(64) for _ in range(GAMES // _GAMES_PER_BOX)]
            fresh = sum(map(trainer.add_samples, pool.map(partial(_play, network, course), seeds)))
            decay = 0.02 + 0.98 * (1 - generation / course.generations)
            yield trainer.fit(_REPEATS * fresh, _STEP * course.rate * decay)


_COMPILED: Final[dict[Any, Any]] = {}


def _run_compiled(entry: Any, *arguments: object) -> Any:
    from engine.computer.fast.native import compiled

    if entry not in _COMPILED:
        _COMPILED[entry] = compiled(entry, *arguments)
    return _COMPILED[entry](*arguments)


def _empty_samples(count: int) -> Samples:
    inputs = count, MOST_ACTIVE
    return Samples(
        np.empty(inputs, np.int32),
        np.empty(inputs, np.float32),
        np.empty((count, 4), np.int32),
        np.empty((count, 2), np.float32),
    )


def _play(network: Network, course: Course, seed: int) -> Samples:
    rng = Random(seed)
    players = rng.choice(_CROWD_PLAYERS if course.crowd else _MIXED_PLAYERS)
    box = default_components() if rng.random() < 0.5 else varied_box(rng)
    tables, end_weights = [], []
    for _ in range(_GAMES_PER_BOX):
        variants = {"base": 0, "variants": 0.75}.get(course.stage, 0.2)
        both = course.stage != "base" and rng.random() < 0.2
        decrees, privileges = (both or rng.random() < variants for _ in range(2))
        tables.append((rng.randrange(1, 2**31 - 1), decrees, privileges))
        off_pace = course.stage == "runaways" or rng.random() < 0.06
        weight = rng.choice((-0.03, 0.03, 0.08, 0.5))
        end_weights.append(weight if off_pace else 0.0)
    cards, game, piles = _undealt_game(box, players)
    samples = _empty_samples(_GAMES_PER_BOX * players * 40)
    buffers = new_buffers(network, cards, compiled=True)
    games = np.array(tables, np.int64), np.array(end_weights, np.float64)
    count = _run_compiled(selfplay.play_games, buffers, game, piles, *games, samples)
    return Samples(*(each[:count] for each in samples))


def _undealt_game(box: Components, players: int) -> tuple[Any, Any, Any]:
    """Encode the cards, a game and its piles, with nothing dealt and the storms last in the bag."""
    bag = box.tiles + (STORM,) * STORMS[players]
    position = start(Deal(players, (), bag, box.contracts, ""))
    encoded = Encoded(view_of(position), compiled=True)
    encoded.piles[at.KNOWN_PILES + at.BAG][: len(bag)] = [TILE_CODES[tile] for tile in bag]
    return encoded.cards, encoded.array(encoded.row(position)), encoded.piles


class _Trainer:
    """A replay buffer of samples, and Adam's state."""

    def __init__(self, network: Network, seed: int) -> None:
        self._network = network
        self._buffers = new_buffers(network, np.zeros(1, np.int32), compiled=True)
        self._rng = np.random.default_rng(abs(seed))
        self._replay, self._seen = _empty_samples(_REPLAY_SIZE), 0
        self._gradients, self._means, self._squares = (blank_network() for _ in range(3))
        self._steps = 0

    def add_samples(self, samples: Samples) -> int:
        count = len(samples.facts)
        places = (self._seen + np.arange(count)) % _REPLAY_SIZE
        for kept, new in zip(self._replay, samples, strict=True):
            kept[places] = new
        self._seen += count
        return count

    def fit(self, count: int, step: float) -> float:
        errors, loss, batches = np.zeros((2, WIDE), np.float32), 0.0, count // _BATCH + 1
        for _ in range(batches):
            batch = self._rng.integers(min(self._seen, _REPLAY_SIZE), size=_BATCH)
            transposed = np.ascontiguousarray(self._network.second[:WIDE].T)
            loss += _run_compiled(
                learning.add_gradients,
                self._buffers,
                self._replay,
                batch,
                transposed,
                tuple(self._gradients),
                errors,
            )
            self._steps += 1
            warmed = step * min(1, self._steps / 500)  # Adam's averages start from nothing.
            for tables in zip(
                self._network, self._gradients, self._means, self._squares, strict=True
            ):
                _run_compiled(learning.adam_step, *(table.ravel() for table in tables), warmed)
        return float((loss / batches / _BATCH) ** 0.5)
