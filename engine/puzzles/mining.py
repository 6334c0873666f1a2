"""Finding puzzles in games among computer merchants. Cheap tests come before dear ones."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count, islice
from random import Random
from typing import Final

from engine.computer.levels import choose_turn
from engine.computer.searcher import Evaluation, Searcher
from engine.formats.components import default_components
from engine.model.pieces import HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS, STORM
from engine.model.state import Position
from engine.puzzles.model import Puzzle
from engine.puzzles.search import AS_GOOD, CLEARLY_WORSE, STAGES, Shortfall, compare
from engine.puzzles.themes import SHARES, denies, near_the_end, possible_themes, theme_of
from engine.puzzles.turns import WholeTurn, after, distinct_turns
from engine.review.ending import plays_out
from engine.rules.apply import play_turn
from engine.rules.deal import make_deal, start
from engine.rules.view import View, view_of

TRIES: Final = 20
"""How often easy and normal each try a puzzle, to rate it."""

_TABLES: Final = range(MIN_PLAYERS, MAX_PLAYERS + 1)
_FIRST_ROUND: Final = 3
"""Openings are all alike."""
_MOST_TURNS: Final = 150
_LEAST_CHANCE: Final = 0.25
"""With less after the best turn, the game is already lost."""
_MOST_CHANCE: Final = 0.8
"""With more after a wrong turn, the game is already won."""
_LEAST_STATIC_MARGIN: Final = 0.04
_LEAST_SCREENED_MARGIN: Final = 0.055
_FEWEST_MISSES: Final = 8
"""A turn that easy misses less often is too plain even for a Monday."""
_MOST_ANSWERS: Final = 0.15
"""The largest share of the turns that may pass, so that a guess seldom does."""
_SCREENED: Final = 6
_SCREENING_WORK: Final = 15_000
_WORK: Final = 200_000
"""The work of each of the two searches of all turns."""
_PLAYING_OUT_WORK: Final = 400_000
"""A world that is played out is a win or a loss, and so says less."""


def mine(
    size: int, seed: int, found: Sequence[Puzzle] = (), shares: Mapping[str, float] = SHARES
) -> Iterator[Puzzle]:
    """Yield the puzzles that fill `found` up to `size`, at most one from each game."""
    themes = Counter(puzzle.theme for puzzle in found)
    for game in count(found[-1].game + 1 if found else 0):
        if themes.total() >= size:
            return
        wanted = [theme for theme, share in shares.items() if themes[theme] < share * size]
        # Only in a duel does one card often change the chance of winning by enough.
        players = MIN_PLAYERS if wanted == ["discard"] else _TABLES[game % len(_TABLES)]
        rng = Random(name := f"puzzles:{seed}:{game}")
        views = list(_self_play(players, name, rng))
        rng.shuffle(views)
        if puzzle := next(filter(None, (puzzle_in(v, wanted, rng, game) for v in views)), None):
            themes[puzzle.theme] += 1
            yield puzzle


def _self_play(players: int, seed: str, rng: Random) -> Iterator[View]:
    """Play a game without variants. A seat plays as normal does, or the network's best turn."""
    box, is_normal = default_components(), rng.choices((True, False), k=players)
    position = start(make_deal(box.tiles, box.contracts, players, seed))
    while (mover := position.to_move) is not None:
        view = view_of(position, mover)
        if view.turn.round >= _FIRST_ROUND and all(s.hand_size == HAND_SIZE for s in view.seats):
            yield view
        if is_normal[mover]:
            turn = choose_turn(view, "normal", rng.getrandbits(32))
        else:
            searcher = Searcher(view)
            turn = searcher.actions(searcher.ranked_turns()[0])
        position = play_turn(position, turn)


def puzzle_in(view: View, themes: Collection[str], rng: Random, game: int = 0) -> Puzzle | None:
    """Make a puzzle of the mover's view, if it has a clear answer on one of the themes."""
    searcher = Searcher(view)
    position, turns = searcher.position, _turns_if_promising(searcher, themes)
    if not turns:
        return None

    reached = [after(position, turn) for turn in turns]
    screened, work = compare([view], reached[:_SCREENED], rng, _SCREENING_WORK)
    answers, margin = _answers(turns, screened), _margin(screened)
    if margin < _LEAST_SCREENED_MARGIN or not _is_undecided(screened):
        return None
    theme = theme_of(position, answers, [turn for turn in turns if turn not in answers])
    may_be_denial = theme in ("purchase", "contract") and (theme in themes or "denial" in themes)
    if may_be_denial and all(denies(view, position, turn, margin, rng) for turn in answers):
        theme = "denial"
    if theme not in themes or len(answers) > _MOST_ANSWERS * len(turns):
        return None

    tempting = tempting_turn(position, turns, answers)
    puzzle = Puzzle(position, tuple(answers), tempting, theme, 0, 0.0, 0, game)
    if (misses := _misses(puzzle, "easy", rng)) < _FEWEST_MISSES:
        return None
    for views in [view] * STAGES, [_without_history(view, rng) for _ in range(STAGES)]:
        found, spent = compare(views, reached, rng, _WORK)
        work += spent
        same = set(_answers(turns, found)) == set(answers)
        if not (same and _is_clear(found) and _is_undecided(found)):
            return None
    if plays_out(view.seats, effort=1) and not holds_to_the_end(puzzle, turns, rng):
        return None
    return puzzle._replace(
        answers=tuple(_answers(turns, found)),
        misses=misses + _misses(puzzle, "normal", rng),
        margin=round(_margin(found), 3),
        work=work,
    )


def _turns_if_promising(searcher: Searcher, themes: Collection[str]) -> list[WholeTurn]:
    """List all turns, best first by the network alone, unless it sees no puzzle on the themes.

    It cannot see who will empty the Inn, so an ending always passes.
    """
    position = searcher.position
    if not (ending := near_the_end(position) and "ending" in themes):
        ranked = searcher.ranked_turns()  # Quick, but with one payment for each set of cards.
        possible = possible_themes(position, searcher.actions(ranked[0])).intersection(themes)
        if not (possible and _looks_clear([each.evaluation for each in ranked])):
            return []
    turns = list(islice(distinct_turns(position), _MOST_TURNS + 1))
    if len(turns) > _MOST_TURNS:
        return []
    values = {turn: searcher.evaluate(after(position, turn)) for turn in turns}
    turns.sort(key=lambda turn: -values[turn].worth)
    if ending:
        return turns
    wanted = "denial" in possible or theme_of(position, turns[:1], turns[1:]) in themes
    return turns if wanted and _looks_clear(values.values()) else []


def _looks_clear(evaluations: Iterable[Evaluation]) -> bool:
    best, *others = sorted((each.chance for each in evaluations), reverse=True)
    wrong = next((each for each in others if each < best - AS_GOOD), best)
    return best - wrong >= _LEAST_STATIC_MARGIN and wrong <= _MOST_CHANCE and best >= _LEAST_CHANCE


def tempting_turn(
    position: Position, best_first: Sequence[WholeTurn], answers: Sequence[WholeTurn]
) -> WholeTurn:
    """Return the first wrong turn that does not just pay more for what another turn gets."""
    seats = {turn: after(position, turn).seats[position.turn.seat] for turn in best_first}
    most_coins = {
        seat._replace(coins=0): seat.coins for seat in sorted(seats.values(), key=lambda s: s.coins)
    }
    wrong = [turn for turn in best_first if turn not in answers]
    return min(wrong, key=lambda t: seats[t].coins < most_coins[seats[t]._replace(coins=0)])


def holds_to_the_end(puzzle: Puzzle, best_first: Sequence[WholeTurn], rng: Random) -> bool:
    """Play the answers and the likeliest other turns out, as a review does when the end is near."""
    wrong = [turn for turn in best_first if turn not in puzzle.answers][:_SCREENED]
    reached = [after(puzzle.position, turn) for turn in (*puzzle.answers, *wrong)]
    found, _ = compare([puzzle.view] * STAGES, reached, rng, _PLAYING_OUT_WORK, to_the_end=True)
    losses, right = [each.loss for each in found], len(puzzle.answers)
    return min(losses[right:]) - max(losses[:right]) > AS_GOOD


def _answers(turns: Sequence[WholeTurn], found: Sequence[Shortfall]) -> list[WholeTurn]:
    by_loss = sorted(zip(found, turns, strict=False), key=lambda pair: pair[0].loss)
    return [turn for shortfall, turn in by_loss if shortfall.loss <= AS_GOOD]


def _margin(found: Sequence[Shortfall]) -> float:
    return min((each.loss for each in found if each.loss > AS_GOOD), default=0.0)


def _is_clear(found: Sequence[Shortfall]) -> bool:
    """Tell whether no turn lies between as good and clearly worse."""
    sure = all(each.least_loss > AS_GOOD for each in found if each.loss > AS_GOOD)
    return sure and _margin(found) >= CLEARLY_WORSE


def _is_undecided(found: Sequence[Shortfall]) -> bool:
    best = max(each.chance for each in found)
    return best >= _LEAST_CHANCE and best - _margin(found) <= _MOST_CHANCE


def _misses(puzzle: Puzzle, level: str, rng: Random) -> int:
    turns = [choose_turn(puzzle.view, level, rng.getrandbits(32)) for _ in range(TRIES)]
    return sum(not puzzle.solved_by(turn) for turn in turns)


def _without_history(view: View, rng: Random) -> View:
    """Deal the bag and the discards again, as a solver has not seen what left the game."""
    on_show = Counter(tile for market in view.markets[1:] for tile in market if tile)
    on_show.update(tile for seat in view.seats for tile in seat.tiles)
    storms = view.unseen_tiles.count(STORM)
    hidden = list((Counter(default_components().tiles) - on_show).elements())
    bag = [*rng.sample(hidden, min(len(hidden), view.bag_size - storms)), *[STORM] * storms]
    cards = [*view.unseen_cards, *view.discards]
    rng.shuffle(cards)
    return view._replace(
        unseen_tiles=tuple(sorted(bag)),
        discards=tuple(cards[: len(view.discards)]),
        unseen_cards=tuple(sorted(cards[len(view.discards) :])),
    )
