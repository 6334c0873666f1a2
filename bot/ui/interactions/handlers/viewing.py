"""Handlers that change nothing."""

import asyncio
from dataclasses import replace
from itertools import islice

from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations import turns
from bot.tables.operations.exports import export_record
from bot.tables.services import stats as figures
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.request import Request
from bot.ui.routes.route import GO
from bot.ui.routes.viewing import BOARD, BOARD_TEXT, EXPORT, GAMES, HAND, HISTORY, LOG, RULES, TOPIC
from bot.ui.screens import views
from bot.ui.screens.lists import game_option, table_list
from bot.ui.screens.screen import Menu, Screen, lines, paged, paragraphs
from bot.ui.screens.turn import panel
from bot.ui.screens.wording import channel_link, mention, moment, seat_label, status_line
from engine.rules.scoring import winners
from renderers.text import guide, names
from renderers.text.words import Words

_HISTORY_PAGE = 8
_LEADERS = 10


@answers(BOARD)
async def board(request: Request, game_id: str) -> Screen:
    finished = (await request.summary(game_id)).status == "finished"
    game = await request.watch(game_id, whole=finished)
    return views.board(request.words, game, status_line(request.words, game, request.user_id))


@answers(BOARD_TEXT)
async def board_as_text(request: Request, game_id: str, page: str | None = None) -> Screen:
    return views.board_as_text(request.words, await request.watch(game_id), int(page or 0))


@answers(HAND)
async def hand(request: Request, game_id: str) -> Screen:
    game = await request.watch(game_id)
    seat = turns.own_seat(game, request.user_id)
    if game.table.seats[seat].walked_out:
        return panel.current(request, game)
    position = game.draft().position if seat == game.to_move else game.history.position
    return views.hand(request.words, game, seat, position)


@answers(LOG)
async def log(request: Request, game_id: str, page: str | None = None) -> Screen:
    game = await request.watch(game_id, whole=True)
    number = None if page is None else int(page)
    screen = await asyncio.to_thread(views.log, request.words, game, number)
    return replace(screen, placement="new" if page is None else "replace")


@answers(EXPORT)
async def export(request: Request, game_id: str) -> Screen:
    record = export_record(await request.watch(game_id, whole=True))
    if not request.may_attach:
        raise Refusal("cannot-attach")
    name = f"trakty-{game_id}.json"
    return Screen(request.words("ui-exported", file=name), file=(name, record), placement="new")


async def export_last(request: Request) -> Screen:
    whose = request.user_id if request.in_dm else None
    finished = await request.runtime.store.games.finished(request.channel_id, whose)
    if not finished:
        raise Refusal("unfinished")
    return await export(request, finished[0].id)


@answers(RULES)
async def rules(request: Request, topic: str | None = None) -> Screen:
    """Beside a panel and not in its place, so that the turn stays where it was."""
    return replace(views.rules(request.words, topic or guide.TOPICS[0]), placement="new")


@answers(TOPIC)
async def turn_to_topic(request: Request) -> Screen:
    if len(request.values) != 1 or request.values[0] not in guide.TOPICS:
        raise Refusal("unknown-choice")
    return views.rules(request.words, request.values[0])


@answers(GAMES)
async def games(request: Request, page: str | None = None) -> Screen:
    mine = await request.tables.of_person(request.user_id)
    if not mine:
        raise Refusal("no-games")
    heading = request.words("ui-your-games")
    return table_list(request.words, request.user_id, mine, int(page or 0), heading)


@answers(HISTORY)
async def history(request: Request, page: str | None = None) -> Screen:
    words = request.words
    summaries = await request.runtime.store.games.finished(request.channel_id, request.user_id)
    shown, turners = paged(words, summaries, _HISTORY_PAGE, int(page or 0), HISTORY)
    listed = list(enumerate(await request.tables.load_each(list(shown)), 1))
    if not listed:
        return Screen(words("ui-no-history"), [turners])
    options = [game_option(words, game, BOARD(game.table.id)) for _, game in listed]
    numbered = [o._replace(label=f"{n}. {o.label}") for n, o in enumerate(options, 1)]
    entries = [f"{n}. {_history_line(words, game)}" for n, game in listed]
    menu = Menu(words("ui-choose-game"), GO(), numbered)
    return Screen(lines(words("ui-history"), *entries), [menu, turners])


def _history_line(words: Words, game: Game) -> str:
    table = game.table
    best = [seat_label(words, table.seats[seat]) for seat in winners(game.history.position)]
    when, where = moment(table.ended_at or 0, "D"), channel_link(table.channel_id)
    return f"{when} {where} 🏆 {names.listed(words, best)}"


async def stats(request: Request, user_id: int) -> Screen:
    words, store = request.words, request.runtime.store.results
    if request.in_dm:
        user_id = request.user_id
    results = await (
        store.of_person(user_id) if request.in_dm else store.of_guild(request.guild_id)
    )
    rated = {} if request.in_dm else await asyncio.to_thread(figures.ratings, results)
    own = [words("ui-stats-everywhere" if request.in_dm else "ui-stats", person=mention(user_id))]
    for key, with_computers in (("ui-stats-people", False), ("ui-stats-computers", True)):
        tally = figures.tally(results, user_id, with_computers=with_computers)
        best = "–" if tally.best is None else str(tally.best)
        own.append(words(key, games=tally.games, wins=tally.wins, best=best))
    if user_id in rated:
        own.append(words("ui-rating", rating=str(rated[user_id])))
    tallies = ((leader, figures.tally(results, leader, with_computers=False)) for leader in rated)
    ranked = islice(((leader, tally) for leader, tally in tallies if tally.games), _LEADERS)
    leaders = [
        f"{place}. {mention(leader)} **{rated[leader]}** · "
        + words("ui-won-of", games=tally.games, wins=tally.wins)
        for place, (leader, tally) in enumerate(ranked, 1)
    ]
    return Screen(paragraphs(lines(*own), lines(words("ui-leaders"), *leaders) if leaders else ""))
