import pytest

from bot.cli import erase as erase_command
from bot.runtime import Config
from bot.tables.model.limits import DAY
from tests.bot.people.scenes import (
    FROM_FIRST,
    dump,
    erase,
    get_under_way,
    ratings,
    reach_the_bay,
    resign,
    stats,
)


def own_figures(text):
    return text.partition("\n- Place")[0].partition("\n\n")[0]


@pytest.mark.parametrize("resigns_first", [True, False])
async def test_a_loss_cannot_be_erased_away(club, resigns_first):
    await reach_the_bay(club)
    if resigns_first:
        await resign(club, club.jan)
    await erase(club, club.jan)
    assert list(ratings(club).values()) == [1000 - FROM_FIRST]
    await club.play_out()
    assert "Former player 1–0" in await stats(club, club.ola)
    assert sorted(ratings(club).values()) == [1000 - FROM_FIRST, 1000 + FROM_FIRST]
    assert "people: games 1" in await stats(club, club.ola)
    assert str(club.jan.id) not in dump(club)


async def test_the_log_does_not_say_who_was_erased(club, caplog):
    await club.deal()
    with caplog.at_level("INFO"):
        await erase(club, club.jan)
    assert ("Erased a person" in caplog.text, str(club.jan.id) in caplog.text) == (True, False)


async def test_a_damaged_game_loses_the_name_and_keeps_its_results(club, errors):
    await get_under_way(club)
    await resign(club, club.jan)
    before = own_figures(await stats(club, club.ola))
    club.sql("UPDATE games SET state = substr(state, 2)")
    await erase(club, club.jan)
    assert own_figures(await stats(club, club.ola)) == before
    assert ("Jan" in dump(club), str(club.jan.id) in dump(club)) == (False, False)
    errors.clear()


async def test_someone_who_has_used_everything_is_nowhere_afterwards(club):
    zenobia, ola, jan = club.discord.add_user("Zenobia"), club.ola, club.jan
    handed_on, planned, offered, waiting, invited, league, removed_from = map(
        club.discord.add_channel, "abcdefg"
    )
    await zenobia.slash(club.channel, "settings", time_zone="Kraków", call="both")

    await reach_the_bay(club, zenobia, jan, channel=handed_on)
    await resign(club, zenobia, handed_on)
    await jan.slash(handed_on, "game replace", person=ola)
    await ola.press(handed_on.last, "Take the seat")

    await club.deal(jan, zenobia, channel=planned)
    for command in ("plan", "tax", "tax", "end"):
        await zenobia.slash(planned, command)
    assert (await club.game(planned)).table.seats[1].plan.armed

    await ola.slash(invited, "game new", name="Zenobia's birthday")
    await ola.slash(invited, "game invite", person=zenobia)
    assert (await club.game(invited)).table.setup.invitations

    zenobia.manager = True
    await zenobia.slash(league, "league new", table=2)
    for person in (zenobia, jan):
        await person.slash(league, "league join")
    await zenobia.slash(league, "league start")
    await club.wait(60)
    assert len(club.discord.threads_of(league)) == 2

    await club.deal(channel=offered)
    await resign(club, jan, offered)
    await ola.slash(offered, "game replace", person=zenobia)

    thread = club.discord.add_channel("Zenobia's corner", kind=11, parent=club.channel)
    await club.deal(ola, zenobia, channel=thread)
    await zenobia.slash(waiting, "game new")

    await ola.slash(removed_from, "game new")
    await zenobia.slash(removed_from, "game join")
    await ola.press(await ola.slash(removed_from, "game seats"), "Free a seat", str(zenobia.id))
    await ola.press(await ola.slash(handed_on, "game cancel"), "Ask to cancel")
    await jan.press(handed_on.last, "Cancel it")

    before = ratings(club)
    await erase(club, zenobia)
    await ola.slash(thread, "tax")
    assert ("Zenobia" in dump(club), str(zenobia.id) in dump(club)) == (False, False)
    assert ratings(club)[jan.id] == before[jan.id] > 1000


async def test_the_host_erases_someone_while_the_bot_is_down_and_no_clock_runs(club):
    ewa = club.discord.add_user("Ewa")
    await club.deal(club.ola, club.jan, ewa)
    deadline, config = (await club.game()).deadline, Config(club.database, clock=club.clock)
    await club.stop()
    club.clock.time += DAY
    assert [(await erase_command.erase(config, ewa.id))[0] for _ in range(2)] == [True, False]
    club.clock.time += DAY
    await club.start()
    assert ("Ewa" in dump(club), str(ewa.id) in dump(club)) == (False, False)
    assert (await club.game()).deadline == deadline + 2 * DAY
