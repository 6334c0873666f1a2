"""``python -m benchmarks.chances [GAMES]``: are the network's chances true, and what do they say?

Every seat plays the network's best turn. The chance that it gave that turn is set against the end.
"""

import sys
from collections import defaultdict
from statistics import fmean

import engine
from engine.computer import warm_up
from engine.computer.searcher import Searcher
from engine.computer.tally import wilson


def play(players: int, seed: str, privileges: bool) -> tuple[list[tuple[int, float]], engine.View]:
    box, forecasts = engine.default_components(), []
    deal = engine.make_deal(box.tiles, box.contracts, players, seed, privileges=privileges)
    position = engine.start(deal)
    while not position.over:
        searcher = Searcher(engine.view_of(position, position.to_move))
        ranked = searcher.ranked_turns()[0]
        position = engine.play_turn(position, searcher.actions(ranked))
        if not position.over:
            forecasts.append((searcher.seat, ranked.evaluation.chance))
    return forecasts, engine.view_of(position)


def measure(players: int, games: int, privileges: bool) -> None:
    tenths, wins = defaultdict(list), defaultdict(list)
    for number in range(games):
        forecasts, end = play(players, f"chances:{players}:{number}", privileges)
        won = [(seat in end.winners) / len(end.winners) for seat in range(players)]
        for seat, chance in forecasts:
            tenths[min(9, int(10 * chance))].append((chance, won[seat]))
        for seat, each in enumerate(end.seats):
            wins[f"seat {seat}"].append(won[seat])
            if each.privilege:
                wins[each.privilege].append(won[seat])
    print(f"{games} games of {players}" + (", with privileges" if privileges else ""))
    for _, pairs in sorted(tenths.items()):
        said, real = map(fmean, zip(*pairs, strict=True))
        print(f"  said {said:6.1%}, won {real:6.1%}: {real - said:+6.1%} over {len(pairs)} turns")
    for label, results in sorted(wins.items()):
        low, high = wilson(sum(results), len(results))
        print(f"  {label:<12}{len(results):>5}, won {fmean(results):6.1%} ({low:.1%}–{high:.1%})")


if __name__ == "__main__":
    warm_up()
    games = int(sys.argv[1]) if sys.argv[1:] else 2000
    for players, privileges in (2, False), (4, False), (2, True):
        measure(players, games, privileges)
