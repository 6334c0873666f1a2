"""Few pings, but never too few."""

import pytest

from bot.tables.model.limits import DAY, HOUR, MINUTE
from tests.bot.people.scenes import cancel, get_under_way


async def deal_elsewhere(club, **options):
    channel = club.discord.add_channel()
    club.without_pictures(channel)
    call = await club.deal(channel=channel, **options)
    assert call.pinged == (club.ola.id,)
    return call


async def test_while_a_slow_call_is_unanswered_further_ones_are_silent_for_some_hours(club):
    first, second = await deal_elsewhere(club), await deal_elsewhere(club)
    fast = await deal_elsewhere(club, pace=15 * MINUTE)
    assert [each.silent for each in (first, second, fast)] == [False, True, False]
    await club.wait(30 * MINUTE)
    later = await deal_elsewhere(club, pace=HOUR)
    await club.idle_turn(club.ola, later.channel)
    assert [later.silent, (await deal_elsewhere(club)).silent] == [False, False]


@pytest.mark.parametrize(("reminders", "silent"), [(24, True), (0, False)])
async def test_a_day_later_a_call_makes_a_sound_unless_a_reminder_just_has(club, reminders, silent):
    await club.ola.slash(club.channel, "settings", reminders=reminders)
    await deal_elsewhere(club)
    await club.wait(DAY + HOUR)
    assert (await deal_elsewhere(club)).silent == silent


async def test_whoever_was_called_silently_hears_the_warning(club):
    await deal_elsewhere(club)
    call = await deal_elsewhere(club, pace=HOUR)
    await club.wait(45 * MINUTE)
    warning = call.channel.last
    assert (call.silent, warning.silent, warning.pinged) == (True, False, (club.ola.id,))


@pytest.mark.players_stay
@pytest.mark.parametrize(("pace", "told"), [(2 * DAY, True), (15 * MINUTE, False)])
async def test_a_slow_games_end_notifies_whoever_did_not_end_it(club, pace, told):
    await club.deal(pace=pace)
    for person in (club.ola, club.jan) * 2:
        await club.idle_turn(person)
    await club.wait(10 * MINUTE)
    await club.ola.press(await club.ola.slash(club.channel, "game resign"), "Resign")
    assert (club.channel.last.pinged, club.channel.last.silent) == ((club.jan.id,) * told, False)


@pytest.mark.players_stay
async def test_so_does_one_that_is_played_to_its_end(club):
    await get_under_way(club)
    await club.play_out()
    game = await club.game()
    assert club.channel.last.pinged == (
        game.table.seats[1 - game.history.position.turn.seat].user_id,
    )


async def test_a_cancelling_notifies_the_others_and_wakes_nobody(club):
    ewa = club.discord.add_user("Ewa")
    await ewa.slash(club.channel, "settings", quiet_hours="11-14")
    await club.deal(club.ola, club.jan, ewa)
    await cancel(club, club.ola)
    told = [(each.pinged, each.silent) for each in club.channel.messages[-2:]]
    assert told == [((ewa.id,), True), ((club.jan.id,), False)]
