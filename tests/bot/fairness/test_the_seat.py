"""Who starts, and what the rating makes of it."""

import json
from statistics import fmean

import pytest

from benchmarks.seat_ratings import lead_of_the_first_player
from bot.ratings.seats import seat_advantages
from bot.tables.model.environment import HostFirst
from tests.bot.home.test_solo import load, setup
from tests.bot.people.scenes import FROM_FIRST, FROM_SECOND, cancel, get_under_way, ratings, resign
from tests.kit import dealt


async def order(club):
    return [seat.name for seat in (await club.game()).table.seats]


@pytest.fixture
def draws(club, monkeypatch):
    """The seats that the coming draws will give. A draw that is not foreseen fails."""
    coming = []
    monkeypatch.setattr(HostFirst, "first_player", lambda *_: coming.pop(0))
    club.without_pictures()
    return coming


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("privileges", [False, True])
def test_every_kind_of_table_has_its_measured_advantages(players, privileges):
    printed, evened = (
        seat_advantages(dealt(players, privileges=privileges, head_start=each))
        for each in (False, True)
    )
    assert len(printed) == len(evened) == players
    assert printed.index(max(printed)) == (players - 1 if privileges else 0)
    assert max(evened) - min(evened) < max(printed) - min(printed)


def test_someone_who_always_sits_first_among_equals_gains_no_lead():
    assert abs(fmean(map(lead_of_the_first_player, range(12)))) < 80
    assert fmean(lead_of_the_first_player(seed, allowed_for=False) for seed in range(3)) > 150


async def test_a_duel_pays_less_from_the_first_seat(club):
    await get_under_way(club)
    await club.play_out()
    (winner,) = club.sql("SELECT user_id, rating_change FROM results WHERE outcome = 'won'")
    assert winner[1] == (FROM_FIRST if winner[0] == club.ola.id else FROM_SECOND)
    assert sum(ratings(club).values()) == 2000


@pytest.mark.parametrize("dodge", ["cancel", "leave"])
async def test_the_same_peoples_next_deal_keeps_the_order_that_was_called_off(club, draws, dodge):
    draws.append(1)
    await club.deal()
    elsewhere = club.discord.add_channel()
    await (cancel if dodge == "cancel" else resign)(club, club.ola)
    await club.deal(channel=elsewhere)
    assert [seat.name for seat in (await club.game(elsewhere)).table.seats] == ["Jan", "Ola"]


async def test_new_people_get_a_draw_and_so_do_the_same_after_a_finished_game(club, draws):
    ewa = club.discord.add_user("Ewa")
    draws += [1, 2, 1]
    await club.deal()
    await cancel(club, club.ola)
    await club.deal(club.ola, club.jan, ewa)
    assert await order(club) == ["Ewa", "Ola", "Jan"]
    await cancel(club, club.ola)
    await club.deal()
    await club.play_out()
    await club.deal()
    assert draws == []


@pytest.mark.parametrize("stranger", [False, True])
async def test_a_rematch_passes_the_first_seat_on_unless_a_stranger_fills_it(club, draws, stranger):
    draws += [0] + [1] * stranger
    await club.deal()
    await club.play_out()
    await club.jan.press(club.channel.last, "Rematch")
    await club.ola.slash(club.channel, "game leave")
    rival = club.discord.add_user("Ewa") if stranger else club.ola
    await rival.slash(club.channel, "game join")
    await club.jan.slash(club.channel, "game start")
    assert (await order(club), draws) == (["Ewa", "Jan"] if stranger else ["Jan", "Ola"], [])


@pytest.mark.parametrize("chosen", [False, True])
async def test_a_solo_games_first_seat_is_drawn_or_chosen(club, draws, chosen):
    draws.append(1)
    screen = await setup(club.ola, club.channel)
    if chosen:
        await club.ola.press(screen, "I start")
    assert "End turn" in str((await club.ola.press(screen, "Start")).controls)
    assert (await load(club)).table.seat_of(club.ola.id) == (0 if chosen else 1)


async def test_a_head_start_is_shown_in_the_deal_the_rules_the_results_and_the_record(club):
    club.ola.manager = True
    await club.ola.slash(club.channel, "server", head_start=True)
    deal = await club.deal()
    assert "Head start, in amber: 🐫 0 · 🫏 2" in deal.content
    assert (
        "2 players: **0, 2**"
        in (await club.jan.slash(club.channel, "rules", topic="head-start")).content
    )
    await club.play_out()
    ((_, _, described),) = club.channel.last.files
    assert described.count("2 from the head start") == 1
    record = json.loads((await club.jan.slash(club.channel, "game export")).files[0][1])
    assert (record["rules"], record["deal"]["head_start"]) == (2, [0, 2])
