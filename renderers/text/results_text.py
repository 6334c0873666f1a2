"""The final scores in words."""

from itertools import pairwise

from engine.rules.scoring import Score, ranks
from engine.rules.view import View
from renderers.scene import Scene
from renderers.text import names
from renderers.text.board_text import ALT_LIMIT
from renderers.text.user_text import shortened
from renderers.text.words import Words


def standings(view: View) -> list[tuple[int, int]]:
    """List each (rank, seat), best first."""
    places = ranks([seat.score for seat in view.seats], view.winners)
    return sorted((rank, seat) for seat, rank in enumerate(places))


def has_decrees(view: View) -> bool:
    return bool(view.decrees) or any(seat.decrees for seat in view.seats)


def has_head_start(view: View) -> bool:
    return any(seat.score.head_start for seat in view.seats)


def winners_line(scene: Scene, words: Words) -> str:
    labels = [names.player_label(words, player) for player in scene.players]
    return f"🏆 {_headline(scene, words, labels)}"


def results_text(scene: Scene, words: Words) -> str:
    view = scene.view
    labels = [names.player_label(words, player) for player in scene.players]
    lines = [winners_line(scene, words)]
    for rank, seat in standings(view):
        score = view.seats[seat].score
        lines.append(
            words(
                "results-row",
                rank=rank,
                player=labels[seat],
                amber=names.amber_text(words, score.amber),
                sources=_sources(words, view, score),
                coins=names.coins_text(words, score.coins),
                tiles=names.amount(words, "tiles", score.tiles_held),
            )
        )
    return "\n".join([*lines, *tie_breaks(scene, words)])


def _sources(words: Words, view: View, score: Score) -> str:
    parts = [words("results-sources", contracts=score.contracts, tiles=score.tiles)]
    if has_decrees(view):
        parts.append(words("results-decrees", decrees=score.decrees))
    if score.head_start:
        parts.append(words("results-head-start", amber=score.head_start))
    return ", ".join(parts)


def results_alt(scene: Scene, words: Words) -> str:
    view = scene.view
    players = [names.player_name(words, player) for player in scene.players]
    rows = [
        f"{rank}. {players[seat]}: {names.amber_text(words, score.amber)}"
        f" ({_sources(words, view, score)})."
        for rank, seat in standings(view)
        for score in [view.seats[seat].score]
    ]
    parts = [
        words("results-alt"),
        _headline(scene, words, players),
        *rows,
        *tie_breaks(scene, words),
    ]
    return shortened(" ".join(parts), ALT_LIMIT)


def tie_breaks(scene: Scene, words: Words) -> list[str]:
    """Write a sentence for each place that was level on amber, saying what settled it."""
    if scene.claimed:
        return []
    view = scene.view
    table = [(rank, view.seats[seat].score) for rank, seat in standings(view)]
    sentences = [
        _tie_break(words, rank, upper, lower)
        for (rank, upper), (_, lower) in pairwise(table)
        if upper.amber == lower.amber
    ]
    return list(dict.fromkeys(sentences))


def _tie_break(words: Words, rank: int, upper: Score, lower: Score) -> str:
    if upper.coins != lower.coins:
        return words("results-tie-coins", rank=rank, won=upper.coins, lost=lower.coins)
    if upper.tiles_held != lower.tiles_held:
        return words("results-tie-tiles", rank=rank, won=upper.tiles_held, lost=lower.tiles_held)
    return words("results-tie-shared", rank=rank)


def _headline(scene: Scene, words: Words, players: list[str]) -> str:
    view = scene.view
    if scene.claimed:
        return words("results-claimed", winner=players[view.winners[0]])
    best = [seat for rank, seat in standings(view) if rank == 1]
    return words(
        "results-winners",
        n=len(best),
        winners=names.listed(words, [players[seat] for seat in best]),
        amber=names.amber_text(words, view.seats[best[0]].score.amber),
    )
