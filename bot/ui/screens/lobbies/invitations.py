"""The host's panel of seats, and the messages that call people to a lobby."""

from collections.abc import Sequence
from typing import Final

from bot.storage.models.lobbies import HostPost, InvitationPost
from bot.storage.models.tables import Table
from bot.tables.model import limits, seating
from bot.tables.model.game import Game
from bot.ui.routes.lobbies import FREE_SEAT, INVITE, JOIN, KEEP_OPEN, LEAVE, PLAYERS, START
from bot.ui.screens.lobbies.finding import terms
from bot.ui.screens.lobbies.lobby import name_of, seat_lines, what_next
from bot.ui.screens.screen import (
    Button,
    Menu,
    MenuOption,
    Picker,
    Row,
    Screen,
    lines,
    only_if,
    paragraphs,
)
from bot.ui.screens.turn_messages import wants_silence
from bot.ui.screens.wording import mention, moment
from engine.model.pieces import MAX_PLAYERS, MIN_PLAYERS
from renderers.text import names
from renderers.text.words import Words

SIZES: Final = range(MIN_PLAYERS, MAX_PLAYERS + 1)


def size_name(words: Words, size: int) -> str:
    return words("ui-deal-at", players=size)


def seats_panel(words: Words, table: Table, news: str | None = None) -> Screen:
    if table.status != "lobby":
        return Screen(words("ui-dealt" if table.open else "ui-lobby-closed"))
    sizes = [
        MenuOption(size_name(words, n), str(n)) for n in SIZES if n >= seating.taken_or_kept(table)
    ]
    rows: list[Row] = []
    if seating.has_room(table):
        rows.append(
            Picker(words("ui-invite"), INVITE(table.id), "people_and_roles", MAX_PLAYERS - 1)
        )
    by_hand = MenuOption(words("ui-deal-by-hand"), "0")
    rows.append(Menu(words("ui-choose-size"), PLAYERS(table.id), [*sizes, by_hand]))
    if freeable := _freeable(words, table):
        rows.append(Menu(words("ui-free-seat"), FREE_SEAT(table.id), freeable))
    return Screen(paragraphs(news, seat_lines(words, table), what_next(words, table)), rows)


def _freeable(words: Words, table: Table) -> Sequence[MenuOption]:
    taken = [
        MenuOption(
            seat.name or names.merchant_name(words, seat.merchant),
            str(seat.user_id),
            emoji=names.EMOJI[seat.merchant],
        )
        for seat in table.seats
        if seat.user_id and seat.user_id != table.host_id
    ]
    return taken + [
        MenuOption(words("ui-kept-for", name=each.name), str(each.user_id))
        for each in table.setup.invitations
    ]


def invitation(words: Words, game: Game, post: InvitationPost) -> Screen | None:
    """Word an invitation, or return ``None`` if there is nobody left to call."""
    table = game.table
    guests = [each for each in table.setup.invitations if each.call == post.call]
    if table.status != "lobby" or not (guests or post.roles):
        return None
    people = [each.user_id for each in guests]
    called = " ".join([*map(mention, people), *(f"<@&{role}>" for role in post.roles)])
    text = lines(
        words("post-invitation", guests=called, host=mention(table.host_id), name=name_of(table)),
        words("post-seats-kept", n=len(guests), when=moment(guests[0].until)) if guests else None,
        f"-# {terms(words, table)}",
    )
    buttons = [Button(words("ui-join"), JOIN(table.id), "primary")]
    buttons += only_if(guests, Button(words("ui-not-this-time"), LEAVE(table.id)))
    silent = not post.roles and all(wants_silence(game, each) for each in people)
    return Screen(text, [buttons], ping=people, silent=silent)


def to_host(words: Words, game: Game, post: HostPost) -> Screen | None:
    """Tell the host of a full or idle lobby, or return ``None`` if that is no longer true."""
    table, full = game.table, post.kind == "lobby_full"
    still_true = seating.is_full(table) if full else table.setup.warned_of == table.active_at
    if table.status != "lobby" or table.host_id is None or not still_true:
        return None
    ready = seating.seated(table) >= MIN_PLAYERS
    buttons = only_if(ready, Button(words("ui-start"), START(table.id), "success"))
    buttons += only_if(not full, Button(words("ui-keep-open"), KEEP_OPEN(table.id)))
    text = words(
        "post-lobby-full" if full else "post-lobby-idle",
        host=mention(table.host_id),
        name=name_of(table),
        when=moment(game.idle_for(limits.LOBBY_EXPIRES_AFTER)),
    )
    return Screen(text, [buttons], ping=[table.host_id], silent=wants_silence(game, table.host_id))
