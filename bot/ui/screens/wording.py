"""Small pieces of text that many screens share."""

from collections.abc import Sequence
from dataclasses import replace

from bot.storage.models.tables import Table, TableSeat
from bot.tables.model import limits
from bot.tables.model.credit import seat_verdicts
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from engine.formats.box_identity import shipped_id
from engine.model import errors
from engine.model.state import Position
from engine.rules.events import PlayedTurn
from engine.rules.view import view_of
from renderers.scene import Player, Scene
from renderers.text import names
from renderers.text.narration import narrate_turn
from renderers.text.user_text import one_line, shortened
from renderers.text.words import Words


def mention(user_id: int | None) -> str:
    return f"<@{user_id}>" if user_id else ""


def channel_link(channel_id: int) -> str:
    return f"<#{channel_id}>"


def table_label(table: Table) -> str:
    """Name a table in a message's text."""
    if table.solo:
        return f"🤖 **{table.name}**"
    link = channel_link(table.channel_id)
    # The link shows the channel's name, and a table's own thread is named after it.
    return (
        link
        if not table.name
        or (table.setup.own_thread == table.channel_id and table.name in table.title)
        else f"**{names.plain(table.name)}** {link}"
    )


def table_title(table: Table) -> str:
    """Name a table on a button or in a menu, which show no links."""
    if table.solo:
        return f"🤖 {table.name}"
    return one_line(table.name) or (f"#{table.title}" if table.title else table.id)


def moment(when: int, style: str = "R") -> str:
    """Write a time for each reader's own zone: ``R`` relative, ``f`` in full, ``D`` the date."""
    return f"<t:{when}:{style}>"


def duration(words: Words, seconds: int) -> str:
    if seconds > 2 * limits.DAY:
        return words("ui-days", n=seconds // limits.DAY)
    if seconds == limits.HOUR or seconds >= 2 * limits.HOUR:
        return words("ui-hours", n=seconds // limits.HOUR)
    return words("ui-minutes", n=seconds // limits.MINUTE)


def pace_name(words: Words, pace: int) -> str:
    return words("ui-pace", time=duration(words, pace)) if pace else words("ui-no-clock")


def on_off(words: Words, value: bool) -> str:
    return words("ui-on" if value else "ui-off")


def player_of(seat: TableSeat) -> Player:
    substitute = limits.SUBSTITUTE_LEVEL if seat.absence else None
    return Player(seat.merchant, seat.name, seat.computer or substitute)


def final_players(game: Game) -> tuple[Player, ...]:
    seats = zip(game.table.seats, seat_verdicts(game), strict=True)
    return tuple(Player(seat.merchant, each.name, each.computer) for seat, each in seats)


def seat_label(words: Words, seat: TableSeat) -> str:
    return names.player_label(words, player_of(seat))


def turn_player(table: Table, index: int, turn: int) -> Player:
    """Whoever played that seat's turn."""
    seat, stint = table.seats[index], table.played_by(index, turn)
    level = seat.computer or (limits.SUBSTITUTE_LEVEL if stint.by_computer else None)
    return Player(seat.merchant, stint.name, level)


def narrate_played(words: Words, game: Game, scene: Scene, turn: PlayedTurn) -> str:
    players = list(scene.players)
    players[turn.seat] = turn_player(game.table, turn.seat, turn.number)
    return narrate_turn(replace(scene, players=tuple(players)), words, turn)


def scene_of(
    game: Game,
    seat: int | None = None,
    position: Position | None = None,
    recent: Sequence[PlayedTurn] = (),
) -> Scene:
    """Show the game as it stands, or at some `position`. A claimed game stands as over."""
    view, claim = view_of(position or game.history.position, seat), game.table.claim
    if claim and position is None:
        view = view._replace(over=True, winners=(claim.winner,))
    players = (
        final_players(game)
        if view.over and game.table.status == "finished"
        else tuple(map(player_of, game.table.seats))
    )
    return Scene(
        view, players, tuple(recent), game.history.dealt.places, claimed=view.over and bool(claim)
    )


def status_line(words: Words, game: Game, reader: int | None) -> str:
    """What the table is waiting for."""
    table = game.table
    if game.to_move is None:
        return words(f"ui-status-{table.status}")
    seat = table.seats[game.to_move]
    if table.break_until and table.paused_by is not None:
        caller, until = table.seats[table.paused_by], table.break_until
        player = names.player_label(words, Player(caller.merchant, caller.name))
        line = words("post-break", player=player, time=moment(until, "t"), when=moment(until))
    elif table.paused_at is not None:
        line = words("ui-status-paused")
    elif table.parked:
        line = words("ui-status-parked")
    elif game.waits_for is not None and game.waits_for == reader:
        line = words("ui-status-your-turn")
    else:
        line = words("ui-status-waiting", player=seat_label(words, seat))
    return " ".join(filter(None, [line, clock_line(words, game)]))


def clock_line(words: Words, game: Game) -> str:
    if game.table.blocked:
        return words("ui-status-blocked")
    if game.waits_for is None or game.to_move is None:
        return ""
    if (away := game.table.turn.clock.away_until) > game.now:
        return words("ui-status-away", date=moment(away, "t" if game.table.options.fast else "D"))
    return words("ui-status-deadline", when=moment(game.deadline)) if game.deadline else ""


def refusal_text(words: Words, error: Refusal | errors.IllegalAction) -> str:
    if isinstance(error, Refusal):
        facts = {name: _shown(words, name, value) for name, value in error.facts.items()}
        return "⚠️ " + words(f"refusal-{error.reason}", **facts)
    return "⚠️ " + words(f"refusal-{type(error).__name__}", **_rule_facts(words, error))


def _shown(words: Words, name: str, value: str | int) -> str | int:
    match name, value:
        case "when", int():
            return moment(value)
        case "time", int():
            return duration(words, value)
        case "person", int():
            return mention(value)
        case "channel", int():
            return channel_link(value)
        case "text", str():
            return names.plain(shortened(value.encode(errors="replace").decode(), 60))
    return value


def _rule_facts(words: Words, error: errors.IllegalAction) -> dict[str, str | int]:
    match error:
        case errors.PrivilegeNotOffered(offered=offered):
            return {
                "offered": names.listed(words, [names.privilege_name(words, e) for e in offered])
            }
        case errors.PrivilegeNeeded(privilege=privilege):
            return {"privilege": names.privilege_name(words, privilege)}
        case errors.TileNotHeld(tile=tile):
            return {"tile": names.tile_name(words, tile)}
        case errors.PaymentShort(card=card):
            return {"needs": names.needs_text(words, card)}
    return {name: value for name, value in vars(error).items() if isinstance(value, int)}


def own_box(words: Words, box: str) -> list[str]:
    """Name a box other than the shipped one among the terms, so that nobody meets it unawares."""
    return [] if box in ("", shipped_id()) else [words("ui-own-box")]
