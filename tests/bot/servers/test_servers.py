import pytest

from bot.options.declarations import DECREES, LANGUAGE, PACE, TIDY, settings_of
from bot.tables.model.limits import DAY, SERVER_GRACE
from bot.ui.routes.servers import SERVER_SETTING
from tests.bot.people.scenes import sit_anywhere
from tests.standin.places import PRIVATE_THREAD, THREAD


@pytest.fixture
def boss(club):
    return club.discord.add_user("Boss", manager=True)


async def settings(club):
    return await club.bot.runtime.store.servers.settings(club.channel.guild.id)


async def test_only_a_manager_changes_settings(club, boss):
    panel = await boss.slash(club.channel, "server")
    moderator = club.discord.add_user("Mod", moderator=True)
    assert "Manage Server" in (await club.jan.slash(club.channel, "server")).content
    assert "Manage Server" in (await club.jan.press(panel, "Tables")).content
    assert "server's channel" in (await boss.slash(boss.dm, "server")).content
    for person in (club.jan, moderator):
        assert "Manage Server" in (await person.slash(club.channel, "server", tidy=True)).content
        assert "Manage Server" in (await person.forge(panel, SERVER_SETTING("tidy-1"))).content
        assert "Manage Server" in (await person.pick(panel, "Channels", club.channel)).content
    assert club.sql("SELECT * FROM servers") == []


async def test_every_setting_can_be_made_and_unmade_by_buttons(club, boss):
    untouched, other = await settings(club), club.discord.add_channel()
    panel = await boss.slash(club.channel, "server")
    for label in ("More", "Privileges", "Decrees", "Head start", "Threads", "Tidy", "More"):
        await boss.press(panel, label)
    await boss.press(panel, "Clock", "pace-0")
    await boss.press(panel, "Language", "language-pl")
    await boss.pick(panel, "Channels", club.channel, other)
    await boss.pick(panel, "Channel for results", other)
    made = await settings(club)
    assert all(made[each] != untouched[each] for each in settings_of("server"))
    assert (made.channels, made.results_channel) == ([club.channel.id, other.id], other.id)
    for label in (
        "More",
        "Privileges",
        "Decrees",
        "Head start",
        "Threads",
        "Tidy: on",
        "Tidy: off",
        "More",
    ):
        await boss.press(panel, label)
    await boss.press(panel, "Clock", "pace-none")
    await boss.press(panel, "Language", "language-none")
    await boss.pick(panel, "Channels")
    await boss.pick(panel, "Channel for results")
    unmade = await settings(club)
    assert all(unmade[each] == untouched[each] for each in settings_of("server"))
    assert (unmade.channels, unmade.results_channel) == ([], None)


async def test_defaults_apply_until_a_host_chooses_otherwise(club, boss):
    await boss.slash(club.channel, "server", pace=300, language="pl", decrees=True)
    await club.ola.slash(club.channel, "game new")
    options = (await club.game()).table.options
    assert (options[PACE], options[LANGUAGE], options[DECREES]) == (300, "pl", True)
    other = club.discord.add_channel()
    await club.ola.slash(other, "game new", pace=0, language="en", decrees=False)
    options = (await club.game(other)).table.options
    assert (options[PACE], options[LANGUAGE], options[DECREES]) == (0, "en", False)


async def test_games_stay_in_the_channels_that_take_them(club, boss):
    games = club.discord.add_channel("games")
    thread = club.discord.add_channel("thread", kind=THREAD, parent=games)
    await boss.slash(club.channel, "server", channel=games)
    for options in ({}, {"thread": True}):
        assert (
            f"<#{games.id}>" in (await club.ola.slash(club.channel, "game new", **options)).content
        )
    assert club.sql("SELECT * FROM games") == []
    await sit_anywhere(club.jan, await club.jan.slash(club.channel, "game find"))
    assert len(club.discord.threads_of(games)) == 2
    assert "lobby is open" in (await club.ola.slash(thread, "game new")).content
    assert (
        "are played in" in (await club.ola.slash(thread, "game move", channel=club.channel)).content
    )
    await boss.slash(club.channel, "server", channel=games)
    assert "lobby is open" in (await club.ola.slash(club.channel, "game new")).content


async def test_a_setting_that_cannot_work_says_why(club, boss):
    shut = club.discord.add_channel()
    club.discord.deny(shut, send_messages=True, create_public_threads=True)
    assert "Send Messages" in (await boss.slash(club.channel, "server", results=shut)).content
    assert (await settings(club)).results_channel is None
    assert "Create Public Threads" in (await boss.slash(shut, "server", threads=True)).content


async def test_a_game_gets_a_thread_is_tidied_reported_and_archived(club, boss):
    results = club.discord.add_channel("results")
    await boss.slash(club.channel, "server", threads=True, tidy=True, results=results)
    await club.ola.slash(club.channel, "game new", players=2, name="Friday")
    await club.jan.press(club.channel.last, "Join")
    (thread,) = club.discord.threads_of(club.channel)
    await club.good_turn(thread)
    await club.restart()
    await club.good_turn(thread)
    assert [len(each.files) for each in thread.messages] == [0, 0, 0, 1]
    assert all(each.content for each in thread.messages)
    club.without_pictures()
    await club.play_out(thread)
    assert [each for each in thread.messages if each.controls or each.files] == [thread.last]
    (result,) = results.messages
    assert (f"<#{thread.id}>" in result.content, len(result.files), result.pinged) == (True, 1, ())
    assert thread.archived
    await club.ola.press(thread.last, "Rematch")
    assert (thread.archived, (await club.game(thread)).table.status) == (False, "lobby")


async def test_tidying_that_fails_costs_no_turn(club, boss):
    await boss.slash(club.channel, "server", tidy=True)
    club.channel.messages.remove(await club.deal())
    await club.idle_turn(club.ola)
    assert (club.channel.last.pinged, club.sql("SELECT * FROM outbox")) == ((club.jan.id,), [])


async def test_with_nothing_set_nothing_is_tidied_or_archived(club):
    await club.ola.slash(club.channel, "game new", thread=True, players=2)
    await club.jan.press(club.channel.last, "Join")
    (thread,) = club.discord.threads_of(club.channel)
    await club.idle_turn(club.ola, thread)
    await club.ola.press(await club.ola.slash(thread, "game cancel"), "Cancel the game")
    assert ((await club.game(thread)).table.open, thread.archived) == (False, False)
    assert sum(len(each.files) for each in thread.messages) == 2


async def test_a_private_thread_is_neither_reported_nor_archived(club, boss):
    results = club.discord.add_channel("results")
    private = club.discord.add_channel("ours", kind=PRIVATE_THREAD, parent=club.channel)
    await boss.slash(club.channel, "server", threads=True, results=results)
    club.without_pictures()
    await club.deal(channel=private)
    await club.play_out(private)
    assert (results.messages, club.channel.messages, private.archived) == ([], [], False)


async def test_the_overview_puts_stalled_tables_first_and_cancels_one(club, errors):
    moderator = club.discord.add_user("Mod", moderator=True)
    idle, lively, paused, damaged, secret = (club.discord.add_channel() for _ in range(5))
    club.discord.hide(secret, moderator)
    await club.deal(channel=idle, name="Idle", pace=0)
    await club.wait(3 * DAY)
    for channel, name in [
        (lively, "Lively"),
        (paused, "Resting"),
        (damaged, "-"),
        (secret, "Hush"),
    ]:
        await club.deal(channel=channel, name=name)
    await club.ola.slash(paused, "game pause")
    club.sql("UPDATE games SET state = 'x' WHERE channel_id = ?", damaged.id)
    listing = await moderator.slash(club.channel, "server")
    order = [listing.content.index(f"<#{c.id}>") for c in (damaged, paused, idle, lively, secret)]
    assert order == sorted(order)
    assert "stalled: 3" in listing.content
    assert "cannot be loaded" in errors.pop()
    assert "Hush" not in listing.content + str(listing.components)
    assert "Settings" not in listing.labels
    club.discord.let_moderate(moderator, idle)
    await moderator.press(listing, "Cancel a table", listing.controls[0]["options"][2]["value"])
    await moderator.press(listing, "Cancel the game")
    assert (await club.game(idle)).table.status == "cancelled"


async def test_damaged_settings_are_the_defaults_and_can_be_set_again(club, boss):
    club.sql("INSERT INTO servers VALUES (?, '{\"pace')", club.channel.guild.id)
    assert "lobby is open" in (await club.ola.slash(club.channel, "game new")).content
    await boss.slash(club.channel, "server", tidy=True)
    assert (await settings(club))[TIDY]


async def test_settings_go_with_a_departed_servers_data(club, boss):
    await boss.slash(club.channel, "server", tidy=True)
    await club.stop()
    del club.discord.guilds[club.channel.guild.id]
    await club.start()
    await club.wait(SERVER_GRACE + DAY)
    assert club.sql("SELECT * FROM servers") == []
