"""The one rule for terms that change after someone has joined a table or a league."""

from typing import NamedTuple

from bot.options.declarations import Place
from bot.storage.models.document import Document
from bot.storage.models.lobbies import Options


class Terms(NamedTuple):
    options: Options
    starts_at: int = 0
    with_computers: bool = False
    box: str = ""

    def differ_from(self, other: "Terms", place: Place) -> bool:
        same_options = self.options.terms_in(place) == other.options.terms_in(place)
        return not same_options or self[1:] != other[1:]


class Party(Document):
    """Someone who has joined on certain terms."""

    agreed: Options | None = None
    """Those terms, while the present ones differ and the person has neither accepted nor played."""
    agreed_start: int = 0
    """The start date among them, if there was one. Their clock waits for it."""
    agreed_computers: bool = False
    agreed_box: str = ""

    def note_change(self, place: Place, before: Terms, after: Terms) -> bool:
        """Hold on to the terms that they joined on. Return whether they must now be told."""
        was_told = self.agreed is not None
        theirs = before
        if self.agreed is not None:
            theirs = Terms(self.agreed, self.agreed_start, self.agreed_computers, self.agreed_box)
        if not theirs.differ_from(after, place):
            self.accept_terms()
            return False
        self.agreed, self.agreed_start, self.agreed_computers, self.agreed_box = theirs
        return not was_told

    def accept_terms(self) -> None:
        self.agreed, self.agreed_start, self.agreed_computers, self.agreed_box = None, 0, False, ""

    def agreed_to_another_box(self, box: str) -> bool:
        return self.agreed_box not in ("", box)
