"""Nobody sits, or plays, on terms that they did not choose; and invitations stay true."""

import pytest

from bot.tables.model.limits import DAY, HOUR, MINUTE
from tests.bot.people.scenes import resign, sit_anywhere


async def change_pace(club, seconds):
    await club.ola.forge(club.channel.last, "option:game1:", f"pace-{seconds}")


@pytest.fixture
async def hurried(club):
    """Jan sat down at 48 hours a turn, and Ola has chosen 2 minutes."""
    await club.ola.slash(club.channel, "game new")
    await club.jan.slash(club.channel, "game join")
    await change_pace(club, 2 * MINUTE)
    return club.channel.last


async def test_changed_terms_are_told_and_the_first_turn_keeps_the_old_pace(club, hurried):
    assert (hurried.pinged, "2 minutes a turn" in hurried.content) == ((club.jan.id,), True)
    await club.ola.slash(club.channel, "game start")
    (told,) = [each for each in club.channel.messages if "leave at no cost" in each.content]
    assert (told.pinged, told.labels, hurried.labels) == ((club.jan.id,), ["Leave"], [])
    await club.idle_turn(club.ola)
    await club.wait(HOUR)
    game = await club.game()
    assert (game.table.turns, game.deadline - game.now) == (1, 47 * HOUR)
    await club.idle_turn(club.jan)
    await club.idle_turn(club.ola)
    game = await club.game()
    assert (game.deadline - game.now, told.labels) == (2 * MINUTE, [])


async def test_whoever_leaves_over_them_has_no_result(club, hurried):
    club.without_pictures()
    await club.ola.slash(club.channel, "game start")
    assert "count for nothing" in (await club.jan.slash(club.channel, "game leave")).content
    await resign(club, club.jan)
    await club.play_out()
    assert club.sql("SELECT * FROM results WHERE user_id = ?", club.jan.id) == []


@pytest.mark.parametrize("settled_by", ["staying", "changing back"])
async def test_terms_that_are_agreed_again_need_no_more_words(club, hurried, settled_by):
    await (
        club.jan.press(hurried, "Stay") if settled_by == "staying" else change_pace(club, 2 * DAY)
    )
    await club.ola.slash(club.channel, "game start")
    assert not any("no cost" in each.content for each in club.channel.messages)


async def test_a_freed_player_is_told_and_stays_out_until_invited(club):
    await club.ola.slash(club.channel, "game new", players=3)
    lobby = club.channel.last
    await club.jan.press(lobby, "Join")
    await club.ola.press(
        await club.ola.slash(club.channel, "game seats"), "Free a seat", str(club.jan.id)
    )
    assert (club.channel.last.pinged, "freed your seat" in club.channel.last.content) == (
        (club.jan.id,),
        True,
    )
    assert "only if you are invited" in (await club.jan.press(lobby, "Join")).content
    listing = await club.jan.slash(club.channel, "game find")
    assert not any(label.startswith("Join") for label in listing.labels)
    await sit_anywhere(club.jan, listing)
    assert (await club.game()).table.seat_of(club.jan.id) is None
    await club.ola.slash(club.channel, "game invite", person=club.jan)
    await club.jan.press(club.channel.last, "Join")
    assert (await club.game()).table.seat_of(club.jan.id) == 1


@pytest.fixture
async def invitation(club):
    await club.ola.slash(club.channel, "game new")
    await club.ola.slash(club.channel, "game add-computer")
    await club.ola.slash(club.channel, "game invite", person=club.jan)
    return club.channel.last


async def accept(club, invitation):
    await club.jan.press(invitation, "Join")


async def decline(club, invitation):
    await club.jan.press(invitation, "Not this time")
    assert (club.channel.last.pinged, "cannot play" in club.channel.last.content) == (
        (club.ola.id,),
        True,
    )


async def expire(club, _):
    await club.wait(DAY + 1)


async def deal(club, _):
    question = await club.ola.slash(club.channel, "game start")
    assert (await club.game()).table.status == "lobby"
    await club.ola.press(question, "Start without")


async def cancel(club, _):
    await club.ola.press(await club.ola.slash(club.channel, "game cancel"), "Cancel the game")


@pytest.mark.parametrize(
    ("ending", "says"),
    [
        (accept, "took the seat"),
        (decline, "declined"),
        (expire, "did not answer"),
        (deal, "dealt without"),
        (cancel, "was cancelled"),
    ],
)
async def test_an_invitation_shows_how_it_ended(club, invitation, ending, says):
    await ending(club, invitation)
    assert (says in invitation.content, invitation.controls) == (True, [])


async def test_no_old_button_of_an_invitation_offers_to_resign(club, invitation):
    await accept(club, invitation)
    await club.ola.slash(club.channel, "game start")
    for old in ("not-this-time:game1", "leave:game1"):
        assert {*(await club.jan.forge(invitation, old)).labels} <= {"Play", "Menu"}


async def test_a_guest_finds_their_invitation_among_their_games(club, invitation):
    listing = await club.jan.slash(club.jan.dm, "games")
    assert "You are invited" in listing.content
    await club.jan.press(listing, "1. Join")
    assert (await club.game()).table.seat_of(club.jan.id) == 2


async def test_a_call_to_the_host_and_a_moved_lobby_lose_their_buttons(club):
    await club.ola.slash(club.channel, "game new")
    lobby = club.channel.last
    await club.wait(2 * DAY + 1)
    warning = club.channel.last
    await club.ola.press(warning, "Keep it open")
    await club.ola.slash(club.discord.add_channel("other"), "game move")
    assert (warning.controls, lobby.controls, "has moved" in lobby.content) == ([], [], True)


async def test_a_table_in_its_own_thread_is_named_once(club):
    answers = [await club.ola.slash(club.channel, "game new", thread=True, name="Friday")]
    (thread,) = club.discord.threads_of(club.channel)
    answers += [club.channel.last, await club.jan.press(club.channel.last, "Join")]
    answers.append(await club.jan.slash(club.channel, "games"))
    assert [(f"<#{thread.id}>" in a.content, "Friday" in a.content) for a in answers] == [
        (True, False)
    ] * 4


@pytest.mark.parametrize("seen_in", ["alert", "list"])
async def test_an_old_join_button_seats_nobody_on_terms_that_it_did_not_show(club, seen_in):
    await club.jan.press(await club.jan.slash(club.channel, "game find"), "Tell me")
    await club.ola.slash(club.channel, "game new", players=2)
    listing = await club.jan.slash(club.channel, "game find")
    await club.ola.forge(club.channel.last, "option:game1:pace-120")
    answer = await club.jan.press(club.jan.dm.last if seen_in == "alert" else listing, "Join")
    assert ("2 minutes" in answer.content, (await club.game()).table.status) == (True, "lobby")
    await club.jan.press(answer, "Join")
    assert (await club.game()).table.status == "playing"


async def test_a_guest_who_erases_their_data_is_not_named_again(club):
    await club.ola.slash(club.channel, "game new")
    await club.ola.slash(club.channel, "game invite", person=club.jan)
    posted = len(club.channel.messages)
    await club.jan.forge(club.channel.last, "erase-yes")
    assert len(club.channel.messages) == posted
    assert (await club.game()).table.setup.guests == set()


@pytest.mark.parametrize("added", [False, True])
async def test_a_computer_that_comes_or_goes_changes_the_terms(club, added):
    change, back = ("game add-computer", "game remove-computer")[:: 1 if added else -1]
    await club.ola.slash(club.channel, "game new")
    if not added:
        await club.ola.slash(club.channel, back)
    await club.jan.slash(club.channel, "game join")
    await club.ola.slash(club.channel, change)
    notice = club.channel.last
    assert (notice.pinged, "so not rated" in notice.content) == ((club.jan.id,), added)
    await club.ola.slash(club.channel, back)
    assert (notice.labels, (await club.game()).table.seats[-1 - (not added)].agreed) == ([], None)
