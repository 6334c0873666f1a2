"""The slash commands. People's habits rest on their names and options, so never change one."""

from functools import partial

import discord
from discord.app_commands import AppCommandChannel, AppCommandThread

from bot.storage.models import Options
from bot.tables.model import limits
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.handlers import lobbies, managing, personal, turn, typed_actions, viewing
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import Commands, Phrase, phrase
from bot.ui.screens.screen import Screen
from bot.ui.screens.wording import pace_name
from engine.computer import LEVELS
from engine.model.pieces import MERCHANTS
from renderers.text import guide, names
from renderers.text.words import Words, languages, words_in

slash = Commands()


def _own_name(language: str, _: Words) -> str:
    return words_in(language)("ui-language")


_LANGUAGES: dict[str, Phrase] = {each: partial(_own_name, each) for each in languages()}
_MERCHANTS = {each: partial(names.merchant_name, merchant=each) for each in MERCHANTS}
_PACES = {pace: partial(pace_name, pace=pace) for pace in limits.PACES}
_REMINDERS = {
    hours: partial(personal.reminders_name, hours=hours) for hours in limits.REMINDER_HOURS
}
_NOT_FOR_TABLES = (
    discord.ChannelType.category,
    discord.ChannelType.forum,
    discord.ChannelType.media,
)


@slash("game new", pace=_PACES, language=_LANGUAGES, merchant=_MERCHANTS)
async def game_new(
    request: Request,
    thread: bool = False,
    privileges: bool = False,
    decrees: bool = False,
    pace: int | None = None,
    hints: bool = False,
    language: str | None = None,
    merchant: str | None = None,
) -> Screen:
    options = Options(
        language=language or request.words.language,
        privileges=privileges,
        decrees=decrees,
        hints=hints,
        pace=pace,
    )
    return await lobbies.new(request, options, merchant, thread)


@slash("game join", merchant=_MERCHANTS)
async def game_join(request: Request, merchant: str | None = None) -> Screen:
    return await lobbies.join(request, await request.game_for("join"), merchant)


@slash("game leave")
async def game_leave(request: Request) -> Screen:
    return await lobbies.leave(request, await request.game_for("leave"))


@slash("game start")
async def game_start(request: Request) -> Screen:
    return await lobbies.start(request, await request.game_for("start"))


@slash("game add-computer", level={each: partial(names.level_name, level=each) for each in LEVELS})
async def game_add_computer(request: Request, level: str = "normal") -> Screen:
    return await lobbies.edit_computers(
        request, await request.game_for("play"), None, f"add-{level}"
    )


@slash("game remove-computer", merchant=lobbies.computers_here)
async def game_remove_computer(request: Request, merchant: str = "") -> Screen:
    game_id = await request.game_for("play")
    return await lobbies.edit_computers(request, game_id, None, f"remove-{merchant}")


@slash("game cancel", game=managing.manageable_games)
async def game_cancel(request: Request, game: str | None = None) -> Screen:
    return await managing.ask_to_cancel(request, await managing.named_game(request, game, "cancel"))


@slash("game pause")
async def game_pause(request: Request) -> Screen:
    return await managing.pause(request, await request.game_for("pause"))


@slash("game resume")
async def game_resume(request: Request) -> Screen:
    return await managing.resume(request, await request.game_for("resume"))


@slash("game replace", seat=managing.seat_options)
async def game_replace(
    request: Request, seat: str | None = None, person: discord.User | None = None
) -> Screen:
    return await managing.replace(request, seat, person)


@slash("game move", game=managing.manageable_games)
async def game_move(
    request: Request,
    game: str | None = None,
    channel: AppCommandChannel | AppCommandThread | None = None,
) -> Screen:
    if request.in_dm:
        raise Refusal("server-only")
    game_id = await managing.named_game(request, game, "play", here=channel is not None)
    if channel is None:
        lobbies.require_posting(request)
        return await managing.move(request, game_id, request.channel_id, request.title)
    allowed = channel.permissions
    if channel.type in _NOT_FOR_TABLES or not (
        allowed.send_messages or allowed.send_messages_in_threads
    ):
        raise Refusal("cannot-move-there")
    return await managing.move(request, game_id, channel.id, channel.name)


@slash("game log")
async def game_log(request: Request) -> Screen:
    return await viewing.log(request, await request.game_for("log", or_finished=True))


@slash("game export")
async def game_export(request: Request) -> Screen:
    return await viewing.export_last(request)


@slash("game history")
async def game_history(request: Request) -> Screen:
    return await viewing.history(request)


@slash("play")
async def play(request: Request) -> Screen:
    return await turn.play(request, await request.game_for("play"))


@slash("travel")
async def travel(request: Request) -> Screen:
    return await typed_actions.simple(request, "travel")


@slash("tax")
async def tax(request: Request) -> Screen:
    return await typed_actions.simple(request, "tax")


@slash("buy", tile=typed_actions.completer("buy"))
async def buy(request: Request, tile: str) -> Screen:
    return await typed_actions.with_option(request, "buy", tile)


@slash(
    "fulfil", contracts=typed_actions.completer("fulfil"), payment=typed_actions.complete_payment
)
async def fulfil(request: Request, contracts: str = "", payment: str = "") -> Screen:
    return await typed_actions.with_option(request, "fulfil", contracts, payment)


@slash("discard", contracts=typed_actions.completer("discard"))
async def discard(request: Request, contracts: str = "") -> Screen:
    return await typed_actions.with_option(request, "discard", contracts)


@slash("swap", tiles=typed_actions.completer("swap"))
async def swap(request: Request, tiles: str = "") -> Screen:
    return await typed_actions.with_option(request, "swap", tiles)


@slash("pick", privilege=typed_actions.completer("pick"))
async def pick(request: Request, privilege: str = "") -> Screen:
    return await typed_actions.with_option(request, "pick", privilege)


@slash("undo")
async def undo(request: Request) -> Screen:
    return await typed_actions.simple(request, "undo")


@slash("end")
async def end(request: Request) -> Screen:
    return await typed_actions.simple(request, "end")


@slash("hint")
async def hint(request: Request) -> Screen:
    return await turn.hint(request, await request.game_for("hint"))


@slash("hand")
async def hand(request: Request) -> Screen:
    return await viewing.hand(request, await request.game_for("hand", or_finished=True))


@slash("board")
async def board(request: Request, text: bool = False) -> Screen:
    game_id = await request.game_for("text" if text else "board", or_finished=True)
    return await (viewing.board_as_text if text else viewing.board)(request, game_id)


@slash("rules", topic={each: partial(guide.topic_title, topic=each) for each in guide.TOPICS})
async def rules(request: Request, topic: str | None = None) -> Screen:
    return await viewing.rules(request, topic)


@slash("games")
async def games(request: Request) -> Screen:
    return await viewing.games(request)


@slash("stats")
async def stats(request: Request, person: discord.User | None = None) -> Screen:
    return await viewing.stats(request, person.id if person else request.user_id)


@slash(
    "settings",
    language={"auto": phrase("ui-auto"), **_LANGUAGES},
    time_zone=personal.zone_options,
    quiet_hours=personal.quiet_options,
    reminders=_REMINDERS,
)
async def settings(
    request: Request,
    language: str | None = None,
    time_zone: str | None = None,
    quiet_hours: str | None = None,
    reminders: int | None = None,
    tips: bool | None = None,
    auto_end: bool | None = None,
    turn_dm: bool | None = None,
) -> Screen:
    return await personal.settings(
        request,
        time_zone,
        quiet_hours,
        language=language,
        reminder_hours=reminders,
        tips=tips,
        auto_end=auto_end,
        turn_dm=turn_dm,
    )


@slash(
    "away",
    until=personal.date_options,
    meanwhile={"wait": phrase("ui-wait-for-me"), "computer": phrase("ui-computer-for-me")},
)
async def away(request: Request, until: str | None = None, meanwhile: str | None = None) -> Screen:
    return await personal.away(request, until, meanwhile == "computer" if meanwhile else None)


@slash("privacy")
async def privacy(request: Request) -> Screen:
    return await personal.about_privacy(request)
