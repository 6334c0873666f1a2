"""A server's box, the preview of an upload, and the faults of one that is refused."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from bot.storage.stores.boxes import ServerBoxes
from bot.ui.routes.boxes import BOX, BOX_DOWNLOAD, BOX_PAGE, BOX_PREVIEW, IN_USE, PICTURED, USE_BOX
from bot.ui.screens.pieces import Pieces, pieces_page
from bot.ui.screens.screen import TEXT_BUDGET, Button, Screen, length, lines, only_if, paged
from bot.ui.screens.widgets import home_button
from engine.formats.box_files import BoxFile
from engine.formats.box_identity import box_id, counted_cards, shipped_id
from engine.formats.components import Components, default_components
from engine.formats.sheets.model import Fault
from renderers.text import box_text, names
from renderers.text.words import Words

_DIFFERENCES_ON_A_PAGE: Final = 8
_FAULTS_ABOVE_A_FILE: Final = 5


def _stand_ins(words: Words, box: Components) -> str:
    """Say which pieces are still ours. A real box would share few cards with the shipped one."""
    shipped = default_components()
    same_cards = (counted_cards(box.contracts) & counted_cards(shipped.contracts)).total()
    same_tiles = sorted(box.tiles) == sorted(shipped.tiles)
    if same_tiles and same_cards == len(shipped.contracts) == len(box.contracts):
        return words("ui-box-stand-ins.both")
    cards = only_if(
        2 * same_cards > len(box.contracts), words("ui-box-stand-ins.contracts", n=same_cards)
    )
    return " ".join([*cards, *only_if(same_tiles, words("ui-box-stand-ins.tiles"))])


def _pieces(words: Words, box: Components, title: str, note: str = "") -> Pieces:
    caveat = _stand_ins(words, box)
    places = [f"{n} {names.place_name(words, box.places, int(n))}" for n in box.places]
    renamed = words("ui-box-places", places=" · ".join(places)) if places else None
    tiles = words("ui-box-tiles", n=len(box.tiles))
    cards = words("ui-box-contracts", n=len(box.contracts))
    above_tiles = lines(title, caveat, note, renamed, tiles)
    return Pieces(box.tiles, box.contracts, above_tiles, lines(title, caveat, cards))


def in_use(
    words: Words,
    box: Components,
    stored: ServerBoxes,
    hosts: Components,
    page: int,
    form: str,
    *,
    manages: bool,
    notice: str = "",
) -> Screen:
    shipped, own = shipped_id(), box_id(box)
    whose = "shipped" if own == shipped else "server" if stored.in_use else "host"
    note = notice or f"-# {words('ui-box-how' if manages else 'ui-box-ask', whose=whose)}"
    others = {
        "previous": stored.previous and box_id(stored.previous),
        "host": box_id(hosts) if box_id(hosts) != shipped else None,
        "shipped": shipped,
    }
    switches = [
        Button(words(f"ui-box-use.{name}"), USE_BOX(other))
        for name, other in others.items()
        if manages and other and other != own
    ]
    buttons = [Button(words("ui-box-download"), BOX_DOWNLOAD(), "primary"), home_button(words)]
    pieces = _pieces(words, box, words(f"ui-box-title.{whose}"), note)
    return pieces_page(words, pieces, page, form, partial(BOX_PAGE, IN_USE), buttons, [switches])


def _use_button(words: Words, box: Components) -> Button:
    return Button(words("ui-box-use"), USE_BOX(box_id(box)), "success")


def preview(words: Words, file: BoxFile, current: Components, page: int) -> Screen:
    box, own = file.box, box_id(file.box)
    tables = names.listed(words, [words(f"box-table.{name}") for name in file.tables])
    different = [*box_text.differences(words, current, box)]
    shown, arrows = paged(words, different, _DIFFERENCES_ON_A_PAGE, page, partial(BOX_PREVIEW, own))
    text = lines(
        words("ui-box-title.preview"),
        words("ui-box-read", tables=tables) if tables else None,
        words("ui-box-totals", cards=len(box.contracts), tiles=len(box.tiles)),
        *(f"⚠️ {each}" for each in box_text.oddities(words, box)),
        words("ui-box-differences", n=len(different)) if different else words("ui-box-same"),
        *shown,
    )
    look = Button(words("ui-box-look"), BOX_PAGE(own, int(file.tables != ["tiles"]), PICTURED))
    choices = [*only_if(different, _use_button(words, box)), look]
    return Screen(text, [arrows, choices, [Button(words("ui-never-mind"), BOX())]])


def previewed_pieces(words: Words, box: Components, page: int, form: str) -> Screen:
    own = box_id(box)
    buttons = [_use_button(words, box), Button(words("ui-back"), BOX_PREVIEW(own, 0))]
    pieces = _pieces(words, box, words("ui-box-title.preview"))
    return pieces_page(words, pieces, page, form, partial(BOX_PAGE, own), buttons)


def refused(words: Words, faults: Sequence[Fault], *, may_attach: bool) -> Screen:
    """List every fault, in a file of their own if they are too many for a message."""
    listed = [f"• {box_text.fault_text(words, each, names.plain)}" for each in faults]
    heading = words("ui-box-refused.toml" if faults[0].kind == "toml" else "ui-box-refused")
    if length(text := lines(heading, *listed)) <= TEXT_BUDGET:
        return Screen(text, [[Button(words("ui-box"), BOX())]])
    rest = words("ui-box-more-faults" + (".file" if may_attach else ""), n=len(faults))
    whole = "\n".join(box_text.fault_text(words, each) for each in faults)
    file = ("faults.txt", whole.encode()) if may_attach else None
    return Screen(lines(heading, *listed[:_FAULTS_ABOVE_A_FILE], rest), file=file)
