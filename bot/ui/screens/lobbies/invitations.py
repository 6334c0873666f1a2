"""The host's panel of seats, and the messages that call people to a lobby."""

from collections.abc import Sequence
from typing import Final

from bot.storage.models.lobbies import (
    DeclinedPost,
    HostPost,
    InvitationPost,
    RemovedPost,
    TermsPost,
)
from bot.storage.models.tables import Table
from bot.tables.model import limits, lobby_alarms, seating
from bot.tables.model.game import Game
from bot.ui.routes.lobbies import (
    DECLINE_INVITATION,
    FREE_SEAT,
    INVITE,
    JOIN,
    KEEP_OPEN,
    LEAVE,
    LEAVE_GAME,
    PLAYERS,
    START,
)
from bot.ui.screens.lobbies.finding import terms
from bot.ui.screens.lobbies.lobby import (
    host_options_button,
    how_it_ended,
    name_of,
    seat_lines,
    what_next,
)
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
        return Screen(how_it_ended(words, table))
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
    rows.append([host_options_button(words, table)])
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


def invitation(words: Words, game: Game, post: InvitationPost) -> Screen:
    """Show an invitation as it stands. Once nobody can answer it, it has no buttons."""
    table, setup = game.table, game.table.setup
    guests = [each for each in setup.invitations if each.call == post.call and table.open]
    past = [
        (each.user_id, each.answer) for each in setup.past_invitations if each.call == post.call
    ]
    outcomes = [words(f"post-guest.{answer}", guest=mention(guest)) for guest, answer in past]
    if table.status != "lobby" or not (guests or post.roles):
        heading = words("post-invitation-over", name=name_of(table))
        ended = None if table.status == "lobby" else how_it_ended(words, table)
        return Screen(lines(heading, *outcomes, ended))
    people = [each.user_id for each in guests]
    called = " ".join([*map(mention, people), *(f"<@&{role}>" for role in post.roles)])
    until = moment(lobby_alarms.expiry(game, guests[0])) if guests else ""
    text = lines(
        words("post-invitation", guests=called, host=mention(table.host_id), name=name_of(table)),
        words("post-seats-kept", n=len(guests), when=until) if guests else None,
        *outcomes,
        f"-# {terms(words, table)}",
    )
    buttons = [Button(words("ui-join"), JOIN(table.id), "primary")]
    buttons += only_if(guests, Button(words("ui-not-this-time"), DECLINE_INVITATION(table.id)))
    silent = not post.roles and all(wants_silence(game, each) for each in people)
    return Screen(text, [buttons], ping=people, silent=silent)


def changed_terms(words: Words, game: Game, post: TermsPost) -> Screen:
    """Tell those who sat down on other terms. Once none is left, it has no buttons."""
    table = game.table
    told = [s.user_id for s in table.seats if s.user_id and s.agreed and s.kept]
    if not told or table.status != ("playing" if post.dealt else "lobby"):
        return Screen(f"-# {words('post-terms-over')}")
    key, people = "post-terms.dealt" if post.dealt else "post-terms", " ".join(map(mention, told))
    buttons = only_if(not post.dealt, Button(words("ui-stay"), JOIN(table.id), "primary"))
    buttons.append(Button(words("ui-leave"), LEAVE_GAME(table.id)))
    stated = terms(words, table)
    if any(s.agreed and s.agreed_computers != table.with_computers for s in table.seats):
        stated += " · " + words("ui-with-computers" if table.with_computers else "ui-no-computers")
    if any(seat.agreed_to_another_box(table.box) for seat in table.seats):
        stated += " · " + words("ui-another-box")
    text = words(key, people=people, terms=stated)
    if (start := max(s.agreed_start for s in table.seats if s.agreed)) > game.now:
        text = lines(text, words("post-terms.early", date=moment(start, "f")))
    return Screen(text, [buttons], ping=told, silent=all(wants_silence(game, u) for u in told))


def roll_call(words: Words, game: Game) -> Screen:
    """Ask whether people are still there. Once nobody is being asked, it has no buttons."""
    table, due = game.table, lobby_alarms.answers_due(game)
    asked = [seat.user_id for seat in table.seats if seat.user_id and seat.asked_at]
    if due is None or table.status != "lobby":
        return Screen(f"-# {words('post-over.roll-call')}")
    text = words("post-roll-call", people=" ".join(map(mention, asked)), when=moment(due))
    buttons = [
        Button(words("ui-i-am-here"), JOIN(table.id), "success"),
        Button(words("ui-leave"), LEAVE(table.id)),
    ]
    return Screen(text, [buttons], ping=asked, silent=all(wants_silence(game, u) for u in asked))


def declined(words: Words, game: Game, post: DeclinedPost) -> Screen | None:
    table = game.table
    guests = [
        e for e in table.setup.past_invitations if (e.call, e.answer) == (post.call, "declined")
    ]
    if not guests or table.status != "lobby" or table.host_id is None:
        return None
    text = words(
        "post-invitation-declined", host=mention(table.host_id), guest=mention(guests[-1].user_id)
    )
    return Screen(text, ping=[table.host_id], silent=wants_silence(game, table.host_id))


def removed(words: Words, game: Game, post: RemovedPost) -> Screen | None:
    if (user_id := game.table.setup.removed[post.index]) is None:
        return None
    text = words("post-removed", person=mention(user_id), name=name_of(game.table))
    return Screen(text, ping=[user_id], silent=wants_silence(game, user_id))


def to_host(words: Words, game: Game, post: HostPost) -> Screen:
    """Tell the host of a full or idle lobby. Once that is no longer true, it has no buttons."""
    table, full = game.table, post.kind == "lobby_full"
    still_true = seating.is_full(table) if full else table.setup.warned_of == table.active_at
    if table.status != "lobby" or table.host_id is None or not still_true:
        state = (
            words("ui-lobby-ended.open") if table.status == "lobby" else how_it_ended(words, table)
        )
        return Screen(f"-# **{name_of(table)}** · {state}")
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
