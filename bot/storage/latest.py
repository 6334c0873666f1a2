"""Which backup is the one to go back to. These calls block."""

from collections.abc import Iterable
from pathlib import Path
from typing import Final, NamedTuple

from bot.storage.backup_names import is_trusted, newest_first
from bot.storage.errors import CannotOpen
from bot.storage.facts import FRESH_START, LIVED, stored_number
from bot.storage.integrity import amount_of_play, games_only_in, share_a_game, why_unusable
from bot.storage.rotation import DAY

_FRESH_START_SETTLES: Final = 7 * DAY


class Choice(NamedTuple):
    file: Path
    doubts: tuple[str, ...] = ()
    """Why the host may have wanted another."""


def latest(backups: Iterable[Path]) -> Choice:
    """Choose the newest sound backup that has games, unless its database was started empty."""
    trusted = newest_first(filter(is_trusted, backups))
    chosen, doubts = None, []
    for file in trusted:
        if chosen and not _was_started_empty(chosen, after=file):
            continue
        if fault := why_unusable(file):
            doubts.append(f"{file} cannot be used ({fault}).")
        elif amount_of_play(file):
            if chosen:
                doubts.append(
                    f"a newer backup has less play, and none of these games. {_instead(chosen)}"
                )
            chosen = file
    if chosen is None:
        raise CannotOpen("\n".join(["none of those backups is sound and has games.", *doubts]))
    if others := games_only_in(trusted[trusted.index(chosen) + 1 :], but_not_in=[chosen]):
        most = max(others, key=others.__getitem__)
        doubts.append(
            f"an older backup has games that this one lacks: {others[most]}. {_instead(most)}"
        )
    return Choice(chosen, tuple(doubts))


def _was_started_empty(newer: Path, after: Path) -> bool:
    """Whether a backup is of a small database that took the place of the one with the games."""
    on_purpose = stored_number(newer, FRESH_START) is not None
    if on_purpose and (stored_number(newer, LIVED) or 0) >= _FRESH_START_SETTLES:
        return False
    return (
        amount_of_play(after) >= amount_of_play(newer)
        and not share_a_game(newer, after)
        and bool(games_only_in([after], but_not_in=[newer]))
    )


def _instead(file: Path) -> str:
    return f'To use it instead, run: trakty restore "{file}"'
