import asyncio

import pytest

from bot.tables.model import table_names
from bot.tables.model.limits import DAY, HOUR
from engine.computer import LEVELS


def crowd(club, size):
    return [club.discord.add_user(f"Guest {n}") for n in range(size)]


async def seated(club, channel=None):
    return [seat.user_id for seat in (await club.game(channel)).table.seats]


async def test_a_table_deals_itself_once_when_a_crowd_presses_join(club):
    await club.ola.slash(club.channel, "game new", players=3)
    lobby = club.channel.last
    assert "starts by itself when 3" in lobby.content
    answers = await asyncio.gather(*(each.press(lobby, "Join") for each in crowd(club, 5)))
    table = (await club.game()).table
    assert (table.status, len(table.seats)) == ("playing", 3)
    assert sum("already started" in each.content for each in answers if each) == 3
    assert [bool(message.files) for message in club.channel.messages] == [False, True]


async def test_a_computer_or_a_smaller_size_also_fills_a_table(club):
    await club.ola.slash(club.channel, "game new", players=2)
    await club.ola.slash(club.channel, "game add-computer")
    assert (await club.game()).table.status == "playing"
    other = club.discord.add_channel()
    await club.ola.slash(other, "game new")
    await club.jan.slash(other, "game join")
    panel = await club.ola.press(await club.ola.press(other.last, "Host's options"), "Seats")
    await club.ola.press(panel, "Choose when", "2")
    assert (await club.game(other)).table.status == "playing"


async def test_the_lobby_offers_every_level(club):
    await club.ola.slash(club.channel, "game new")
    options = await club.ola.press(club.channel.last, "Host's options")
    offered = [each["value"] for each in options.control("Add or remove")["options"]]
    assert offered == [f"add-{level}" for level in LEVELS]


async def test_a_full_lobby_calls_its_host_and_a_moderator_can_start_it(club):
    await club.ola.slash(club.channel, "game new")
    for person in crowd(club, 5):
        assert len(club.channel.messages) == 1
        await person.slash(club.channel, "game join")
    call = club.channel.last
    assert call.pinged == (club.ola.id,)
    assert "Only the host" in (await club.jan.press(call, "Start")).content
    await club.discord.add_user("Mod", moderator=True).press(call, "Start")
    assert (await club.game()).table.status == "playing"


async def test_the_host_is_warned_once_before_expiry_and_can_keep_the_lobby(club):
    await club.ola.slash(club.channel, "game new")
    await club.wait(2 * DAY + 23 * HOUR)
    _, warning = club.channel.messages
    assert warning.pinged == (club.ola.id,)
    await club.ola.press(warning, "Keep it open")
    await club.wait(2 * DAY + 23 * HOUR)
    assert ((await club.game()).table.status, len(club.channel.messages)) == ("lobby", 3)
    await club.wait(2 * HOUR)
    assert (await club.game()).table.status == "cancelled"


async def test_only_the_host_frees_a_seat(club):
    await club.ola.slash(club.channel, "game new")
    await club.jan.slash(club.channel, "game join")
    for button in ("host-options:game1", "seats:game1"):
        assert "Only the host" in (await club.jan.forge(club.channel.last, button)).content
    panel = await club.ola.slash(club.channel, "game seats")
    menu = panel.control("Free a seat")["custom_id"]
    assert "Only the host" in (await club.jan.forge(panel, menu, str(club.ola.id))).content
    await club.ola.press(panel, "Free a seat", str(club.jan.id))
    assert await seated(club) == [club.ola.id]
    assert "already free" in (await club.ola.forge(panel, menu, str(club.jan.id))).content


async def test_an_invited_persons_seat_is_kept_but_not_taken_for_them(club):
    (stranger,) = crowd(club, 1)
    await club.ola.slash(club.channel, "game new", players=2)
    await club.ola.slash(club.channel, "game invite", person=club.jan)
    invitation = club.channel.last
    assert (invitation.pinged, await seated(club)) == ((club.jan.id,), [club.ola.id])
    assert "kept for invited" in (await stranger.press(invitation, "Join")).content
    assert "Free one" in (await club.ola.slash(club.channel, "game add-computer")).content
    again = await club.ola.slash(club.channel, "game invite", person=club.jan)
    assert "already seated or invited" in again.content
    await club.restart()
    await club.jan.press(invitation, "Join")
    assert (await club.game()).table.status == "playing"


@pytest.mark.parametrize("how", ["declined", "lapsed", "freed"])
async def test_a_kept_seat_is_given_up(club, how):
    (stranger,) = crowd(club, 1)
    await club.ola.slash(club.channel, "game new", players=2)
    lobby = club.channel.last
    panel = await club.ola.slash(club.channel, "game invite", person=club.jan)
    assert "Kept for" in lobby.content
    if how == "declined":
        await club.jan.press(club.channel.last, "Not this time")
    elif how == "freed":
        await club.ola.press(panel, "Free a seat", str(club.jan.id))
    else:
        await club.wait(DAY + 1)
    assert "Kept for" not in lobby.content
    await stranger.press(lobby, "Join")
    assert await seated(club) == [club.ola.id, stranger.id]


async def test_guests_are_picked_from_a_menu_and_must_fit(club):
    guests = crowd(club, 3)
    await club.ola.slash(club.channel, "game new", players=3)
    panel = await club.ola.slash(club.channel, "game invite")
    assert "free seats (2)" in (await club.ola.pick(panel, "Invite", *guests)).content
    await club.ola.pick(panel, "Invite", *guests[:2])
    assert club.channel.last.pinged == (guests[0].id, guests[1].id)


async def test_nobody_is_invited_to_a_channel_that_they_cannot_see(club):
    club.discord.hide(club.channel, club.jan)
    await club.ola.slash(club.channel, "game new")
    refusal = await club.ola.slash(club.channel, "game invite", person=club.jan)
    assert ("cannot see" in refusal.content, len(club.channel.messages)) == (True, 1)


async def test_a_role_is_pinged_once_and_only_if_the_host_could(club):
    players = club.discord.add_role("Players", mentionable=True)
    staff = club.discord.add_role("Staff", mentionable=False)
    await club.ola.slash(club.channel, "game new")
    assert "cannot ping" in (await club.ola.slash(club.channel, "game invite", role=staff)).content
    assert "Only the" in (await club.jan.slash(club.channel, "game invite", role=players)).content
    for _ in range(2):
        await club.ola.slash(club.channel, "game invite", role=players)
    assert [tuple(each.pinged_roles) for each in club.channel.messages] == [(), (players.id,)]


async def test_an_erased_guest_is_nowhere_in_the_database(club):
    await club.ola.slash(club.channel, "game new")
    club.discord.deny(club.channel, send_messages=True)
    await club.ola.slash(club.channel, "game invite", person=club.jan)
    assert str(club.jan.id) in str(club.sql("SELECT state FROM games"))
    await club.bot.runtime.withdrawals.erase(club.jan.id)
    stored = str([club.sql(f"SELECT * FROM {each}") for each in ("games", "outbox", "members")])
    assert "invitation" in str(club.sql("SELECT post FROM outbox"))
    assert str(club.jan.id) not in stored


async def test_a_persons_tables_get_different_names(club):
    club.chance.game_id = iter(["plumless", "buckeroo"]).__next__  # The same checksum.
    channels = [club.discord.add_channel() for _ in range(2)]
    for channel in channels:
        await club.ola.slash(channel, "game new")
    first, second = [(await club.game(channel)).table.name for channel in channels]
    assert first != second
    assert first in channels[0].last.content


def test_names_do_not_run_out():
    taken = set()
    for _ in range(3 * len(table_names.TOWNS)):
        taken.add(table_names.generated("game", taken))
    assert len(taken) == 3 * len(table_names.TOWNS)


async def test_a_typed_name_stays_text_and_survives_a_busy_channel(club):
    name = "@everyone: **" + "🎲" * 19
    await club.deal()
    refusal = await club.jan.slash(club.channel, "game new", name=name + "!")
    assert "at most 32" in refusal.content
    offer = await club.jan.slash(club.channel, "game new", name=f" {name}\n", players=4)
    await asyncio.gather(*(club.jan.press(offer, "Open it in a new thread") for _ in range(2)))
    (thread,) = club.discord.threads_of(club.channel)
    table = (await club.game(thread)).table
    assert (table.name, table.setup.players, thread.name) == (name, 4, f"Trakty · {name}")
    assert "@everyone" not in thread.last.content


async def test_two_people_on_the_last_seat(club):
    await club.ola.slash(club.channel, "game new")
    for _ in range(4):
        await club.ola.slash(club.channel, "game add-computer")
    answers = await asyncio.gather(*(p.press(club.channel.last, "Join") for p in crowd(club, 2)))
    assert sum(bool(each and "Every seat at this table" in each.content) for each in answers) == 1
    assert len(await seated(club)) == 6


async def test_each_freed_player_is_the_one_who_is_told(club):
    people = crowd(club, 3)
    await club.ola.slash(club.channel, "game new")
    for person in people:
        await person.slash(club.channel, "game join")
    panel = await club.ola.slash(club.channel, "game seats")
    refusal = await club.ola.forge(panel, panel.control("Choose when")["custom_id"], "2")
    assert "4" in refusal.content
    for person in people:
        await club.ola.press(panel, "Free a seat", str(person.id))
        assert club.channel.last.content.startswith(f"<@{person.id}>")
