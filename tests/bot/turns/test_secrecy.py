"""What a rival or an onlooker can learn."""

from dataclasses import replace

import pytest

from engine import read_record, write_record
from engine.rules.deal import commitment

pytestmark = pytest.mark.players_stay


def everything_in(message):
    if not hasattr(message, "content"):
        return message
    return message.content, message.components, message.files, message.pinged, message.flags


async def test_a_rival_and_an_onlooker_cannot_tell_two_games_apart_by_their_secrets(club):
    ola, jan, here, guest = club.ola, club.jan, club.channel, club.discord.add_user("Guest")
    board = await club.deal()
    ((original,),) = club.sql("SELECT record FROM deals")
    ((state,),) = club.sql("SELECT state FROM games")
    record = read_record(original)
    deck = record.deal.deck  # Ola's hand is the first three cards, and Jan's the next three.
    deal = record.deal._replace(deck=(*deck[-3:], *deck[3:6], *deck[-4:5:-1], *deck[:3]))
    other = write_record(replace(record, deal=deal._replace(bag=deal.bag[::-1], salt="other")))

    async def observed(secrets, draft):
        club.sql("UPDATE deals SET record = ?", secrets)
        club.sql("UPDATE games SET state = ?, snapshot = NULL, snapshot_turn = 0", state)
        club.sql("DELETE FROM turns")
        club.sql("UPDATE people SET settings = json_remove(settings, '$.called_at')")
        for command, options in draft:
            await ola.slash(here, command, **options)
        seen = []
        for person in (jan, guest):
            commands = "play", "hand", "board", "game log", "games", "tax", "undo", "game export"
            replies = [await person.slash(here, command) for command in commands]
            replies.append(await person.slash(here, "board", text=True))
            replies.append(await person.slash(here, "discard", contracts=deck[0].id))
            replies.append(await person.complete(here, "discard", "contracts"))
            for forged in ("my-data", "do:game1:1.0:tax", "menu:game1:1.1:discard:0", "hint:game1"):
                replies.append(await person.forge(board, forged))
            seen += map(everything_in, replies)
        for _ in draft:
            await ola.slash(here, "undo")
        await club.idle_turn(ola)
        return [*seen, everything_in(here.last)]

    assert commitment("test") in board.content
    assert await observed(original, []) == await observed(
        other, [("discard", {"contracts": "1"}), ("travel", {})]
    )


@pytest.mark.parametrize("pictures", [True, False])
async def test_nothing_shows_a_rival_that_a_plan_waits(club, pictures):
    ola, jan, here, guest = club.ola, club.jan, club.channel, club.discord.add_user("Guest")
    if not pictures:
        club.without_pictures()
    board = await club.deal()

    async def observed():
        seen = [len(here.messages), len(ola.dm.messages), everything_in(here.last)]
        for person in (ola, guest):
            for command in ("play", "plan", "hand", "board", "game log", "games", "game export"):
                seen.append(everything_in(await person.slash(here, command)))
            for forged in ("my-data", "look:game1:plan:board", "do:game1:0.2:withdraw"):
                seen.append(everything_in(await person.forge(board, forged)))
        return seen

    before = await observed()
    for command in ("plan", "travel", "tax", "end"):
        await jan.slash(here, command)
    assert await observed() == before
    assert (await club.game()).table.seats[1].plan.armed
