"""Going away, and coming back."""

from datetime import date

from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.tables.operations.turns import own_seat
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.people.settings import store_settings
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import phrase, slash
from bot.ui.reading import dates
from bot.ui.routes.people import END_HOLIDAY
from bot.ui.screens.screen import Button, MenuOption, Screen, lines, only_if
from bot.ui.screens.wording import moment, table_label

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
    computer = meanwhile == "computer" if meanwhile else None
    words, now = request.words, request.tables.now()
    is_away = request.person.away_until > now
    covered = is_away and request.person.away_computer if computer is None else computer
    if until is not None:
        back = dates.noon_of(dates.read_date(until, _days_away(request), 1), request.person.zone)
        await store_settings(request, away_until=back, away_computer=covered)
    elif computer is not None and is_away:
        await store_settings(request, away_computer=computer)
    person = request.person
    if person.away_until <= now:
        return Screen(words("ui-not-away", days=limits.LONGEST_AWAY // limits.DAY))
    games = [game for game in await request.tables.of_person(request.user_id) if game.dealt_history]
    back_now = Button(words("ui-back-now"), END_HOLIDAY(), "primary")
    return Screen(_away_text(request, games), [[back_now]])


def _away_text(request: Request, games: list[Game]) -> str:
    """Describe a holiday, naming the tables that will not do as they were asked."""
    words, person = request.words, request.person
    until = moment(person.away_until, "f")
    if not person.away_computer:
        length = person.away_until - request.tables.now()
        held = [g for g in games if g.hold_left(own_seat(g, request.user_id)) < length - limits.DAY]
        days = limits.LONGEST_HOLD // limits.DAY
        note = words("ui-away-too-long", days=days, tables=_labels(held)) if held else None
        return lines(words("ui-away", date=until), note)
    parked = [game for game in games if game.table.parked]
    if parked and len(parked) == len(games):
        return words("ui-away-parked", date=until)
    note = words("ui-away-some-parked", tables=_labels(parked)) if parked else None
    return lines(words("ui-away-covered", date=until), note)


def _labels(games: list[Game]) -> str:
    named = [table_label(game.table) for game in games[:_MOST_TABLES_NAMED]]
    return ", ".join(named + only_if(len(games) > _MOST_TABLES_NAMED, "…"))


@answers(END_HOLIDAY)
async def end_holiday(request: Request) -> Screen:
    await store_settings(request, away_until=0)
    return Screen(request.words("ui-welcome-back"))
