"""Tuning by self-play: an evolution strategy over the weights.

A *trial* nudges every weight at random, and plays the nudged weights against their mirror image.
The weights then move along each nudge in proportion to how well it did.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from engine.computer.outlook import ROAD_SIGNALS, RUNAWAY_SIGNALS
from engine.computer.packing import CODES
from engine.computer.policy import play_out
from engine.computer.search import payoff
from engine.computer.weights import Terms, Weights
from engine.computer.world import Mind, Secrets, World, minds_for, shuffle_secrets
from engine.formats.components import default_components
from engine.model.privileges import PRIVILEGES
from engine.model.state import Position
from engine.rules.deal import make_deal, start
from engine.rules.decrees import DECREES

TRIALS: Final = 16
"""In one generation."""
DEALS: Final = 24
"""In one trial. Each is played twice, with the sides changing seats."""
_LAYOUTS = 1024

STAGES: Final[dict[str, tuple[str, ...]]] = {
    "base": ROAD_SIGNALS,
    "variants": (*PRIVILEGES, *DECREES),
    "runaways": RUNAWAY_SIGNALS,
}
_RUNAWAY: Final = {"always": Terms(step=40, inn_tile=40, first_coins=3, middle_coins=3)}
"""A sparring partner who races home and buys out the Inn. Self-play never meets one."""
_RUNAWAY_SHARE = 0.75

_NUDGES: Final = Terms(
    step=0.08,
    second_step=0.1,
    arrival=0.25,
    step_lead=0.015,
    first_coins=0.05,
    middle_coins=0.05,
    spare_coins=0.05,
    ready=0.04,
    near=0.03,
    near_any=0.05,
    near_tiles=0.05,
    per_icon=0.04,
    per_good=0.06,
    per_any=0.05,
    per_tile=0.05,
    fresh_card=0.08,
    fresh_stock=0.02,
    fulfil=0.15,
    discard=0.15,
    tile=0.06,
    icon=0.04,
    gem=0.08,
    lure=0.08,
    lure_bar=0.15,
    lure_price=0.06,
    restock=0.1,
    inn_tile=0.2,
    inn_lead=0.03,
    leave_one=0.4,
    leave_two=0.4,
    leave_three=0.3,
    leave_four=0.3,
    losing=0.5,
)
_VARIANT_TERMS: Final = (
    *("step", "second_step", "first_coins", "middle_coins", "spare_coins", "ready", "near"),
    *("fresh_card", "fulfil", "tile", "icon", "inn_tile"),
)


class Course(NamedTuple):
    """What is tuned, and on which games."""

    players: tuple[int, ...]
    stage: str
    """One of ``STAGES``. Each tunes its own signals, and leaves the others alone."""
    seed: int

    @property
    def variants(self) -> bool:
        return self.stage == "variants"


class Trial(NamedTuple):
    course: Course
    weights: Weights
    number: int


def tune(
    weights: Weights,
    course: Course,
    generations: int,
    rate: float,
    run: Callable[[Callable[[Trial], float], list[Trial]], Iterable[float]] = map,
) -> Iterator[Weights]:
    """Yield the weights after each generation. `run` may spread the trials over processes."""
    for generation in range(generations):
        trials = [Trial(course, weights, generation * TRIALS + i) for i in range(TRIALS)]
        pace = rate * (1 - generation / generations)
        for trial, result in zip(trials, list(run(play_trial, trials)), strict=True):
            weights = _moved(weights, _nudge(trial), pace * result)
        yield weights


def play_trial(trial: Trial) -> float:
    """How much better the nudge did than its mirror image, from -1 to 1."""
    nudge = _nudge(trial)
    sides = _moved(trial.weights, nudge, 1), _moved(trial.weights, nudge, -1)
    rng = Random(f"deals:{trial.course.seed}:{trial.number}")
    return compare(*sides, trial.course, DEALS, rng)


def compare(first: Weights, second: Weights, course: Course, deals: int, rng: Random) -> float:
    """The mean payoff of seats that play by `first`, less that of those that play by `second`."""
    known: dict[tuple[int, int, str | None], Mind] = {}
    total = 0.0
    for _ in range(deals):
        position, template = _layout(course, int(rng.random() * _LAYOUTS))
        players = len(position.seats)
        secrets = _secrets(position, rng)
        sparring = course.stage == "runaways" and rng.random() < _RUNAWAY_SHARE
        runaway = int(rng.random() * players) if sparring else None
        for turn_about in (0, 1):
            sides = [2 if seat == runaway else (seat + turn_about) % 2 for seat in range(players)]
            minds = []
            for side, merchant in zip(sides, template.merchants, strict=True):
                key = side, players, merchant.mind.privilege
                if key not in known:
                    weights = (first, second, _RUNAWAY)[side]
                    known[key] = Mind(weights, players, merchant.mind.packing)
                minds.append(known[key])
            payoffs = _payoffs(template.redealt(secrets, minds, None))
            for side, result in zip(sides, payoffs, strict=True):
                total += (1, -1, 0)[side] * result / players
    return total / deals


def rate_privileges(weights: Weights, course: Course, games: int) -> Weights:
    """The weights with each privilege's `pick` measured, from games that deal them at random."""
    rng = Random(f"privileges:{course.seed}")
    results: defaultdict[str | None, list[float]] = defaultdict(list)
    for _ in range(games):
        position, template = _layout(
            course._replace(stage="variants"), int(rng.random() * _LAYOUTS)
        )
        minds = minds_for(position, weights)
        payoffs = _payoffs(template.redealt(_secrets(position, rng), minds, None))
        for mind, result in zip(minds, payoffs, strict=True):
            results[mind.privilege].append(result - sum(payoffs) / len(payoffs))
    rated = dict(weights)
    for name in PRIVILEGES:
        mean = sum(results[name]) / max(1, len(results[name]))
        rated[name] = rated.get(name, Terms())._replace(pick=mean)
    return rated


def _secrets(position: Position, rng: Random) -> Secrets:
    cards = [*position.stock.deck, *(card for seat in position.seats for card in seat.hand)]
    bag = [CODES[tile] for tile in position.stock.bag]
    return shuffle_secrets(bag, cards, len(position.seats), rng)


def _payoffs(world: World) -> list[float]:
    seats = range(len(world.merchants))
    for seat in seats:
        world.draw_up(seat)
    play_out(world)
    return [payoff(world, seat) for seat in seats]


@lru_cache(maxsize=_LAYOUTS)
def _layout(course: Course, number: int) -> tuple[Position, World]:
    """A board, of which a third have privileges only, a third decrees only, and a third both."""
    box = default_components()
    rng = Random(f"layout:{course.seed}:{number}")
    players, mix = course.players[number % len(course.players)], int(rng.random() * 3)
    deal = make_deal(
        box.tiles,
        box.contracts,
        players,
        f"tune:{course.seed}:{number}",
        privileges=course.variants and mix != 0,
        decrees=course.variants and mix != 1,
    )
    position = start(deal._replace(privileges=()))
    if deal.privileges:
        seats = zip(position.seats, deal.privileges, strict=False)
        position = position._replace(seats=tuple(s._replace(privilege=p) for s, p in seats))
    return position, World.of(position, minds_for(position, {}))


def _nudge(trial: Trial) -> Weights:
    rng = Random(f"nudge:{trial.course.seed}:{trial.number}")
    names = _VARIANT_TERMS if trial.course.variants else Terms._fields
    # Few variant signals are on at once, so they can bear larger nudges.
    scale = 1.5 if trial.course.variants else 1.0
    return {
        signal: Terms._make(
            (size if rng.random() < 0.5 else -size) * scale if name in names else 0.0
            for name, size in zip(Terms._fields, _NUDGES, strict=True)
        )
        for signal in STAGES[trial.course.stage]
        if signal != "players" or len(trial.course.players) > 1
    }


def _moved(weights: Weights, nudge: Weights, distance: float) -> Weights:
    moved = dict(weights)
    for signal, sizes in nudge.items():
        pairs = zip(weights.get(signal, Terms()), sizes, strict=True)
        moved[signal] = Terms._make([value + distance * size for value, size in pairs])
    return moved
