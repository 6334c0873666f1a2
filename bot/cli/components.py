"""``trakty components``: write the stand-in set for editing, and check an edited one."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Final

import typer

from bot.cli.support.host import stop
from bot.files import read_file
from bot.terminal import say
from engine.formats.components import (
    MAX_COMPONENTS_BYTES,
    Components,
    default_file,
    read_components,
)
from engine.formats.reading import FormatError, printable
from engine.model.pieces import KIND

TILES_IN_THE_BOX: Final = 92
CARDS_IN_THE_BOX: Final = 52


def command(
    file: Annotated[Path, typer.Argument(help="The component file.")] = Path("components.toml"),
    check: Annotated[
        bool, typer.Option("--check", help="Only check: a missing file is an error.")
    ] = False,
) -> None:
    """Write the stand-in tiles and cards to FILE for editing. If FILE exists, check it instead."""
    name = printable(str(file))
    try:
        if not check and _create(file):
            say(f"Wrote the stand-in set to {name}. Edit it, then run this again to check it.")
            return
        box = read_components(read_file(file, MAX_COMPONENTS_BYTES))
    except FormatError as error:
        stop(f"{name}: {error}")
    say("\n".join([f"{name} is a playable set. It was checked and not changed.", *_summary(box)]))
    say("To deal new games from it, put this line in .env and restart the bot:")
    say(f"  TRAKTY_COMPONENTS={printable(str(file.resolve()))}")


def _create(file: Path) -> bool:
    """Never overwrites: false if the file is there already."""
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
