"""``trakty components``: write the stand-in set for editing, and check an edited one."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Final

import typer

from bot.cli.support.host import stop
from bot.cli.support.language import Language, chosen_language
from bot.host.files import read_file
from bot.host.terminal import say
from engine.formats.components import (
    MAX_COMPONENTS_BYTES,
    Components,
    default_file,
    read_components,
)
from engine.formats.reading import FormatError, printable
from engine.model.pieces import KIND
from renderers.pictures.component_sheet import draw_component_sheet
from renderers.text.words import words_in

TILES_IN_THE_BOX: Final = 92
CARDS_IN_THE_BOX: Final = 52


def command(
    file: Annotated[Path, typer.Argument(help="The component file.")] = Path("components.toml"),
    check: Annotated[
        bool, typer.Option("--check", help="Only check: a missing file is an error.")
    ] = False,
    sheet: Annotated[
        Path | None,
        typer.Option(metavar="FILE.png", help="Also draw every tile and card in one picture."),
    ] = None,
    lang: Language = None,
) -> None:
    """Write the stand-in tiles and cards to FILE for editing. If FILE exists, check it instead."""
    name, language = printable(str(file)), chosen_language(lang)
    if sheet and sheet.suffix.lower() != ".png":
        raise typer.BadParameter("name a picture, such as sheet.png", param_hint="--sheet")
    try:
        created = not check and _create(file)
        box = read_components(read_file(file, MAX_COMPONENTS_BYTES))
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


def _create(file: Path) -> bool:
    """Write the stand-in set, unless the file exists. Return whether it was written."""
    try:
        with file.open("xb") as created:
            created.write(default_file())
    except FileExistsError:
        return False
    except OSError as error:
        raise FormatError(f"the file cannot be written ({error.strerror})") from None
    return True


def _summary(box: Components) -> list[str]:
    kinds = ", ".join(f"{n} {kind}" for kind, n in Counter(KIND[t] for t in box.tiles).items())
    lines = [
        f"  {len(box.tiles)} tiles{_beside_the_box(len(box.tiles), TILES_IN_THE_BOX)}: {kinds}",
        f"  {len(box.contracts)} contracts{_beside_the_box(len(box.contracts), CARDS_IN_THE_BOX)}",
    ]
    for place, names in box.places.items():
        shown = [name if code == "*" else f"{name} ({code})" for code, name in names.items()]
        lines.append(f"  place {place}: {', '.join(shown)}")
    return lines


def _beside_the_box(count: int, printed: int) -> str:
    return "" if count == printed else f" (the box has {printed})"
