"""What any subject can do through the outbox: edit, tidy, ping roles, and send extras."""

import asyncio
from functools import partial
from typing import Literal

import pytest

from bot.storage.models.subjects import Lane, Post
from bot.ui import channels
from bot.ui.outbox import delivery
from bot.ui.screens.screen import Picture, Screen
from bot.ui.sender import Sender
from renderers.text.words import words_in
from tests.bot.outbox.faulting import announced, failing, unsettled_turn
from tests.standin.process import until

WORDS = words_in("en")


@pytest.fixture
def sender(club):
    return Sender(club.bot, club.bot.runtime)


async def test_a_message_is_redrawn_then_stripped_to_its_text(club, sender):
    message = await club.deal()
    screen = Screen("Standings", pictures=[Picture("new.png", "A table", partial(bytes, 3))])
    assert await sender.redraw(club.channel.id, message.id, screen, WORDS)
    assert message.files == [("new.png", bytes(3), "A table")]
    assert await sender.strip(club.channel.id, message.id)
    assert (message.content, message.files, message.controls) == ("Standings", [], [])


async def test_an_archived_thread_refuses_edits_but_is_not_gone(club, sender):
    await club.settle()
    thread = await channels.make_thread(club.bot, club.channel.id, "Table", "")
    message_id = await sender.send(thread.id, Screen("Hello"), WORDS, "nonce")
    assert await sender.archive(thread.id)
    assert not await sender.edit(thread.id, message_id, Screen("Goodbye"), WORDS)
    assert not await sender.is_gone(thread.id, message_id)
    club.discord.delete_channel(club.discord.channels[thread.id])
    assert await sender.is_gone(thread.id)


async def test_only_the_roles_given_are_pinged(club, sender):
    wanted, other = club.discord.add_role("Players"), club.discord.add_role("Staff")
    screen = Screen(f"<@&{wanted.id}> <@&{other.id}>")
    await sender.send(club.channel.id, screen, WORDS, "nonce", roles=[wanted.id])
    assert club.channel.last.pinged_roles == (wanted.id,)


class Trifle(Post):
    kind: Literal["trifle"] = "trifle"


async def owe_an_extra(club, monkeypatch, deliverer):
    monkeypatch.setitem(delivery._DELIVERERS, "trifle", (Trifle, deliverer, "extra"))
    async with club.bot.runtime.tables.edit("game1") as change:
        change.commit.posts.append((Lane(club.channel.id, direct=False), Trifle()))


async def test_a_slow_extra_delays_no_turn(club, monkeypatch):
    await club.deal()
    may_end = asyncio.Event()
    await owe_an_extra(club, monkeypatch, lambda *_: may_end.wait())
    await unsettled_turn(club.ola, club.channel)
    await until(lambda: announced(club.channel) == ["0", "1"])
    may_end.set()
    await club.settle()
    assert club.sql("SELECT * FROM outbox") == []


async def test_an_extra_that_keeps_failing_is_dropped(club, monkeypatch):
    message = await club.deal()
    failing(club, "PATCH /channels", *[(503, 0)] * 100)
    await owe_an_extra(club, monkeypatch, lambda d, _: d.sender.strip(club.channel.id, message.id))
    await club.settle()
    assert (len(message.files), club.sql("SELECT * FROM outbox")) == (1, [])
