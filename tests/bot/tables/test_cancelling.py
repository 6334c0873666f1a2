import pytest

from bot.tables.model.limits import DAY


@pytest.fixture
async def ewa(club):
    """Ola, Jan and Ewa have reached round 3."""
    ewa = club.discord.add_user("Ewa")
    club.without_pictures()
    await club.deal(club.ola, club.jan, ewa, pace=0)
    for person in (club.ola, club.jan, ewa) * 2:
        await club.idle_turn(person)
    return ewa


async def cancel(club, person):
    return await person.forge(club.channel.last, "cancel-yes:game1")


async def status(club):
    return (await club.game()).table.status


async def test_before_round_three_the_host_cancels_and_is_named(club):
    await club.deal()
    await club.ola.press(await club.ola.slash(club.channel, "game cancel"), "Cancel the game")
    assert f"<@{club.ola.id}> has cancelled" in club.channel.last.content
    assert club.channel.last.pinged == (club.jan.id,)


async def test_from_round_three_all_must_agree_even_if_a_moderator_plays(club, ewa):
    club.ola.moderator = True
    await club.ola.press(await club.ola.slash(club.channel, "game cancel"), "Ask to cancel")
    proposal = club.channel.last
    assert ("Ola" in proposal.content, set(proposal.pinged)) == (True, {club.jan.id, ewa.id})
    await cancel(club, club.ola)
    await club.jan.press(proposal, "Cancel it")
    assert "players" in (await club.discord.add_user("Adam").press(proposal, "Cancel it")).content
    assert await status(club) == "playing"
    await ewa.press(proposal, "Cancel it")
    assert (await status(club), "has agreed" in club.channel.last.content) == ("cancelled", True)


async def test_one_no_ends_a_proposal_and_it_cannot_be_repeated_at_once(club, ewa):
    await cancel(club, club.jan)
    proposal = club.channel.last
    await ewa.press(proposal, "Play on")
    assert "Nobody is asking" in (await club.ola.forge(proposal, "cancel-agree:game1")).content
    assert proposal.labels == []
    assert "just said no" in (await cancel(club, club.jan)).content


async def test_a_yes_lapses_after_a_round(club, ewa):
    await cancel(club, club.jan)
    proposal = club.channel.last
    await ewa.press(proposal, "Cancel it")
    for person in (club.ola, club.jan, ewa, club.ola):
        await club.idle_turn(person)
    assert "Nobody is asking" in (await club.ola.forge(proposal, "cancel-agree:game1")).content


async def test_a_yes_after_the_game_was_cancelled_is_told_that_it_has_ended(club, ewa):
    await cancel(club, club.jan)
    proposal = club.channel.last
    await cancel(club, club.discord.add_user("Adam", moderator=True))
    assert "has ended" in (await club.ola.forge(proposal, "cancel-agree:game1")).content


async def test_a_moderator_with_no_seat_cancels_and_is_named(club, ewa):
    moderator = club.discord.add_user("Adam", moderator=True)
    await cancel(club, moderator)
    assert f"<@{moderator.id}> has cancelled" in club.channel.last.content


async def test_whoever_stalls_a_game_cannot_clear_it_as_abandoned(club, ewa):
    await club.wait(31 * DAY)
    await cancel(club, club.ola)
    assert await status(club) == "playing"
    await cancel(club, club.jan)
    assert await status(club) == "cancelled"


async def test_leaving_a_solo_game_says_that_it_is_parked(club):
    await club.deal(club.ola, computers=["easy"])
    posted = len(club.channel.messages)
    question = await club.ola.slash(club.channel, "game leave")
    asked = question.content
    answer = await club.ola.press(question, "Leave the game")
    said = [asked, answer.content, *(each.content for each in club.channel.messages[posted:])]
    assert ["parked" in asked, [text for text in said if "computer" in text]] == [True, []]
