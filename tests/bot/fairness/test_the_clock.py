"""No clock runs against someone who cannot know that it runs, and nobody holds a table for long."""

import pytest

from bot.tables.model.limits import DAY, HOUR, MINUTE
from bot.ui.routes.lobbies import OPTION
from tests.bot.leagues.season import Season
from tests.bot.people.scenes import resign

FAST = 2 * MINUTE


@pytest.fixture(autouse=True)
def _quickly(club):
    club.without_pictures()


async def time_left(club):
    game = await club.game()
    return game.deadline - game.now


async def names(club):
    return [seat.name for seat in (await club.game()).table.seats]


async def late_lobby(club, **options):
    await club.ola.slash(club.channel, "game new", pace=FAST, **options)
    await club.wait(38 * HOUR)
    return await club.jan.slash(club.channel, "game join")


async def test_a_fast_table_that_fills_late_asks_first_and_deals_on_the_answer(club):
    assert "asking whether everyone" in (await late_lobby(club, players=2)).content
    question = club.channel.last
    assert (question.pinged, (await club.game()).table.status) == ((club.ola.id,), "lobby")
    await club.restart(after=5 * MINUTE)
    await club.ola.press(question, "I am here")
    assert ((await club.game()).waits_for, question.labels) == (club.ola.id, [])


async def test_whoever_does_not_answer_is_freed_at_no_cost_and_may_sit_again(club):
    await late_lobby(club, players=2)
    await club.wait(3 * MINUTE)
    table = (await club.game()).table
    assert (await names(club), table.host_id, table.status) == (["Jan"], club.jan.id, "lobby")
    assert club.sql("SELECT * FROM results") == []
    await club.ola.slash(club.channel, "game join")
    assert (await club.game()).table.status == "playing"


@pytest.mark.parametrize("answer", ["I am here", "Leave"])
async def test_start_waits_for_guests_who_have_not_pressed_lately(club, answer):
    guests = [club.discord.add_user(f"Guest {n}") for n in range(5)]
    await club.ola.slash(club.channel, "game new", pace=FAST)
    for guest in guests:
        await guest.slash(club.channel, "game join")
        await club.wait(3 * MINUTE)
    await club.ola.slash(club.channel, "game start")
    question = club.channel.last
    assert question.pinged == (guests[0].id, guests[1].id)
    await club.wait(2 * MINUTE)
    await guests[0].press(question, "I am here")
    await guests[1].press(question, answer)
    assert (await club.game()).table.status == ("lobby" if answer == "Leave" else "playing")


async def test_a_slow_table_deals_at_once(club):
    await club.ola.slash(club.channel, "game new", players=2)
    await club.wait(38 * HOUR)
    await club.jan.slash(club.channel, "game join")
    assert (await club.game()).table.status == "playing"


@pytest.mark.parametrize(("when", "pace"), [("Now", FAST), ("Over days", 2 * DAY)])
async def test_any_table_asks_when_and_seats_nobody_at_the_other_kind(club, when, pace):
    other = club.discord.add_channel()
    await club.jan.slash(other, "game new", pace=2 * DAY if when == "Now" else FAST)
    question = await club.ola.press(await club.ola.slash(club.channel, "game find"), "Any table")
    await club.ola.press(question, when)
    assert (await names(club), (await club.game()).pace) == (["Ola"], pace)


async def test_a_break_that_another_ends_early_runs_no_clock_before_its_time(club):
    ewa = club.discord.add_user("Ewa")
    await club.deal(club.ola, club.jan, ewa, pace=FAST)
    await club.jan.slash(club.channel, "game break")
    await club.wait(MINUTE)
    await club.jan.slash(club.channel, "game resume")
    assert await time_left(club) == 14 * MINUTE + FAST
    await club.wait(5 * MINUTE)
    await club.ola.slash(club.channel, "play")
    assert await time_left(club) == FAST
    await club.idle_turn(club.ola)
    assert await time_left(club) == FAST
    await club.idle_turn(club.jan)
    assert await time_left(club) == 9 * MINUTE + FAST


@pytest.mark.parametrize(("movers_own", "left"), [(False, 15 * MINUTE + FAST), (True, FAST)])
async def test_after_a_pause_the_clock_waits_a_quarter_of_an_hour(club, movers_own, left):
    await club.deal(pace=FAST)
    if not movers_own:
        await club.idle_turn(club.ola)
    await club.ola.slash(club.channel, "game pause")
    await club.wait(5 * MINUTE)
    await club.ola.slash(club.channel, "game resume")
    assert await time_left(club) == left


async def test_so_it_does_after_a_long_outage_and_at_a_fast_leagues_deal(club):
    await club.deal(pace=FAST)
    await club.restart(after=30 * MINUTE)
    assert await time_left(club) == 15 * MINUTE + FAST
    await club.ola.slash(club.channel, "tax")
    assert await time_left(club) == FAST
    season = Season(club)
    season.channel = club.discord.add_channel()
    await season.start(2, table=2, pace=FAST)
    assert [game.table.turns for game in await season.games() if game.table.league_id] == [0, 0]


@pytest.mark.parametrize("early", [False, True])
async def test_a_break_called_with_seconds_left_leaves_the_same_floor(club, early):
    await club.deal(pace=FAST)
    await club.wait(FAST - 4)
    await club.ola.slash(club.channel, "game break")
    await (club.ola.slash(club.channel, "game resume") if early else club.wait(15 * MINUTE))
    assert await time_left(club) == 30


async def test_the_movers_own_pause_earns_no_time(club):
    await club.deal(pace=FAST)
    await club.wait(FAST - 4)
    for command in ("game pause", "game resume"):
        await club.ola.slash(club.channel, command)
    assert await time_left(club) == 4


@pytest.mark.players_stay
@pytest.mark.parametrize("stop", ["game break", "game pause", "game move"])
async def test_a_panel_that_was_never_touched_costs_no_time(club, stop):
    await club.deal(pace=FAST)
    await club.idle_turn(club.ola)
    await club.wait(29)
    place = club.discord.add_channel() if stop == "game move" else club.channel
    await club.ola.slash(place, stop)
    if stop != "game move":
        await club.ola.slash(place, "game resume")
    game = await club.game(place)
    assert (place.last.pinged, game.time_spent) == ((club.jan.id,), 0)


async def test_a_holiday_holds_a_fast_game_for_half_an_hour_and_then_the_win_can_be_claimed(club):
    await club.deal(pace=FAST)
    for person in (club.ola, club.jan) * 2:
        await club.idle_turn(person)
    assert (
        "(30 minutes)" in (await club.ola.slash(club.channel, "away", until="2027-03-30")).content
    )
    await club.wait(30 * MINUTE)
    for _ in range(3):
        await club.wait(FAST)
        await club.idle_turn(club.jan)
    await club.jan.press(club.channel.last, "Claim the win")
    assert (await club.game()).table.status == "finished"


async def test_a_host_cannot_pause_a_fast_game_again_and_again(club):
    await club.deal(pace=FAST)
    await club.ola.slash(club.channel, "game pause")
    await club.wait(30 * MINUTE)
    assert (await club.game()).waits_for == club.ola.id
    assert "for 30 minutes" in (await club.ola.slash(club.channel, "game pause")).content


async def test_a_fast_game_becomes_a_slow_one_only_if_all_agree(club):
    ewa = club.discord.add_user("Ewa")
    await club.deal(club.ola, club.jan, ewa, pace=FAST)
    await ewa.press(await ewa.slash(club.channel, "game break"), "Finish over days")
    request = club.channel.last
    assert request.pinged == (club.ola.id, club.jan.id)
    assert "Only this game" in (await club.discord.add_user("Iza").press(request, "Finish")).content
    await club.ola.press(request, "Finish over days")
    assert (await club.game()).pace == FAST
    await club.jan.press(request, "Finish over days")
    assert (await time_left(club), request.labels) == (2 * DAY, [])


async def test_one_no_keeps_the_pace(club):
    await club.deal(pace=FAST)
    offer = await club.ola.slash(club.channel, "game break")
    await club.ola.forge(offer, "slow:game1")
    await club.jan.press(club.channel.last, "Play on")
    assert "just said no" in (await club.ola.forge(offer, "slow:game1")).content
    assert (await club.game()).pace == FAST


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({}, "About 20 days for 2 who look in every 12 hours. You must look in at least every 48"),
        ({"pace": FAST, "players": 4}, "About 40 minutes for 4, at one sitting."),
        (
            {"pace": HOUR},
            "for 2 who look in every 30 minutes. You must look in at least every hour",
        ),
        ({"pace": 0, "players": 6}, "About 60 days for 6 who look in every 12 hours.\n"),
    ],
)
async def test_a_lobby_says_how_long_it_will_take(club, options, told):
    await club.ola.slash(club.channel, "game new", **options)
    assert told in club.channel.last.content


async def test_so_does_a_sign_up(club):
    season = Season(club)
    await season.sign_up(0)
    assert "About 40 days for 4 who look in every 12 hours" in season.message.content
    assert "at most 90 days" in season.message.content


async def test_whoever_waited_hours_for_a_slower_first_turn_is_waited_for_in_turn(club):
    await club.ola.slash(club.channel, "game new")
    await club.jan.slash(club.channel, "game join")
    await club.ola.forge(club.channel.last, OPTION("game1", f"pace-{FAST}"))
    await club.ola.slash(club.channel, "game start")
    await club.idle_turn(club.ola)
    await club.wait(15 * HOUR)
    await club.idle_turn(club.jan)
    assert await time_left(club) == 2 * DAY + FAST
    await club.wait(5 * MINUTE)
    await club.idle_turn(club.ola)
    assert await time_left(club) == FAST


async def test_after_a_night_without_the_bot_a_fast_game_waits_for_each_player(club):
    await club.deal(pace=FAST)
    await club.restart(after=14 * HOUR)
    await club.jan.slash(club.channel, "play")
    await club.wait(7 * HOUR)
    assert (await club.game()).table.turns == 0
    await club.idle_turn(club.ola)
    assert await time_left(club) == 2 * DAY + FAST


async def test_a_game_becomes_slow_when_the_last_who_had_not_agreed_leaves(club):
    ewa = club.discord.add_user("Ewa")
    await club.deal(club.ola, club.jan, ewa, pace=FAST)
    for person in (club.ola, club.jan):
        await person.forge(club.channel.last, "slow:game1")
    await resign(club, ewa)
    assert await time_left(club) == 2 * DAY


async def test_a_pause_says_when_it_ends_by_itself(club):
    await club.deal(pace=FAST)
    await club.ola.slash(club.channel, "game pause")
    await club.wait(25 * MINUTE)
    for command in ("game resume", "game pause"):
        await club.ola.slash(club.channel, command)
    assert f"paused until <t:{int(club.clock.time) + 5 * MINUTE}:t>" in club.channel.last.content


async def test_an_entrant_who_never_came_to_a_fast_league_has_no_recorded_loss(club):
    season = Season(club)
    await season.start(2, table=2, pace=FAST)
    await club.wait(15 * MINUTE)
    for _ in range(20):
        for game in await season.games():
            if game.waits_for == season.people[0].id:
                await club.direct_turn(game.table.id)
        await club.wait(30)
    assert all(any(seat.absence for seat in g.table.seats) for g in await season.games())
    assert club.sql("SELECT * FROM results WHERE user_id = ?", season.people[1].id) == []
