"""Keep the times that people have been told, now that new holds and rounds have other lengths."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

_DAY = 86_400


def migrate(sql: sqlite3.Connection) -> None:
    for table, change in (("games", _keep_holds), ("leagues", _keep_last_day)):
        query = f"SELECT id, state FROM {table} WHERE status = 'playing'"
        for row_id, text in sql.execute(query).fetchall():
            with suppress(ValueError, TypeError, LookupError, AttributeError):  # It is damaged.
                document = json.loads(text)
                change(document)
                written = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
                sql.execute(f"UPDATE {table} SET state = ? WHERE id = ?", (written, row_id))


def _keep_holds(table: dict[str, Any]) -> None:
    """Let a holiday or a pause that has begun run for 30 days in all, at any pace."""
    pace = table["options"].get("pace") or _DAY
    pauser = None if table.get("break_until") else table.get("paused_by")
    for index, seat in enumerate(table["seats"]):
        if pace < _DAY and (seat.get("away_until") or index == pauser):
            seat["held"] = seat.get("held", 0) - (30 * _DAY - max(1800, 12 * pace))


def _keep_last_day(league: dict[str, Any]) -> None:
    pace, seats = league["options"]["pace"], len(league["fixtures"][-1]["seats"])
    each_seat = min(20 * pace, max(7 * _DAY, 4 * pace))
    league["round_length"] = min(seats * each_seat, 90 * _DAY)
