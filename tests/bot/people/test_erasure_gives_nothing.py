"""Whatever bound a person binds them after an erasure too, until it ends, and no longer."""

from bot.storage.models.erased import fingerprint
from bot.tables.model.limits import DAY
from tests.bot.leagues.season import Season
from tests.bot.people.scenes import dump, erase, get_under_way, resign
from tests.bot.puzzles.solving import attempt


def is_bound(club, person):
    stored = club.sql("SELECT state FROM games UNION ALL SELECT state FROM leagues")
    return fingerprint(person.id) in str(stored + club.sql("SELECT * FROM erased_attempts"))


async def test_an_organiser_who_played_still_needs_everyones_yes_and_removes_nobody(club):
    season = Season(club)
    await season.sign_up(2, table=2)
    organiser = season.organiser
    await organiser.press(season.message, "Join")
    await organiser.press(season.message, "Start")
    await club.wait(300)
    await season.get_under_way()
    await erase(club, organiser)
    league, rivals = await season.league(), {each.id for each in season.people}
    theirs = next(game for game in await season.games() if game.table.members == rivals)
    thread = club.discord.channels[theirs.table.channel_id]
    assert "your rivals' game" in (await organiser.slash(thread, "game cancel")).content
    removal = f"league-remove:{league.id}:{season.people[0].id}"
    assert "⚠️" in (await organiser.forge(season.message, removal)).content
    assert "until every entrant has" in (await season.end_early(organiser, "Cancel")).content
    assert (await season.league()).status == "playing"
    (request,) = [each for each in club.channel.messages if "End it" in str(each.labels)]
    for person in season.people:
        await person.press(request, "End it")
    assert ((await season.league()).status, is_bound(club, organiser)) == ("cancelled", False)


async def test_a_moderator_who_had_a_seat_cannot_cancel_the_game_alone(club):
    ewa = club.discord.add_user("Ewa", moderator=True)
    await get_under_way(club, club.ola, club.jan, ewa)
    await erase(club, ewa)
    await ewa.forge(club.channel.last, "cancel-yes:game1")
    assert ((await club.game()).table.status, is_bound(club, ewa)) == ("playing", True)
    await club.play_out()
    assert not is_bound(club, ewa)


async def test_someone_removed_from_a_table_stays_out_until_invited(club):
    ola, jan = club.ola, club.jan
    await ola.slash(club.channel, "game new")
    await jan.slash(club.channel, "game join")
    await ola.press(await ola.slash(club.channel, "game seats"), "Free a seat", str(jan.id))
    for _ in range(2):
        await erase(club, jan)
        assert "⚠️" in (await jan.slash(club.channel, "game join")).content
    await ola.slash(club.channel, "game invite", person=jan)
    assert "You play" in (await jan.slash(club.channel, "game join")).content


async def test_someone_removed_from_a_league_stays_out(club):
    season = Season(club)
    await season.sign_up(2)
    person, league = season.people[0], await season.league()
    await season.organiser.forge(season.message, f"league-remove:{league.id}:{person.id}")
    await erase(club, person)
    assert "removed you" in (await person.press(season.message, "Join")).content
    assert str(person.id) not in dump(club)


async def test_someone_who_has_seen_one_hand_gets_no_other_seat(club):
    ewa = club.discord.add_user("Ewa")
    await club.deal(club.ola, club.jan, ewa)
    await resign(club, club.jan)
    await erase(club, ewa)
    offer = await club.ola.slash(club.channel, "game replace", seat=f"<@{club.jan.id}>", person=ewa)
    assert "only to that seat" in offer.content


async def test_nor_does_someone_who_left_over_changed_terms_and_was_replaced(club):
    ola, jan = club.ola, club.jan
    ewa, guest = club.discord.add_user("Ewa"), club.discord.add_user("Guest")
    await ola.slash(club.channel, "game new")
    for person in (jan, ewa):
        await person.slash(club.channel, "game join")
    await ola.forge(club.channel.last, "option:game1:decrees-1")
    await ola.slash(club.channel, "game start")
    await resign(club, jan)
    await ola.slash(club.channel, "game replace", person=guest)
    await guest.press(club.channel.last, "Take the seat")
    await resign(club, ewa)
    assert (
        "only to that seat" in (await ola.slash(club.channel, "game replace", person=jan)).content
    )


async def test_a_puzzle_has_one_try_that_day(club):
    ola = club.ola
    answer = await attempt(club, ola, right=False)
    await erase(club, ola)
    again = await ola.slash(club.channel, "puzzle")
    assert ("before you erased" in again.content, "End turn" in str(again.controls)) == (
        True,
        False,
    )
    assert "⚠️" in (await ola.press(answer, "Share")).content
    await club.wait(2 * DAY + DAY / 4)
    assert not is_bound(club, ola)
    assert "Solved" in (await attempt(club, ola)).content


async def test_a_name_that_they_typed_goes_with_them_and_another_persons_stays(club):
    ola, jan, other = club.ola, club.jan, club.discord.add_channel("other")
    await ola.slash(club.channel, "game new", name="Stół Oli", thread=True)
    (thread,) = club.discord.threads_of(club.channel)
    await jan.slash(thread, "game join")
    await ola.slash(thread, "game leave")
    await club.deal(jan, ola, channel=other, name="Fridays")
    await erase(club, ola)
    await jan.slash(thread, "game seats")
    assert ("Oli" in dump(club), "Fridays" in dump(club)) == (False, True)


async def test_so_does_the_name_of_their_league(club):
    season = Season(club)
    await season.start(2, table=2, name="Puchar Ewy")
    await erase(club, season.organiser)
    for game in await season.games():
        await club.good_turn(club.discord.channels[game.table.channel_id])
    assert ("Ewy" in dump(club), (await season.league()).name) == (False, "League")
