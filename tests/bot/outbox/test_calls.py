"""Who is pinged or sent a DM, and in what words."""

import pytest

from bot.tables.operations import control
from tests.bot.outbox.faulting import ALWAYS, failing, posting


async def choose(club, person, **settings):
    await club.bot.runtime.store.people.change(person.id, int(club.clock.time), **settings)


def turn_dms(person):
    return [message for message in person.dm.messages if "Your turn" in message.content]


@pytest.mark.parametrize(("call", "ping", "dm"), [("ping", 1, 0), ("both", 1, 1), ("dm", 0, 1)])
async def test_a_person_is_called_as_they_chose(club, call, ping, dm):
    club.without_pictures()
    await club.deal()
    await choose(club, club.jan, call=call)
    await club.idle_turn(club.ola)
    assert (club.channel.last.pinged, len(turn_dms(club.jan))) == ((club.jan.id,) * ping, dm)


@pytest.mark.parametrize("answer", [(403, 50007), (403, 20026), (503, 0)])
async def test_someone_who_chose_dms_is_pinged_if_the_dm_cannot_arrive(club, answer):
    await club.deal()
    await choose(club, club.jan, call="dm")
    failing(club, posting(club.jan.dm), *[answer] * ALWAYS)
    await club.idle_turn(club.ola)
    assert (club.channel.last.pinged, turn_dms(club.jan)) == ((club.jan.id,), [])


async def test_hand_dms_can_be_switched_off(club):
    await choose(club, club.jan, hand_dm=False)
    await club.deal()
    assert (len(club.ola.dm.messages), club.jan.dm.messages) == (1, [])


async def test_messages_name_the_table_and_its_name_stays_text(club):
    await club.deal()
    async with club.bot.runtime.tables.edit("game1") as change:
        change.table.name = "Friday *night*"
    await choose(club, club.jan, call="both")
    await club.idle_turn(club.ola)
    for message in (club.channel.last, *turn_dms(club.jan)):
        assert r"Friday \*night\*" in message.content


async def test_a_turn_told_late_is_credited_to_whoever_played_it(club):
    await club.deal(club.ola, club.jan, club.discord.add_user("Ewa"))
    club.discord.deny(club.channel, send_messages=True)
    await club.idle_turn(club.ola)
    await club.ola.press(await club.ola.slash(club.channel, "game leave"), "Leave")
    club.without_pictures()
    await club.settle()
    (told,) = [m.content for m in club.channel.messages if m.content.endswith("turn 1")]
    assert "**Ola**" in told.splitlines()[0]
    assert "computer" not in told.splitlines()[0]


@pytest.mark.parametrize("sleepers", [0, 1, 2])
async def test_the_last_message_pings_its_players_and_wakes_nobody(club, sleepers):
    club.without_pictures()
    people = [club.ola, club.jan]
    for number, person in enumerate(people):
        await choose(
            club, person, hand_dm=False, quiet=(11 * 60, 13 * 60) if number < sleepers else None
        )
    await club.deal()
    async with club.bot.runtime.tables.edit("game1") as change:
        control.finish_by_computers(change)
    await club.settle()
    assert "🏆" in club.channel.last.content
    last = [message for message in club.channel.messages if "The game is over" in message.content]
    heard = {user_id: message.silent for message in last for user_id in message.pinged}
    assert heard == {person.id: number < sleepers for number, person in enumerate(people)}


async def test_a_stopped_plan_is_explained_in_a_dm_and_nowhere_else(club):
    await club.deal()
    await club.arrange(markets={1: "honey2 nuts1 gem1 cloth3"})
    for command, options in (("plan", {}), ("travel", {}), ("buy", {"tile": "0"}), ("end", {})):
        await club.jan.slash(club.channel, command, **options)
    await club.ola.slash(club.channel, "travel")
    await club.ola.slash(club.channel, "buy", tile="0")
    await club.ola.slash(club.channel, "end")
    told = club.jan.dm.last.content
    assert "was not played" in told
    assert "“2 honey” is gone" in told
    assert (club.channel.last.pinged, "plan" in club.channel.last.content) == (
        (club.jan.id,),
        False,
    )
