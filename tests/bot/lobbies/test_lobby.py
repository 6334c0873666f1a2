import pytest

from bot.options.declarations import DECREES, PACE
from bot.tables.model.limits import DAY
from tests.standin.places import FORUM, THREAD


async def test_a_lobby_is_run_by_its_buttons(club):
    ola, jan = club.ola, club.jan
    await ola.slash(club.channel, "game new")
    lobby = club.channel.last
    assert "Start" not in lobby.labels
    await jan.press(lobby, "Choose your merchant", "reindeer")
    options = await ola.press(lobby, "Host's options")
    await ola.press(options, "Add computer")
    await ola.press(options, "Add or remove", "add-hard")
    await ola.press(options, "Add or remove", "remove-donkey")
    await ola.press(options, "Decrees")
    await ola.press(options, "Clock", "pace-300")
    assert "🦌 **Jan**" in lobby.content
    await ola.press(lobby, "Start")
    game = await club.game()
    assert [seat.computer for seat in game.table.seats] == [None, None, "hard"]
    assert (len(game.history.position.decrees), game.table.options[PACE]) == (3, 300)
    assert lobby.controls == []
    assert club.channel.last.pinged == (ola.id,)


@pytest.mark.parametrize("command", ["start", "add-computer", "remove-computer", "cancel"])
async def test_only_the_host_runs_the_lobby(club, command):
    await club.ola.slash(club.channel, "game new")
    await club.ola.slash(club.channel, "game add-computer")
    await club.jan.slash(club.channel, "game join")
    before = club.channel.last.content
    assert "Only the host" in (await club.jan.slash(club.channel, f"game {command}")).content
    assert club.channel.last.content == before


async def test_refusals_in_a_lobby_say_what_would_work(club):
    ola, jan, here = club.ola, club.jan, club.channel
    assert "Play with people" in (await ola.slash(here, "game join")).labels
    assert "server's channel" in (await ola.slash(ola.dm, "game new")).content
    await ola.slash(here, "game new", merchant="mule")
    assert "add a computer" in (await ola.slash(here, "game start")).content
    assert "already seated" in (await ola.slash(here, "game join")).content
    assert "Choose another" in (await jan.slash(here, "game join", merchant="mule")).content
    assert "not started" in (await ola.slash(here, "tax")).content


async def test_the_host_passes_on_and_computers_alone_are_no_table(club):
    await club.ola.slash(club.channel, "game new")
    await club.ola.slash(club.channel, "game add-computer")
    await club.jan.slash(club.channel, "game join")
    await club.ola.slash(club.channel, "game leave")
    assert "**Jan** · host" in club.channel.last.content
    await club.jan.slash(club.channel, "game leave")
    assert (await club.game()).table.status == "cancelled"


@pytest.mark.parametrize(("computers", "pace"), [(["easy"], 0), ([], 48 * 3600)])
async def test_the_default_clock_is_for_company_only(club, computers, pace):
    await club.deal(*[club.ola, club.jan][: 2 - len(computers)], computers=computers)
    assert (await club.game()).table.options[PACE] == pace


async def test_a_busy_channel_offers_a_thread_with_the_same_options(club):
    await club.deal()
    offer = await club.jan.slash(club.channel, "game new", decrees=True, pace=120)
    await club.jan.press(offer, "Open it in a new thread")
    (thread,) = [c for c in club.discord.channels.values() if c.kind == THREAD]
    options = (await club.game(thread)).table.options
    assert (options[DECREES], options[PACE], thread.parent) == (True, 120, club.channel)
    assert "Join" in thread.last.labels


async def test_a_forum_post_is_a_table_even_once_archived(club):
    forum = club.discord.add_channel("forum", kind=FORUM)
    post = club.discord.add_channel("post", kind=THREAD, parent=forum)
    await club.deal(channel=post)
    post.archived = True
    await club.restart()
    await club.idle_turn(club.ola, club.ola.dm)
    assert (post.last.pinged, len(post.last.files)) == ((club.jan.id,), 1)
    assert "lobby is open" in (await club.jan.slash(post, "game new", thread=True)).content


async def test_a_missing_permission_is_named_before_a_lobby_opens(club):
    club.discord.deny(club.channel, send_messages=True, create_public_threads=True)
    assert "Send Messages" in (await club.ola.slash(club.channel, "game new")).content
    refusal = await club.ola.slash(club.channel, "game new", thread=True)
    assert "Create Public Threads" in refusal.content
    assert club.sql("SELECT * FROM games") == []


async def test_an_idle_lobby_expires(club):
    await club.ola.slash(club.channel, "game new")
    await club.wait(3 * DAY + 1)
    assert "lobby is open" in (await club.jan.slash(club.channel, "game new")).content


async def test_cancelling_takes_a_confirmation_and_a_moderator_may(club):
    await club.deal()
    moderator = club.discord.add_user("Mod", moderator=True)
    question = await moderator.slash(club.channel, "game cancel")
    assert "Only the host" in (await club.jan.press(question, "Cancel the game")).content
    assert (await club.game()).table.open
    await moderator.press(question, "Cancel the game")
    assert "cancelled" in club.channel.last.content
    assert "finished game" in (await club.ola.slash(club.channel, "game export")).content


async def test_a_rematch_is_confirmed_by_each_and_the_next_player_starts(club):
    club.without_pictures()
    await club.deal(decrees=True)
    await club.play_out()
    results = club.channel.last
    await club.ola.press(results, "Rematch")
    assert club.channel.last.pinged == (club.jan.id,)
    assert "Start" not in club.channel.last.labels
    await club.jan.press(results, "Rematch")
    await club.ola.press(club.channel.last, "Start")
    game = await club.game()
    assert (game.waits_for, game.table.options[DECREES]) == (club.jan.id, True)
    assert club.sql("SELECT status FROM games ORDER BY rowid") == [("finished",), ("playing",)]


async def test_the_lobby_has_six_controls_and_the_hosts_options_are_private_and_stay_true(club):
    ola = club.ola
    await ola.slash(club.channel, "game new")
    lobby = club.channel.last
    assert len(lobby.controls) == 6
    assert "Only the host" in (await club.jan.press(lobby, "Host's options")).content
    options = await ola.press(lobby, "Host's options")
    for label in ("Add computer", "Add computer", "Decrees"):
        assert await ola.press(options, label) is options
    assert "Decrees: on" in options.labels
    assert "Decrees" in lobby.content
    await ola.press(await ola.press(options, "Seats"), "Host's options")
    await ola.press(options, "Start")
    assert len((await club.game()).history.position.seats) == 3
