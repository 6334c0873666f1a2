"""Handlers that change nothing."""

import asyncio
from dataclasses import replace
from functools import partial

from bot.tables.model.credit import seat_verdicts
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.operations import turns
from bot.tables.operations.exports import export_record
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.in_front import game_to_look_at
from bot.ui.interactions.request import NoGame, Request
from bot.ui.interactions.slash import slash
from bot.ui.interactions.visitor import invitations_of
from bot.ui.routes.route import GO
from bot.ui.routes.views import (
    BOARD,
    BOARD_TEXT,
    EXPORT,
    FINAL_BOARD,
    GAMES,
    HAND,
    HISTORY,
    LOG,
    RULES,
    TOPIC,
)
from bot.ui.screens import views
from bot.ui.screens.lists import game_option, table_list
from bot.ui.screens.screen import Menu, Screen, lines, only_if, paged
from bot.ui.screens.turns import panel
from bot.ui.screens.widgets import box_button, home_button, learn_button, with_home_button
from bot.ui.screens.wording import (
    channel_link,
    final_players,
    moment,
    scene_of,
    status_line,
    table_label,
)
from renderers.text import guide, names
from renderers.text.words import Words

_HISTORY_PAGE = 5


@slash("board", game_to_look_at)
@answers(BOARD)
async def board(request: Request, game_id: str, *, text: bool = False) -> Screen:
    if text:
        return await board_as_text(request, game_id)
    return await _board(request, game_id, final_board=False)


@answers(FINAL_BOARD)
async def final_board(request: Request, game_id: str) -> Screen:
    return await _board(request, game_id, final_board=True)


async def _board(request: Request, game_id: str, *, final_board: bool) -> Screen:
    finished = (await request.summary(game_id)).status == "finished"
    game = await request.load_visible(game_id, full_history=finished)
    words, store = request.words, request.runtime.store
    results = await store.results.of_game(game_id) if finished else []
    caption = f"{table_label(game.table)} {status_line(words, game, request.user_id)}"
    return views.board(words, game, caption, results, final_board=final_board)


@answers(BOARD_TEXT)
async def board_as_text(request: Request, game_id: str, page: str | None = None) -> Screen:
    game = await request.load_visible(game_id)
    results = await request.runtime.store.results.of_game(game_id)
    return views.board_as_text(request.words, game, int(page or 0), results=results)


@slash("hand", game_to_look_at)
@answers(HAND)
async def hand(request: Request, game_id: str) -> Screen:
    game = await request.load_visible(game_id)
    seat = turns.own_seat(game, request.user_id)
    if game.table.seats[seat].walked_out:
        return panel.current(request, game)
    position = game.draft().position if seat == game.to_move else game.history.position
    return views.hand(request.words, game, seat, position)


@slash("game log", game_to_look_at)
@answers(LOG)
async def log(request: Request, game_id: str, page: str | None = None) -> Screen:
    number = None if page is None else int(page)
    async with request.runtime.costly.turn_of(("log", request.user_id)):
        game = await request.load_visible(game_id, full_history=True)
        screen = await asyncio.to_thread(views.log, request.words, game, number)
    return replace(screen, placement="new" if page is None else "replace")


@answers(EXPORT)
async def export(request: Request, game_id: str) -> Screen:
    words, game = request.words, await request.load_visible(game_id, full_history=True)
    record = export_record(game)
    if not request.may_attach:
        raise Refusal("cannot-attach")
    name = f"trakty-{game_id}.json"
    text = lines(views.game_heading(words, game), words("ui-exported", file=name))
    return Screen(text, file=(name, record.encode()), placement="new")


@slash("game export")
async def export_last(request: Request) -> Screen:
    if (game_id := await request.last_finished()) is None:
        raise NoGame("unfinished")
    return await export(request, game_id)


@slash("rules", topic={each: partial(guide.topic_title, topic=each) for each in guide.TOPICS})
@answers(RULES)
async def rules(request: Request, *, topic: str | None = None) -> Screen:
    """Show the rules in a new message, so that a panel stays where it was."""
    return replace(_rules(request, topic or guide.TOPICS[0]), placement="new")


@answers(TOPIC)
async def turn_to_topic(request: Request) -> Screen:
    if len(request.values) != 1 or request.values[0] not in guide.TOPICS:
        raise Refusal("unknown-choice")
    return _rules(request, request.values[0])


def _rules(request: Request, topic: str) -> Screen:
    words = request.words
    page = views.rules(words, topic)
    box = only_if(topic in guide.TOPICS_ON_THE_BOX, box_button(words))
    return replace(page, rows=[*page.rows, [learn_button(words), *box, home_button(words)]])


@slash("games")
@answers(GAMES)
async def games(request: Request, page: str | None = None) -> Screen:
    mine = await request.tables.of_person(request.user_id)
    damaged = await _damaged(request, {game.table.id for game in mine})
    invited = await invitations_of(request)
    if not mine and not damaged and not invited:
        raise NoGame("no-games")
    notes = [request.words("ui-row-damaged", channel=channel_link(each)) for each in damaged[:2]]
    heading = lines(request.words("ui-your-games"), *notes)
    listed = table_list(request.words, request.user_id, invited + mine, int(page or 0), heading)
    return with_home_button(request.words, listed)


async def _damaged(request: Request, loaded: set[str]) -> list[int]:
    """The channels of the person's open games that cannot be loaded."""
    channels = []
    for summary in await request.runtime.store.games.open_of_person(request.user_id):
        try:
            if summary.id not in loaded and not summary.solo:
                await request.tables.load(summary.id)
        except Unloadable:
            channels.append(summary.channel_id)
    return channels


@slash("game history")
@answers(HISTORY)
async def history(request: Request, page: str | None = None) -> Screen:
    words = request.words
    summaries = await request.runtime.store.games.finished(request.channel_id, request.user_id)
    shown, page_buttons = paged(words, summaries, _HISTORY_PAGE, int(page or 0), HISTORY)
    listed = list(enumerate(await request.tables.load_each(list(shown)), 1))
    if not listed:
        return Screen(words("ui-no-history"), [page_buttons])
    options = [
        game_option(words, game, BOARD(game.table.id), request.person.zone) for _, game in listed
    ]
    numbered = [o._replace(label=f"{n}. {o.label}") for n, o in enumerate(options, 1)]
    entries = [f"**{n}.** {_history_line(words, game, request.user_id)}" for n, game in listed]
    menu = Menu(words("ui-choose-game"), GO(), numbered)
    return Screen(lines(words("ui-history"), *entries), [menu, page_buttons])


def _history_line(words: Words, game: Game, reader: int) -> str:
    table, players = game.table, final_players(game)
    best = [names.player_label(words, players[seat]) for seat in scene_of(game).view.winners]
    facts = [moment(table.ended_at or 0, "f")]
    if (seat := table.seat_of(reader)) is not None:
        own = seat_verdicts(game)[seat]
        facts.append(words(f"ui-your-result.{own.credit}", place=own.place, players=len(players)))
    return f"{table_label(table)} 🏆 {names.listed(words, best)}\n-# {' · '.join(facts)}"
