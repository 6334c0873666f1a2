"""A page is said to be shared only once it is."""

import discord
import pytest

from tests.standin.places import EVERYONE


def forbid(club, duel):
    club.discord.deny(duel.channel, send_messages=True)


def delete(club, duel):
    club.discord.delete_channel(duel.channel)


def hide(club, duel):
    club.discord.hide(duel.channel, duel.ola)


def refuse(club, duel):
    club.discord.fault = lambda call: (
        (403, 50013) if call.endswith(f"{duel.channel.id}/messages") else None
    )


@pytest.mark.parametrize(
    ("obstacle", "reason"),
    [
        (forbid, "Send Messages"),
        (delete, "no longer exists"),
        (hide, "You cannot write"),
        (refuse, "Send Messages"),
    ],
)
async def test_a_page_that_cannot_be_posted_gets_the_true_reason(club, judged, obstacle, reason):
    page = await judged.ola.slash(judged.ola.dm, "review")
    obstacle(club, judged)
    await club.settle()
    assert reason in (await judged.ola.press(page, "Share")).content
    assert (judged.channel.messages, club.sql("SELECT * FROM shared_pages")) == ([], [])


async def test_whoever_may_not_write_there_cannot_share(club, judged):
    judged.ola.allowed = EVERYONE & ~discord.Permissions(send_messages=True)
    page = await judged.ola.slash(judged.channel, "review")
    assert "You cannot write" in (await judged.ola.press(page, "Share")).content
