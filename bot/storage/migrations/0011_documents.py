"""Bring every stored document to one shape, whichever release wrote it."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

Document = dict[str, Any]

_HOSTS_THREAD = "Trakty i Kontrakty · "
"""Release 1 put its host's name after this."""


def migrate(sql: sqlite3.Connection) -> None:
    _convert(sql, "games", "state", _table)
    _convert(sql, "leagues", "state", _league)
    _convert(sql, "people", "settings", _person)
    # Release 2 queued shared pages and cards. Any that are left can be shared again.
    unsent = "FROM outbox WHERE CASE WHEN json_valid(post) THEN json_extract(post, '$.kind') END"
    sql.execute(
        "DELETE FROM shared_pages WHERE (game_id, page) IN"
        f" (SELECT subject_id, json_extract(post, '$.page') {unsent} = 'review')"
    )
    sql.execute(f"DELETE {unsent} IN ('review', 'card')")


def _convert(
    sql: sqlite3.Connection, table: str, column: str, change: Callable[[Document], None]
) -> None:
    """Change each row's document. A damaged one stays as it is."""
    for (row_id,) in sql.execute(f"SELECT rowid FROM {table}").fetchall():
        ((text,),) = sql.execute(f"SELECT {column} FROM {table} WHERE rowid = ?", (row_id,))
        with suppress(ValueError, TypeError, LookupError, AttributeError, ZeroDivisionError):
            document = json.loads(text)
            change(document)
            text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
            sql.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (text, row_id))


def _rename(document: Document, old: str, new: str) -> None:
    if old in document:
        document[new] = document.pop(old)


def _table(table: Document) -> None:
    _rename(table.get("setup", {}), "tickets", "pressed_messages")
    _turn(table["turn"])
    table.pop("tidy_by_default", None)
    if table.pop("computers_finish", False) and table.get("handed_over_after") is None:
        table["handed_over_after"] = table["turns"]
    if table["title"].startswith(_HOSTS_THREAD) and not table.get("name"):
        table["title"] = ""  # No erasure could tell whose name it is.
    if table["turns"] and not any(seat.get("stints") for seat in table["seats"]):
        _credit_turns_to_holders(table)
    for seat in table["seats"]:
        # A plan that bought slots now buys the tiles that its player saw on them.
        plan = seat.get("plan", {})
        plan.pop("by_tiles", None)
        (plan.get("seen") or {}).pop("hand", None)


def _turn(turn: Document) -> None:
    _rename(turn, "unreviewed", "needs_confirming")
    turn["clock"] = turn.pop("stopwatch", {})
    for name in ("awaits_call", "warned"):
        turn["clock"][name] = turn.pop(name, False)
    for name in ("places", "decrees", "hand"):
        (turn.get("stopped_plan") or {}).pop(name, None)


def _credit_turns_to_holders(table: Document) -> None:
    """Release 1 did not record who played, and credited every turn to the seat's holder."""
    for seat in table["seats"]:
        stint = {"first_turn": 1, "turns": table["turns"] // len(table["seats"])}
        stint |= {"user_id": seat["user_id"], "name": seat["name"]}
        seat["stints"] = [stint | {"by_computer": seat["computer"] is not None}]


def _league(league: Document) -> None:
    size = {"table": league.pop("table_size"), "rounds": league.pop("rounds")}
    for options in (league["options"], *(each.get("agreed") for each in league["entrants"])):
        if options is not None:
            options.update(size)
    for fixture in league["fixtures"]:
        _rename(fixture, "homeless", "thread_deleted")
        for finish in fixture["finishes"] or ():
            if finish.get("won") is None:  # Release 2 went by the place.
                finish["won"] = bool(fixture.get("played_out")) and finish["place"] == 1


def _person(person: Document) -> None:
    _rename(person, "reminder_hours", "reminders")
    dm, ping = person.pop("turn_dm", False), person.pop("turn_ping", True)
    if dm:
        person["call"] = "both" if ping else "dm"
