import pytest

from tests.kit import DATA
from tests.standin.places import Channel, Guild

HOUR = 3600


def server_without_the_bot(club, *names):
    guild = Guild()
    channels = [Channel(name, guild) for name in names]
    club.discord.channels |= {channel.id: channel for channel in channels}
    return guild, channels


async def joined(club, guild):
    club.discord.add_bot(guild)
    await club.settle()


async def test_a_new_server_is_greeted_in_both_languages_in_its_system_channel(club):
    guild, (first, system) = server_without_the_bot(club, "first", "system")
    guild.system_channel = system
    await joined(club, guild)
    (greeting,) = system.messages
    assert first.messages == []
    assert "Hello" in greeting.content
    assert "Cześć" in greeting.content
    assert (len(greeting.files), greeting.pinged) == (1, ())
    polish = club.discord.add_user("Ewa", locale="pl")
    setup = await polish.press(greeting, "Play a computer")
    assert "Runda 1" in (await polish.press(setup, "Start")).content
    assert system.messages == [greeting]


@pytest.mark.parametrize("denied", ["send_messages", "view_channel"])
async def test_it_goes_to_the_first_channel_that_takes_it(club, denied):
    guild, (system, second, third) = server_without_the_bot(club, "system", "second", "third")
    guild.system_channel = system
    setattr(system.denied, denied, True)
    await joined(club, guild)
    assert [len(each.messages) for each in (system, second, third)] == [0, 1, 0]


async def test_it_keeps_its_buttons_where_files_are_forbidden(club):
    guild, (channel,) = server_without_the_bot(club, "general")
    channel.denied.attach_files = True
    await joined(club, guild)
    assert (channel.last.files, len(channel.last.labels)) == ([], 4)


async def test_nothing_repeats_it(club):
    guild, (channel,) = server_without_the_bot(club, "general")
    before = club.back_up()
    await club.wait(60)
    await joined(club, guild)
    for available in (False, True):
        club.discord.set_available(guild, available)
    await joined(club, guild)
    await club.restart(after=60)
    club.discord.remove_bot(guild)
    await joined(club, guild)
    await club.restore(before, after=60)
    assert len(channel.messages) == 1


async def test_a_server_that_adds_the_bot_while_it_is_down_is_greeted_at_the_start(club):
    guild, (channel,) = server_without_the_bot(club, "general")
    await club.stop()
    club.clock.time += HOUR
    club.discord.add_bot(guild)
    await club.start()
    assert (len(channel.messages), club.channel.messages) == (1, [])


async def test_so_is_a_new_hosts_own_server_at_the_very_first_start(club, tmp_path):
    await club.stop()
    club.discord.add_bot(club.channel.guild)
    club.database, club.clock.time = tmp_path / "new.db", club.clock.time + HOUR
    await club.start()
    assert "Hello" in club.channel.last.content


async def test_servers_that_had_the_bot_get_none_after_an_upgrade_or_a_stray_event(club):
    channels, _ = await club.reopen(DATA / "release-2")
    await joined(club, club.channel.guild)
    posted = [m for each in (*channels.values(), club.channel) for m in each.messages]
    assert [message for message in posted if "Hello" in message.content] == []


async def test_the_status_names_the_command_in_each_language(club):
    presence = club.discord.gateway.presence
    status = presence.get("game") or presence["activities"][0]
    assert (status["type"], status["state"]) == (4, "/help · /pomoc")
