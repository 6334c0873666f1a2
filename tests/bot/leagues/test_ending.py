"""Ending a season early, and who may moderate one."""

import pytest

from bot.tables.model.limits import MINUTE
from tests.standin.places import Message


@pytest.fixture
async def playing_organiser(club, season):
    await season.sign_up(2, table=2)
    await season.organiser.press(season.message, "Join")
    await season.organiser.press(season.message, "Start")
    await club.wait(MINUTE)
    await season.get_under_way()
    return season.organiser


@pytest.mark.parametrize(("how", "status"), [("Cancel", "cancelled"), ("Finish", "finished")])
async def test_an_organiser_who_plays_needs_everyones_yes(
    club, season, playing_organiser, how, status
):
    assert "until every entrant has" in (await season.end_early(playing_organiser, how)).content
    (proposal,) = season.said("**Ewa** asks to end")
    assert set(club.channel.last.pinged) == {each.id for each in season.people}
    assert "not in this league" in (await club.ola.press(proposal, "End it")).content
    await season.people[0].press(proposal, "End it")
    assert (len(await season.games()), "1 to go" in proposal.content) == (3, True)
    await season.people[1].press(proposal, "End it")
    assert ((await season.league()).status, proposal.labels) == (status, [])
    assert season.said(f"asked for by <@{playing_organiser.id}>")


async def test_a_request_is_granted_when_the_last_who_was_asked_leaves(
    club, season, playing_organiser
):
    await season.end_early(playing_organiser, "Cancel")
    (proposal,), (agrees, leaves) = season.said("asks to end"), season.people
    await agrees.press(proposal, "End it")
    await leaves.press(await leaves.slash(club.channel, "league leave"), "Leave")
    assert ((await season.league()).status, proposal.labels) == ("cancelled", [])


@pytest.mark.parametrize("how", ["Finish", "Cancel"])
async def test_a_season_with_no_champion_says_so_and_leads_to_the_next(club, season, how):
    await season.start(2, table=2)
    await season.end_early(season.organiser, how)
    ending = club.channel.last
    assert ("no champion" in ending.content, "Next season" in season.message.labels) == (True, True)
    await season.organiser.press(ending, "Next season")
    assert (await season.league()).season == 2


async def test_one_no_ends_the_request_until_it_has_lapsed(club, season, playing_organiser):
    await season.end_early(playing_organiser, "Cancel")
    (proposal,) = season.said("asks to end")
    await season.people[0].press(proposal, "Play on")
    assert proposal.labels == []
    assert (
        "Nobody is asking"
        in (await season.people[1].forge(proposal, "league-end-answer:game1:yes")).content
    )
    assert "has said no" in (await season.end_early(playing_organiser, "Cancel")).content
    await club.wait((await season.league()).proposal.lapses_at - club.clock.now() + 1)
    await season.end_early(playing_organiser, "Cancel")
    assert season.said("asks to end")


async def test_a_moderator_with_no_seat_ends_it_alone_and_is_named(club, season, playing_organiser):
    moderator = club.discord.add_user("Mod", moderator=True)
    await season.end_early(moderator, "Cancel")
    assert len(await season.games("cancelled")) == 3
    assert f"<@{moderator.id}>" in club.channel.last.content
    assert "/game new" not in season.threads[0].last.content


async def test_an_entrant_can_cancel_or_pause_no_rivals_game_and_remove_no_rival(
    club, season, playing_organiser
):
    theirs = next(g for g in await season.games() if g.table.seat_of(playing_organiser.id) is None)
    thread = club.discord.channels[theirs.table.channel_id]
    assert "your rivals' game" in (await playing_organiser.slash(thread, "game cancel")).content
    assert "cannot pause" in (await playing_organiser.slash(thread, "game pause")).content
    removal = await playing_organiser.forge(
        season.message, f"league-remove:game1:{season.people[0].id}"
    )
    assert "cannot remove a rival" in removal.content


async def test_moderating_another_channel_gives_no_say_over_a_deleted_ones_league(club, season):
    await season.sign_up(2)
    other = club.discord.add_channel("other")
    club.discord.let_moderate(club.ola, other)
    club.discord.delete_channel(club.channel)
    await club.settle()
    assert "no league" in (await club.ola.slash(other, "league end")).content
    await club.ola.forge(Message(other), "league-end:game1:cancel")
    assert (await season.league()).open
    club.jan.moderator = True
    await club.jan.forge(Message(other), "league-end:game1:cancel")
    assert not (await season.league()).open


async def test_a_cancelled_sign_up_says_so_and_loses_its_buttons(season):
    await season.sign_up(1)
    await season.end_early(season.organiser, "Cancel")
    assert ("sign-up was cancelled" in season.message.content, season.message.labels) == (True, [])
