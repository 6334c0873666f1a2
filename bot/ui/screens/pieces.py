"""Tiles and cards in pages: the tiles first, and then the cards."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from bot.ui.routes.boxes import IN_WORDS, PICTURED
from bot.ui.screens.screen import Button, Picture, Row, Screen, lines, paged
from engine.formats.box_identity import counted_cards
from engine.model.pieces import Contract, Tile
from renderers.pictures.component_sheet import draw_cards, draw_tiles
from renderers.text.board_text import ALT_LIMIT
from renderers.text.box_text import card_lines, tile_lines
from renderers.text.user_text import shortened
from renderers.text.words import Words

_CARDS_ON_A_PAGE: Final = 12


class Pieces(NamedTuple):
    tiles: tuple[Tile, ...]
    cards: tuple[Contract, ...]
    above_tiles: str
    above_cards: str


def pieces_page(
    words: Words,
    pieces: Pieces,
    page: int,
    form: str,
    id_of: Callable[[int, str], str],
    buttons: Sequence[Button],
    more_rows: Sequence[Row] = (),
) -> Screen:
    """Show one page, as a picture or in words. `id_of` takes a page and a form."""
    counted = [*counted_cards(pieces.cards).items()]
    sets = [
        dict(counted[n : n + _CARDS_ON_A_PAGE]) for n in range(0, len(counted), _CARDS_ON_A_PAGE)
    ]
    page = min(page, len(sets))
    if page:
        heading, listed = pieces.above_cards, [*card_lines(words, sets[page - 1])]
        draw = partial(draw_cards, sets[page - 1], words)
    else:
        heading, listed = pieces.above_tiles, [*tile_lines(words, pieces.tiles)]
        draw = partial(draw_tiles, pieces.tiles)

    def rows(form: str) -> list[Row]:
        _, arrows = paged(words, range(len(sets) + 1), 1, page, lambda n: id_of(n, form))
        as_text = [Button(words("ui-as-text"), id_of(page, IN_WORDS))] if form == PICTURED else []
        return [arrows, [*buttons, *as_text], *more_rows]

    def in_words(reason: str) -> Screen:
        return Screen(lines(heading, *listed, reason and f"-# {reason}"), rows(IN_WORDS))

    if form == IN_WORDS:
        return in_words("")
    alt = shortened("; ".join(listed) or words("name-no-tiles"), ALT_LIMIT)
    return Screen(heading, rows(PICTURED), [Picture("pieces.png", alt, draw)], in_words)
