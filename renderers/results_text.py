"""The final scores in words."""

from collections.abc import Iterator

from engine.scoring import ranks
from engine.view import View
from renderers import names
from renderers.board_text import ALT_LIMIT
from renderers.scene import Scene
from renderers.user_text import shortened
from renderers.words import Words


def standings(view: View) -> list[tuple[int, int]]:
    """(rank, seat), best first."""
    places = ranks([seat.score for seat in view.seats])
    return sorted((rank, seat) for seat, rank in enumerate(places))


def has_decrees(view: View) -> bool:
    return bool(view.decrees) or any(seat.decrees for seat in view.seats)


def results_text(scene: Scene, words: Words) -> str:
    view = scene.view
    labels = [names.player_label(words, player) for player in scene.players]
    lines = [f"🏆 {_headline(view, words, labels)}"]
    for rank, seat in standings(view):
        score = view.seats[seat].score
        sources = words("results-sources", contracts=score.contracts, tiles=score.tiles)
        if has_decrees(view):
            sources += ", " + words("results-decrees", decrees=score.decrees)
        lines.append(
            words(
                "results-row",
                rank=rank,
                player=labels[seat],
                amber=names.amber_text(words, score.amber),
                sources=sources,
                coins=names.coins_text(words, score.coins),
                tiles=names.amount(words, "tiles", score.tiles_held),
            )
        )
    return "\n".join([*lines, *tie_breaks(view, words)])


def results_alt(scene: Scene, words: Words) -> str:
    view = scene.view
    players = [names.player_name(words, player) for player in scene.players]
    rows = [
        f"{rank}. {players[seat]}: {names.amber_text(words, view.seats[seat].score.amber)}."
        for rank, seat in standings(view)
    ]
    parts = [words("results-alt"), _headline(view, words, players), *rows, *tie_breaks(view, words)]
    return shortened(" ".join(parts), ALT_LIMIT)


def tie_breaks(view: View, words: Words) -> Iterator[str]:
    """A sentence for each tie on amber, saying what settled it."""
    table = [(rank, view.seats[seat].score) for rank, seat in standings(view)]
    for amber in dict.fromkeys(score.amber for _, score in table):
        tied = [(rank, score) for rank, score in table if score.amber == amber]
        if len(tied) > 1:
            (rank, best), (_, second) = tied[:2]
            if best.coins != second.coins:
                yield words("results-tie-coins", rank=rank, won=best.coins, lost=second.coins)
            elif best.tiles_held != second.tiles_held:
                won, lost = best.tiles_held, second.tiles_held
                yield words("results-tie-tiles", rank=rank, won=won, lost=lost)
            else:
                yield words("results-tie-shared", rank=rank)


def _headline(view: View, words: Words, players: list[str]) -> str:
    best = [seat for rank, seat in standings(view) if rank == 1]
    return words(
        "results-winners",
        n=len(best),
        winners=names.listed(words, [players[seat] for seat in best]),
        amber=names.amber_text(words, view.seats[best[0]].score.amber),
    )
