"""Closed DMs, deleted channels and names that could ping."""

import re

import pytest


@pytest.mark.parametrize("closed_at_the_deal", [True, False])
async def test_closed_dms_stop_nothing_and_are_mentioned_once(club, closed_at_the_deal):
    ola = club.ola
    ola.dm.locked = closed_at_the_deal
    board = await club.deal()
    ola.dm.locked = True
    ola.dm.messages.clear()  # Or the hand's DM would be edited, and no other sent.
    answers = []
    for _ in range(3):
        for command, options in (("discard", {"contracts": "1"}), ("tax", {}), ("end", {})):
            answers.append(await ola.slash(club.channel, command, **options))
        await club.idle_turn(club.jan)
    assert sum("DMs are closed" in answer.content for answer in answers) == 1
    assert not any("DMs" in message.content for message in club.channel.messages)
    assert "Your contracts" in (await ola.press(board, "My hand")).content
    assert club.discord.calls[f"POST /channels/{ola.dm.id}/messages"] == 2 - closed_at_the_deal


@pytest.mark.parametrize("way_out", ["move", "cancel"])
async def test_the_board_message_is_deleted_and_then_the_channel(club, way_out):
    busy, free = club.discord.add_channel("busy"), club.discord.add_channel("free")
    ewa = club.discord.add_user("Ewa")
    await club.deal()
    await club.deal(ewa, club.jan, channel=busy)
    club.channel.messages.clear()
    assert len((await club.jan.slash(club.channel, "board")).files) == 1
    club.discord.delete_channel(club.channel)
    await club.idle_turn(ewa, busy)
    assert busy.last.pinged == (club.jan.id,)
    answer = await club.ola.slash(free, f"game {way_out}")
    if way_out == "move":
        assert (free.last.pinged, len(free.last.files)) == ((club.ola.id,), 1)
        await club.idle_turn(club.ola, free)
    else:
        await club.ola.press(answer, "Cancel the game")
        assert (await club.game()).table.status == "cancelled"


async def test_six_awkward_names_can_be_told_apart_and_ping_nobody(club):
    awkward = ["Zażółć gęślą jaźń Żółćżółćżółćż"] * 2 + ["🎲" * 32, "商" * 32, "ش" * 32]
    people = [club.discord.add_user(name) for name in [*awkward, "@everyone **<@1> [a](http://b)`"]]
    board = await club.deal(*people)
    order = re.split(", | and ", board.content.splitlines()[0].partition(": ")[2])
    assert len(set(order)) == 6
    assert "@everyone" not in board.content
    assert "<@1>" not in board.content
    assert len(board.files) == 1
