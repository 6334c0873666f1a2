import asyncio

import discord
import pytest

from tests.bot.puzzles.solving import attempt
from tests.club import NOON
from tests.standin.places import EVERYONE


@pytest.mark.parametrize(
    ("right", "verdict"),
    [(True, "✅ **Solved!** 🔥 Streak: 1 day"), (False, "❌ **Not this time.**")],
)
async def test_share_posts_the_result_alone_and_pings_nobody(club, right, verdict):
    answer = await club.ola.press(await attempt(club, club.ola, right=right), "Share")
    (post,) = club.channel.messages
    heading, date, result = post.content.splitlines()
    assert (heading, date) == ("🧩 **Daily puzzle**, level 3/7", f"-# <t:{NOON:.0f}:D>")
    assert (result, post.files, post.pinged) == (f"<@{club.ola.id}>: {verdict}", [], ())
    assert ("Shared here" in answer.content, "Share" in answer.labels) == (True, False)
    assert "Find the best turn" in (await club.jan.press(post, "Daily puzzle")).content


async def test_it_is_shared_once_whatever_is_pressed(club):
    ola, elsewhere = club.ola, club.discord.add_channel("general")
    answers = [await attempt(club, ola), await ola.slash(club.channel, "puzzle")]
    spare = await ola.slash(elsewhere, "puzzle")
    await asyncio.gather(*(ola.press(answer, "Share") for answer in answers))
    await club.restart()
    assert "already shared" in (await ola.press(spare, "Share")).content
    assert (len(club.channel.messages), elsewhere.messages) == (1, [])


async def test_a_result_that_cannot_be_posted_gets_the_true_reason_and_can_be_shared_later(club):
    ola, answer = club.ola, await attempt(club, club.ola)
    ola.allowed = EVERYONE & ~discord.Permissions(send_messages=True)
    assert "You cannot write" in (await ola.press(answer, "Share")).content
    ola.allowed, posting = EVERYONE, f"{club.channel.id}/messages"
    usual, club.discord.fault = (
        club.discord.fault,
        lambda call: (403, 50013) if call.endswith(posting) else None,
    )
    assert "Send Messages" in (await ola.press(answer, "Share")).content
    assert club.channel.messages == []
    club.discord.fault = usual
    await ola.press(answer, "Share")
    assert len(club.channel.messages) == 1


async def test_in_a_dm_it_says_where_to_share(club):
    answer = await attempt(club, club.ola, place=club.ola.dm)
    assert ("Share" in answer.labels, "on a server" in answer.content) == (False, True)
    assert "Share" in (await club.ola.slash(club.channel, "puzzle")).labels
