"""Resigning, claiming the win, and what a departure pays."""

import json

import pytest

from bot.tables.model.limits import DAY, MINUTE
from engine import read_record, replay
from tests.bot.leagues.season import Season
from tests.bot.people.scenes import (
    FROM_FIRST,
    FROM_SECOND,
    cancel,
    erase,
    get_under_way,
    ratings,
    reach_the_bay,
    resign,
    stats,
)


async def concede(club, person, channel=None):
    await person.press(await person.slash(channel or club.channel, "game resign"), "Resign")


def outcomes(club):
    return dict(club.sql("SELECT user_id, outcome FROM results"))


async def test_a_claimed_game_has_results_a_record_a_review_and_a_rematch(club):
    await reach_the_bay(club)
    await resign(club, club.ola)
    (offer,) = [m for m in club.channel.messages if "can claim the win" in m.content]
    assert "only by the last person" in (await club.ola.press(offer, "Claim")).content
    club.discord.deny(club.channel)
    await club.jan.press(offer, "Claim the win")
    end = club.channel.last
    assert ("**Jan** wins!" in end.content, len(end.files)) == (True, 1)
    assert outcomes(club) == {club.jan.id: "won", club.ola.id: "lost"}
    assert ratings(club)[club.jan.id] > 1000 > ratings(club)[club.ola.id]
    more = await club.jan.press(end, "More…")
    written = (await club.jan.press(more, "Export")).files[0][1]
    assert json.loads(written)["result"]["winners"] == [1]
    assert not replay(read_record(written)).over
    assert "accuracy" in (await club.jan.press(end, "Review")).content
    assert (await club.jan.press(await club.jan.press(end, "More…"), "Replay")).files
    assert "🏆 🫏 **Jan**" in (await club.jan.slash(club.channel, "game history")).content
    assert "has ended" in (await club.jan.press(offer, "Claim")).content
    await club.jan.press(end, "Rematch")
    assert (await club.game()).table.rematch_of == "game1"


async def test_the_last_of_six_may_claim_unless_someone_has_come_back(club):
    people = [club.ola, *(club.discord.add_user(f"Guest {n}") for n in range(5))]
    await get_under_way(club, *people)
    for person in people[1:]:
        assert "⚠️" in (await club.ola.forge(club.channel.last, "claim:game1")).content
        await resign(club, person)
    offer = club.channel.last
    await people[1].slash(club.channel, "game join")
    assert "⚠️" in (await club.ola.press(offer, "Claim the win")).content
    await erase(club, people[1])
    await club.ola.press(offer, "Claim the win")
    assert outcomes(club)[club.ola.id] == "won"
    assert club.ola.id not in ratings(club)
    assert [rating < 1000 for rating in ratings(club).values()] == [True] * 5


async def test_nobody_claims_a_game_that_counts_for_nothing_or_one_against_computers(club):
    await club.deal()
    await resign(club, club.jan)
    assert "⚠️" in (await club.ola.forge(club.channel.last, "claim:game1")).content
    await cancel(club, club.ola)
    await club.deal(club.ola, computers=["easy"])
    for _ in range(3):
        await club.idle_turn(club.ola)
    for name in ("claim", "concede"):
        assert "⚠️" in (await club.ola.forge(club.channel.last, f"{name}:game2")).content


@pytest.mark.parametrize("late", [False, True])
async def test_resigning_ends_a_duel_in_one_step_and_pays_only_after_the_bay(club, late):
    await (reach_the_bay if late else get_under_way)(club)
    await club.ola.slash(club.channel, "game pause")
    assert "Resign" in (await club.ola.slash(club.channel, "game leave")).labels
    await concede(club, club.ola)
    end = club.channel.last
    assert ("**Ola** resigns" in end.content, "pays nobody" in end.content) == (True, not late)
    assert outcomes(club) == {club.jan.id: "won", club.ola.id: "lost"}
    assert (ratings(club)[club.ola.id] < 1000, club.jan.id in ratings(club)) == (True, late)
    await club.jan.press(end, "Rematch")
    assert [seat.name for seat in (await club.game()).table.seats] == ["Jan", "Ola"]


async def test_a_claim_is_told_once_even_if_the_turn_before_it_is_still_owed(club):
    await get_under_way(club)
    club.discord.deny(club.channel, send_messages=True)
    await club.idle_turn(club.ola)
    await concede(club, club.jan)
    club.without_pictures()
    await club.restart(after=DAY)
    assert sum("wins!" in each.content for each in club.channel.messages) == 1


async def test_in_a_league_it_earns_the_point_and_the_resigner_plays_on(club):
    season = Season(club)
    await season.start(2, table=2, rounds=2)
    await season.get_under_way()
    for thread in season.threads:
        await concede(club, season.people[0], thread)
    await club.wait(5 * MINUTE)
    assert len(await season.games()) == 2
    own = (await season.people[1].slash(club.channel, "league standings")).content
    assert "Round 1: 1 + 1 = 2" in own


async def test_a_partner_who_leaves_early_five_times_pays_nobody_and_the_counts_agree(club):
    for _ in range(5):
        await get_under_way(club, *((club.ola, club.jan)))
        await resign(club, club.jan)
        await cancel(club, club.ola)
    assert list(ratings(club)) == [club.jan.id]
    assert "Among people: games 0" in await stats(club, club.ola)
    shown = await stats(club, club.jan)
    assert ("games 5, wins 0" in shown, "won 0 of 5" in shown) == (True, True)


@pytest.mark.parametrize("damaged", [False, True])
async def test_whoever_stayed_in_a_cancelled_game_is_paid_and_it_is_counted(club, errors, damaged):
    await reach_the_bay(club)
    await resign(club, club.jan)
    if damaged:
        club.sql("UPDATE games SET state = '{'")
    await cancel(club, club.ola)
    errors.clear()
    assert sum(ratings(club).values()) == 2000
    shown = await stats(club, club.ola)
    assert ("games 1, wins 0" in shown, "won 0 of 1" in shown) == (True, True)


async def test_outstaying_another_leaver_pays_nothing_so_no_rating_comes_from_nowhere(club):
    await reach_the_bay(club)
    for person in (club.jan, club.ola):
        await resign(club, person)
    assert ratings(club) == {club.jan.id: 1000 - FROM_FIRST}
    await club.jan.slash(club.channel, "game join")
    await club.jan.forge(club.channel.last, "claim:game1")
    assert ratings(club) == {club.jan.id: 1000 + FROM_SECOND, club.ola.id: 1000 - FROM_SECOND}


async def test_the_last_person_who_walks_away_has_won_before_a_leaver_can_come_back(club):
    await reach_the_bay(club)
    await resign(club, club.jan)
    await club.wait_weeks(7 * DAY)
    assert outcomes(club) == {club.ola.id: "won", club.jan.id: "lost"}
    assert (await club.game()).table.status == "finished"


async def test_when_both_stop_playing_nobody_gains(club):
    await reach_the_bay(club)
    await club.wait_weeks(14 * DAY)
    assert (await club.game()).table.parked
    assert max(ratings(club).values()) < 1000
