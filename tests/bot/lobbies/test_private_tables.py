"""Tables for families and friends: friendly ones, and those by invitation."""

import pytest

from tests.bot.people.scenes import sit_anywhere


def joinable(listing):
    return [label for label in listing.labels if label.startswith("Join")]


@pytest.mark.parametrize("ending", ["played out", "left"])
async def test_a_friendly_game_allows_hints_and_moves_no_rating(club, ending):
    club.without_pictures()
    await club.deal(friendly=True)
    assert "Friendly" in club.channel.messages[0].content
    assert "Hint:" in (await club.ola.slash(club.channel, "hint")).content
    assert "⚠️" in (await club.ola.forge(club.channel.last, "option:game1:friendly-0")).content
    if ending == "left":
        for _ in range(8):
            await club.direct_turn("game1")
        await club.jan.forge(club.channel.last, "resign:game1")
    await club.play_out()
    assert "Friendly: no rating moves" in club.channel.last.content
    assert club.sql("SELECT * FROM ratings") == []
    assert len(club.sql("SELECT * FROM results")) == 2


async def test_making_a_table_rated_is_a_change_of_terms_and_closing_it_is_not(club):
    options = await club.ola.press(
        await club.ola.slash(club.channel, "game new", friendly=True), "Host's options"
    )
    await club.jan.slash(club.channel, "game join")
    await club.ola.press(options, "By invitation: off")
    assert len(club.channel.messages) == 1
    await club.ola.press(options, "Friendly: on")
    assert club.channel.last.pinged == (club.jan.id,)
    assert len(club.channel.messages[0].controls) == 6


async def test_only_those_invited_by_name_or_by_role_can_sit(club):
    role = club.discord.add_role("Family")
    ewa, stranger = club.discord.add_user("Ewa", other_roles=(role.id,)), club.discord.add_user("X")
    await club.ola.slash(club.channel, "game new", by_invitation=True)
    lobby = club.channel.last
    for person in (club.jan, ewa):
        assert "by invitation" in (await person.press(lobby, "Join")).content
    await club.ola.slash(club.channel, "game invite", person=club.jan, role=role)
    for person in (club.jan, ewa, stranger):
        await person.press(lobby, "Choose your merchant", lobby.controls[-1]["options"][0]["value"])
    assert [seat.name for seat in (await club.game()).table.seats] == ["Ola", "Jan", "Ewa"]


async def test_nothing_lists_or_announces_it_until_the_host_opens_it(club):
    await club.jan.press(await club.jan.slash(club.channel, "game find"), "Tell me")
    opened = await club.ola.slash(club.channel, "game new", by_invitation=True, thread=True)
    assert (club.channel.messages, club.jan.dm.messages) == ([], [])
    assert joinable(await club.jan.slash(club.channel, "game find")) == []
    options = await club.ola.press(opened, "Host's options")
    await club.ola.press(options, "By invitation: on")
    assert club.channel.last.labels == ["Join"]
    listing = await club.jan.slash(club.channel, "game find")
    await club.ola.press(options, "By invitation: off")
    assert (len(joinable(listing)), club.channel.last.labels) == (1, [])
    await sit_anywhere(club.jan, listing)
    assert club.sql("SELECT json_array_length(state, '$.seats') FROM games") == [(1,), (1,)]


async def test_a_rematch_and_a_move_to_a_thread_keep_both_options(club):
    club.without_pictures()
    await club.ola.slash(club.channel, "game new", by_invitation=True, friendly=True)
    await club.ola.slash(club.channel, "game invite", person=club.jan)
    await club.jan.slash(club.channel, "game join")
    await club.ola.slash(club.channel, "game start")
    await club.play_out()
    await club.jan.press(club.channel.last, "Rematch")
    lobby, ewa = club.channel.last, club.discord.add_user("Ewa")
    assert "Friendly · By invitation" in lobby.content
    assert "by invitation" in (await ewa.press(lobby, "Join")).content
    await club.ola.press(lobby, "Join")
    assert all(seat.confirmed for seat in (await club.game()).table.seats)
    busy = await ewa.slash(club.channel, "game new", by_invitation=True, friendly=True)
    await ewa.press(busy, busy.labels[0])
    (thread,) = club.discord.threads_of(club.channel)
    assert "Friendly · By invitation" in thread.last.content


async def test_at_a_table_by_invitation_the_host_decides_who_takes_over_and_a_guest_may_return(
    club,
):
    ewa, outsider = club.discord.add_user("Ewa"), club.discord.add_user("Iza")
    club.without_pictures()
    await club.ola.slash(club.channel, "game new", by_invitation=True)
    for guest in (club.jan, ewa):
        await club.ola.slash(club.channel, "game invite", person=guest)
        await guest.slash(club.channel, "game join")
    await club.ola.slash(club.channel, "game start")
    await ewa.press(await ewa.slash(club.channel, "game leave"), "Leave the game")
    assert (
        "only its host"
        in (await club.jan.slash(club.channel, "game replace", person=outsider)).content
    )
    assert (
        "on offer" in (await club.ola.slash(club.channel, "game replace", person=outsider)).content
    )
    await club.play_out()
    await club.ola.press(club.channel.last, "Rematch")
    await club.jan.slash(club.channel, "game leave")
    assert "You play" in (await club.jan.slash(club.channel, "game join")).content
    assert "by invitation" in (await outsider.slash(club.channel, "game join")).content
