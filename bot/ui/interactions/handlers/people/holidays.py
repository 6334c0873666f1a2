"""Going away, and coming back."""

from contextlib import suppress
from datetime import date

from bot.leagues.leagues import DamagedLeague
from bot.people import allowances
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.tables.operations.turns import own_seat
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.people.settings import store_settings
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import phrase, slash
from bot.ui.reading import dates
from bot.ui.routes.people import AWAY, END_HOLIDAY
from bot.ui.screens.leagues.wording import holiday_cost
from bot.ui.screens.screen import Button, MenuOption, Screen, lines, only_if
from bot.ui.screens.widgets import confirmation
from bot.ui.screens.wording import duration, moment, table_label
from renderers.text import names
from renderers.text.words import Words

_MOST_TABLES_NAMED = 5


def _days_away(request: Request) -> list[date]:
    most = limits.LONGEST_AWAY // limits.DAY
    return dates.coming_days(request.person.zone, request.tables.now(), most)


async def date_options(request: Request, typed: str) -> list[MenuOption]:
    return dates.date_options(request.words.language, _days_away(request), typed, first=1)


@slash(
    "away",
    until=date_options,
    meanwhile={"wait": phrase("ui-wait-for-me"), "computer": phrase("ui-computer-for-me")},
)
async def away(
    request: Request, *, until: str | None = None, meanwhile: str | None = None
) -> Screen:
    words, person = request.words, request.person
    back = person.away_until if person.away_until > request.tables.now() else 0
    meanwhile = meanwhile or ("computer" if back and person.away_computer else "wait")
    if until is not None:
        back = dates.noon_of(dates.read_date(until, _days_away(request), 1), person.zone)
    if not back:
        return Screen(words("ui-not-away", days=limits.LONGEST_AWAY // limits.DAY))
    changed = (back, meanwhile == "computer") != (person.away_until, person.away_computer)
    if changed and (costs := await _costs_in_leagues(request, back, meanwhile)):
        yes = Button(words("ui-away-anyway"), AWAY(back, meanwhile), "danger")
        return confirmation(words, lines(*costs[:_MOST_TABLES_NAMED], words("ui-ask-away")), [yes])
    return await go_away(request, str(back), meanwhile)


async def _costs_in_leagues(request: Request, back: int, meanwhile: str) -> list[str]:
    """Say what a holiday may cost in each of a person's leagues."""
    words, leagues, costs = request.words, request.runtime.leagues, []
    for summary in await leagues.store.of_person(request.user_id):
        with suppress(DamagedLeague):
            league = await leagues.load(summary.id)
            index, last_day = league.entrant_of(request.user_id), leagues.last_day(league)
            if not league.open or index is None or league.entrants[index].out:
                continue
            if cost := holiday_cost(words, league, last_day, back, meanwhile == "computer"):
                costs.append(cost)
    return costs


@answers(AWAY)
async def go_away(request: Request, until: str, meanwhile: str) -> Screen:
    if not 0 < int(until) - request.tables.now() <= limits.LONGEST_AWAY + limits.DAY:
        raise Refusal("question-closed")
    person = request.person
    if (int(until), meanwhile == "computer") != (person.away_until, person.away_computer):
        request.spend(allowances.HOLIDAYS)
    await store_settings(request, away_until=int(until), away_computer=meanwhile == "computer")
    games = [
        game
        for game in await request.tables.of_person(request.user_id, solo=False)
        if game.dealt_history
    ]
    costs = await _costs_in_leagues(request, int(until), meanwhile)
    back_now = Button(request.words("ui-back-now"), END_HOLIDAY(), "primary")
    return Screen(lines(_away_text(request, games), *costs[:_MOST_TABLES_NAMED]), [[back_now]])


def _away_text(request: Request, games: list[Game]) -> str:
    """Describe a holiday, naming the tables that will not do as they were asked."""
    words, person = request.words, request.person
    until = moment(person.away_until, "f")
    if not person.away_computer:
        length = person.away_until - request.tables.now()
        left = [(game, game.hold_left(own_seat(game, request.user_id))) for game in games]
        sooner = [
            f"{table_label(game.table)} ({duration(words, hold)})"
            for game, hold in left
            # A holiday ends at midnight, so one of the longest kind is a little over 30 days.
            if hold + (limits.DAY if hold > 7 * limits.DAY else 0) < length
        ]
        named = names.listed(words, sooner[:_MOST_TABLES_NAMED])
        return lines(
            words("ui-away", date=until), named and words("ui-away-too-long", tables=named)
        )
    parked = [game for game in games if game.table.parked]
    if parked and len(parked) == len(games):
        return words("ui-away-parked", date=until)
    note = words("ui-away-some-parked", tables=_labels(words, parked)) if parked else None
    return lines(words("ui-away-covered", date=until), note)


def _labels(words: Words, games: list[Game]) -> str:
    named = [table_label(game.table) for game in games[:_MOST_TABLES_NAMED]]
    return names.listed(words, named + only_if(len(games) > _MOST_TABLES_NAMED, "…"))


@answers(END_HOLIDAY)
async def end_holiday(request: Request) -> Screen:
    await store_settings(request, away_until=0)
    return Screen(request.words("ui-welcome-back"))
