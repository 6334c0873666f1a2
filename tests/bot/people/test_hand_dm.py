"""The hand comes by DM, as one message for each game."""

import asyncio

from bot.tables.model.limits import HOUR


async def draw_anew(club, person):
    (card, *_) = await person.complete(club.channel, "discard", "contracts")
    await person.slash(club.channel, "discard", contracts=card["value"])
    await person.slash(club.channel, "tax")
    return person.slash(club.channel, "end")


async def test_it_is_edited_when_the_hand_changes_also_after_a_restart(club):
    await club.deal()
    (message,) = club.ola.dm.messages
    dealt = message.files
    await club.restart()
    await (await draw_anew(club, club.ola))
    await club.idle_turn(club.jan)
    assert (club.ola.dm.messages, message.edits, club.jan.dm.last.edits) == ([message], 1, 0)
    assert dealt != message.files == (await club.ola.slash(club.channel, "hand")).files


async def test_a_deleted_one_is_sent_again_silently_and_then_edited(club):
    await club.deal()
    club.ola.dm.messages.clear()
    for _ in range(2):
        await (await draw_anew(club, club.ola))
        await club.idle_turn(club.jan)
    (message,) = club.ola.dm.messages
    assert (message.silent, message.edits) == (True, 1)


async def test_each_game_has_its_own(club):
    await club.deal()
    await club.deal(channel=club.discord.add_channel("second"))
    await (await draw_anew(club, club.ola))
    assert [each.edits for each in club.ola.dm.messages] == [1, 0]


async def test_an_edit_that_hangs_delays_no_call_by_dm(club, monkeypatch):
    await club.ola.slash(club.channel, "settings", call="both")
    await club.deal(club.ola, computers=["easy"], pace=HOUR)
    sent, edit, release = len(club.ola.dm.messages), club.bot.http.edit_message, asyncio.Event()

    async def slow_discord(*ids, **changes):
        await release.wait()
        return await edit(*ids, **changes)

    monkeypatch.setattr(club.bot.http, "edit_message", slow_discord)
    await (await draw_anew(club, club.ola)).result
    await club.settle(but=["Extras"])
    assert len(club.ola.dm.messages) == sent + 1
    release.set()
    await club.settle()
    assert club.ola.dm.messages[0].edits == 1
