"""Uploads that wait for Use this box. They are kept in memory, and a restart forgets them."""

from collections import OrderedDict
from typing import Final, NamedTuple

from engine.formats.box_files import BoxFile
from engine.formats.box_identity import box_id
from engine.formats.components import Components
from engine.formats.sheets.model import BoxFaults, Fault
from renderers.text.box_sheets import read_back

_MOST_KEPT: Final = 200


class Preview(NamedTuple):
    file: BoxFile
    base: str
    """The id of the box that was in use, which filled in whatever the file left out."""


def read_upload(name: str, data: bytes, base: Components) -> BoxFile | list[Fault]:
    """Read a file in a worker, which would log its faults as an error if they were raised."""
    try:
        return read_back(name, data, base)
    except BoxFaults as error:
        return list(error.faults)


class Previews:
    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[int, str], Preview] = OrderedDict()

    def keep(self, guild_id: int, preview: Preview) -> None:
        key = guild_id, box_id(preview.file.box)
        self._kept[key] = preview
        self._kept.move_to_end(key)
        if len(self._kept) > _MOST_KEPT:
            self._kept.popitem(last=False)

    def find(self, guild_id: int, box: str) -> Preview | None:
        return self._kept.get((guild_id, box))
