"""``trakty components``: write the stand-in set for editing, and check an edited one."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.support.host import stop
from bot.cli.support.language import Language, chosen_language
from bot.host.files import read_box
from bot.host.terminal import say
from engine.formats.box_files import check_name_and_size
from engine.formats.components import (
    PRINTED_CARDS,
    PRINTED_TILES,
    Components,
    default_components,
    default_file,
)
from engine.formats.reading import FormatError, printable
from engine.formats.sheets.delimited import write_csv
from engine.formats.sheets.model import BoxFaults
from engine.model.pieces import KIND
from renderers.pictures.component_sheet import draw_component_sheet
from renderers.text import box_sheets
from renderers.text.box_text import fault_text
from renderers.text.words import Words, words_in

_FILE = "A workbook (.xlsx), a CSV or TOML."


def command(
    file: Annotated[Path, typer.Argument(help=_FILE)] = Path("components.toml"),
    check: Annotated[
        bool, typer.Option("--check", help="Only check: a missing file is an error.")
    ] = False,
    sheet: Annotated[
        Path | None,
        typer.Option(metavar="FILE.png", help="Also draw every tile and card in one picture."),
    ] = None,
    table: Annotated[
        Literal["contracts", "tiles", "places"],
        typer.Option(help="The table that a new CSV holds."),
    ] = "contracts",
    lang: Language = None,
) -> None:
    """Write the stand-in tiles and cards to FILE for editing. If FILE exists, check it instead."""
    name, language = printable(str(file)), chosen_language(lang)
    if sheet and sheet.suffix.lower() != ".png":
        raise typer.BadParameter("name a picture, such as sheet.png", param_hint="--sheet")
    try:
        _check_name(file, words_in(language))
        created = not check and _create(file, _stand_ins(file, table, words_in(language)))
        box = read_box(file, language)
    except FormatError as error:
        stop("\n".join(f"{name}: {fault}" for fault in error.faults))
    if created:
        say(f"Wrote the stand-in set to {name}. Edit it, then run this again to check it.")
    else:
        say(f"{name} is a playable set. It was checked and not changed.")
        say("\n".join(_summary(box)))
        say("To deal new games from it, put this line in .env and restart the bot:")
        say(f"  TRAKTY_COMPONENTS={printable(str(file.resolve()))}")
    if sheet:
        _draw(box, language, sheet)
    elif not created:
        say("To compare it with your box in one picture, add: --sheet sheet.png")


def _draw(box: Components, language: str, sheet: Path) -> None:
    name = printable(str(sheet))
    try:
        sheet.write_bytes(draw_component_sheet(box, words_in(language)))
    except OSError as error:
        stop(f"{name}: the picture cannot be written ({error.strerror})")
    say(f"Drew every tile and card in {name}.")


def _check_name(file: Path, words: Words) -> None:
    """Refuse to write a kind of file that could not be read back."""
    try:
        check_name_and_size(file.name, 0)
    except BoxFaults as error:
        raise FormatError(fault_text(words, error.faults[0])) from None


def _stand_ins(file: Path, table: str, words: Words) -> bytes:
    match file.suffix.lower():
        case ".xlsx":
            return box_sheets.workbook(default_components(), words)
        case ".csv":
            return write_csv(box_sheets.TABLES[table](default_components(), words))
    return default_file()


def _create(file: Path, content: bytes) -> bool:
    """Write the stand-in set, unless the file exists. Return whether it was written."""
    try:
        with file.open("xb") as created:
            created.write(content)
    except FileExistsError:
        return False
    except OSError as error:
        raise FormatError(f"the file cannot be written ({error.strerror})") from None
    return True


def _summary(box: Components) -> list[str]:
    kinds = ", ".join(f"{n} {kind}" for kind, n in Counter(KIND[t] for t in box.tiles).items())
    lines = [
        f"  {len(box.tiles)} tiles{_beside_the_box(len(box.tiles), PRINTED_TILES)}: {kinds}",
        f"  {len(box.contracts)} contracts{_beside_the_box(len(box.contracts), PRINTED_CARDS)}",
    ]
    for place, names in box.places.items():
        shown = [name if code == "*" else f"{name} ({code})" for code, name in names.items()]
        lines.append(f"  place {place}: {', '.join(shown)}")
    return lines


def _beside_the_box(count: int, printed: int) -> str:
    return "" if count == printed else f" (the box has {printed})"
