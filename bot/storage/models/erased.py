"""How an erased person is recognised without being named."""

from functools import lru_cache
from hashlib import pbkdf2_hmac
from typing import NamedTuple

from bot.storage.models.document import Document


@lru_cache(maxsize=2**16)
def fingerprint(user_id: int) -> str:
    """Hash an id one way, and slowly enough that every possible id cannot be tried."""
    return pbkdf2_hmac("sha256", str(user_id).encode(), b"trakty erasure", 1000, 16).hex()


class Bond(Document):
    """What still binds an erased person in an open game or season. It goes when that ends."""

    fingerprint: str
    index: int | None = None
    """The seat that they had, or their place among a league's entrants."""
    removed: bool = False


class Bonds(Document):
    """What a table and a league share in remembering erased people."""

    bonds: list[Bond] = []

    def bond_of(self, user_id: int) -> Bond:
        found = (each for each in self.bonds if each.fingerprint == fingerprint(user_id))
        return next(found, Bond(fingerprint=""))

    def bind(self, user_id: int, index: int | None, *, removed: bool) -> None:
        """Replace whatever binds that person."""
        self.bonds = [each for each in self.bonds if each.fingerprint != fingerprint(user_id)]
        if removed or index is not None:
            self.bonds.append(Bond(fingerprint=fingerprint(user_id), index=index, removed=removed))


class Withdrawal(NamedTuple):
    """A person's erasure, or their no to one kind of DM, which a restore must not undo."""

    fingerprint: str
    kind: str
    number: int
    """Counts that person's withdrawals, so that what they stored after one is left alone."""


ERASURE = "erasure"
"""The kind of withdrawal that covers all others."""
