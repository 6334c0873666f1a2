"""A lobby as seen from outside: in a list, and on its Join card."""

from collections.abc import Sequence
from typing import Final
from zlib import crc32

from bot.options.declarations import BY_INVITATION, LANGUAGE
from bot.storage.models.tables import Table
from bot.tables.model import seating
from bot.ui.routes.lobbies import ANY_TABLE, FIND, JOIN, NEW_TABLE, STOP_WATCHING, WATCH
from bot.ui.routes.solo import SOLO
from bot.ui.screens import settings
from bot.ui.screens.lobbies.lobby import computer_name, how_it_ended
from bot.ui.screens.screen import Button, Screen, in_rows, lines, only_if, paged, paragraphs
from bot.ui.screens.widgets import confirmation, home_button
from bot.ui.screens.wording import channel_link, moment, table_label, table_title
from renderers.text import names
from renderers.text.user_text import shortened
from renderers.text.words import Words

_PAGE: Final = 3
_PLAYERS_TEXT: Final = 45


def terms(words: Words, table: Table) -> str:
    obvious = only_if(table.options[LANGUAGE] == words.language, LANGUAGE)
    return " · ".join(settings.summary(words, "table", table.options, but=obvious))


def terms_key(table: Table) -> str:
    return str(crc32(repr((table.options.terms_in("table"), table.with_computers)).encode()))


def _summary(words: Words, table: Table) -> str:
    players = names.listed(words, [seat.name or computer_name(words, seat) for seat in table.seats])
    count = f"{seating.seated(table)}/{seating.size(table)}"
    start = words("ui-starts-itself" if table.setup.players else "ui-starts-by-host")
    return lines(
        f"{table_label(table)} · {count}",
        names.plain(shortened(players, _PLAYERS_TEXT)),
        f"-# {terms(words, table)} · {start}",
    )


def open_tables(
    words: Words, user_id: int, tables: Sequence[Table], page: int, new_size: int, *, watches: bool
) -> Screen:
    shown, page_buttons = paged(words, tables, _PAGE, page, FIND)
    text = paragraphs(
        words("ui-open-tables" if tables else "ui-no-open-tables"),
        *(_summary(words, table) for table in shown),
        "-# " + words("ui-any-table.about", players=new_size),
        words("ui-watching") if watches else None,
    )
    joining = [_join_button(words, user_id, table) for table in shown]
    sitting = [
        Button(words("ui-any-table"), ANY_TABLE(), "success", "🎲"),
        Button(words("ui-new-table"), NEW_TABLE(), "primary"),
    ]
    watch = (
        Button(words("ui-stop-watching"), WATCH("off"), emoji="🔕")
        if watches
        else Button(words("ui-watch"), WATCH("on"), emoji="🔔")
    )
    return Screen(text, [sitting, *in_rows(joining), page_buttons, [watch, home_button(words)]])


def now_or_over_days(words: Words) -> Screen:
    choices = [
        Button(words("ui-play-now"), ANY_TABLE("now"), "success", "⚡"),
        Button(words("ui-play-over-days"), ANY_TABLE("days"), "primary", "📅"),
    ]
    return confirmation(words, words("ui-now-or-over-days"), choices, back=FIND())


def no_tables_in_a_dm(words: Words) -> Screen:
    computer = Button(words("ui-play-computer"), SOLO(), "primary", "🤖")
    return Screen(words("ui-people-in-servers"), [[computer, home_button(words)]])


def table_alert(words: Words, table: Table, now: int) -> Screen:
    buttons = [
        Button(words("ui-join"), JOIN(table.id, terms_key(table)), "primary"),
        Button(words("ui-stop-watching"), STOP_WATCHING(table.guild_id), emoji="🔕"),
    ]
    return Screen(lines(words("post-alert", when=moment(now)), _summary(words, table)), [buttons])


def changed_since_listed(words: Words, table: Table) -> Screen:
    join = Button(words("ui-join"), JOIN(table.id, terms_key(table)), "primary")
    text = lines(words("ui-terms-differ"), _summary(words, table))
    return Screen(text, [[join, home_button(words)]])


def _join_button(words: Words, user_id: int, table: Table) -> Button:
    sits = any(seat.user_id == user_id and seat.confirmed for seat in table.seats)
    label = words("ui-seated-at" if sits else "ui-join-table", name=table_title(table))
    join = JOIN(table.id, terms_key(table))
    return Button(label, join, "secondary" if sits else "primary", enabled=not sits)


def join_card(words: Words, table: Table, thread_id: int) -> Screen:
    """Show the Join card. It does not follow a table that moves: the new place may be private."""
    if seating.is_advertised(table) and table.channel_id == thread_id:
        join = Button(words("ui-join"), JOIN(table.id), "primary")
        return Screen(lines(words("post-card"), _summary(words, table)), [[join]], silent=True)
    if table.channel_id != thread_id:
        return Screen(f"-# {channel_link(thread_id)} · {words('ui-lobby-ended.moved')}")
    state = (
        settings.label(words, BY_INVITATION)
        if table.status == "lobby"
        else how_it_ended(words, table)
    )
    return Screen(f"-# {table_label(table)} · {state}")
