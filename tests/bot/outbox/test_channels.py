"""Where the bot cannot post or make a thread, it says why and confirms nothing."""

import pytest

from bot.tables.model.refusals import Refusal
from bot.ui import channels
from tests.bot.outbox.faulting import failing
from tests.standin.places import FORUM, NEWS, NEWS_THREAD, PRIVATE_THREAD, THREAD, VOICE


async def make(club, channel, name="Table 1", **options):
    await club.settle()
    made = await channels.make_thread(club.bot, channel.id, name, "Welcome", **options)
    return club.discord.channels[made.id]


async def reason(attempt):
    with pytest.raises(Refusal) as refusal:
        await attempt
    return refusal.value.reason


async def test_an_announcement_channel_gets_its_own_kind_of_thread(club):
    assert (await make(club, club.discord.add_channel(kind=NEWS))).kind == NEWS_THREAD


@pytest.mark.parametrize("announced", [True, False])
async def test_a_forum_that_requires_a_tag_gets_the_most_fitting_one(club, announced):
    tags = "!Games of the month", "Help", "Gry"
    forum = club.discord.add_channel(kind=FORUM, tags=tags, needs_tag=announced)
    forum.needs_tag = True
    assert (await make(club, forum)).applied_tags == ("Gry",)


async def test_a_thread_is_made_beside_an_archived_one(club):
    old = club.discord.add_channel(kind=THREAD, parent=club.channel)
    club.discord.archive(old)
    assert (await make(club, old, "😀" * 80)).parent is club.channel


@pytest.mark.parametrize(
    ("facts", "denied", "expected"),
    [
        ({}, "create_public_threads", "cannot-make-thread"),
        ({}, "send_messages_in_threads", "cannot-post-thread"),
        ({}, "view_channel", "cannot-see-channel"),
        ({"kind": FORUM}, "send_messages", "cannot-post-forum"),
        ({"kind": FORUM, "needs_tag": True, "tags": ["!Staff"]}, "speak", "needs-tag"),
        ({"kind": VOICE}, "speak", "no-threads-here"),
    ],
)
async def test_a_thread_that_cannot_be_made_has_its_true_reason(club, facts, denied, expected):
    channel = club.discord.add_channel(**facts)
    club.discord.deny(channel, **{denied: True})
    assert await reason(make(club, channel)) == expected
    assert club.discord.threads_of(channel) == []


@pytest.mark.parametrize("archived", [False, True])
async def test_a_thread_made_just_before_a_kill_is_found_again(club, archived):
    club.discord.add_channel("Table 1", kind=THREAD, parent=club.channel)
    first = await make(club, club.channel, recover=True)
    club.discord.archive(first, archived)
    await club.restart()
    assert first.made_by_bot
    assert await make(club, club.channel, recover=True) is first
    assert await make(club, club.channel, recover=True, after=first.id) is not first


@pytest.mark.parametrize(
    ("answer", "cause"),
    [((400, 160006), "active threads"), ((400, 99), "error 99"), ((503, 0), "did not answer")],
)
async def test_game_new_gives_discords_reason_for_refusing_a_thread(club, answer, cause):
    failing(club, "/threads", answer, answer)
    assert cause in (await club.ola.slash(club.channel, "game new", thread=True)).content
    assert club.sql("SELECT * FROM games") == []


def shut_place(club, how):
    if how == "I am not in it":
        return club.discord.add_channel(kind=PRIVATE_THREAD, parent=club.channel, has_bot=False)
    if how == "locked":
        return club.discord.add_channel(kind=THREAD, parent=club.channel, locked=True)
    channel = club.discord.add_channel()
    if how == "Send Messages in Threads":
        club.discord.deny(channel, send_messages_in_threads=True)
        return club.discord.add_channel(kind=THREAD, parent=channel, archived=True)
    club.discord.deny(channel, **{how.lower().replace(" ", "_"): True})
    return channel


CAUSES = ["I am not in it", "locked", "Send Messages in Threads", "Send Messages", "View Channel"]


@pytest.mark.parametrize("cause", CAUSES)
async def test_no_game_opens_or_moves_where_the_bot_cannot_post(club, cause):
    place = shut_place(club, cause)
    assert cause in (await club.ola.slash(place, "game new")).content
    await club.ola.slash(club.channel, "game new")
    assert cause in (await club.ola.slash(club.channel, "game move", channel=place)).content
    assert club.sql("SELECT channel_id FROM games") == [(club.channel.id,)]


async def test_a_private_thread_that_has_the_bot_takes_a_game(club):
    thread = club.discord.add_channel(kind=PRIVATE_THREAD, parent=club.channel)
    await club.ola.slash(thread, "game new")
    assert "Join" in thread.last.labels


@pytest.mark.parametrize("thread", [False, True])
async def test_a_server_with_the_commands_but_not_the_bot_gets_the_link(club, thread):
    club.discord.remove_bot(club.discord.guild)
    answer = await club.ola.slash(club.channel, "game new", thread=thread)
    assert channels.invite_link(club.bot.application_id) in answer.content
    assert club.sql("SELECT * FROM games") == []
