"""What began in private stays private, and a channel that is hidden from the bot is not lost."""

import pytest

from bot.ui.audience import reveals
from tests.standin.places import PRIVATE_THREAD, THREAD, Message


@pytest.fixture
async def places(club):
    add, staff, club_role = club.discord.add_channel, *map(club.discord.add_role, ("Staff", "Club"))
    made = {
        "open": club.channel,
        "staff": add("staff", only_for=[staff]),
        "staff too": add("staff-2", only_for=[staff]),
        "staff and club": add("both", only_for=[staff, club_role]),
        "staff and Ola": add("ola", only_for=[staff, club.ola]),
        "all but Jan": add("no-jan", hidden_from={club.jan.id}),
    }
    made["thread"] = add("thread", kind=THREAD, parent=club.channel)
    made["private thread"] = add("secret", kind=PRIVATE_THREAD, parent=club.channel)
    await club.settle()
    return made


async def test_who_could_see_more(club, places):
    known = {name: club.bot.get_channel(each.id) for name, each in places.items()}
    wider = {
        name: {other for other in known if reveals(known[name], known[other])} for name in known
    }
    everyone = {"open", "thread", "private thread"}
    assert wider["open"] == wider["thread"] == set()
    assert wider["staff"] == set(known) - {"staff", "staff too"}
    assert wider["staff and club"] == everyone | {"staff and Ola", "all but Jan"}
    assert wider["all but Jan"] == set(known) - {"all but Jan"}
    assert wider["private thread"] == set(known) - {"private thread"}


@pytest.mark.parametrize(("results", "copied"), [("open", False), ("staff too", True)])
async def test_a_result_is_copied_only_to_those_who_could_see_the_game(
    club, places, results, copied
):
    await club.bot.runtime.store.servers.change(
        club.channel.guild.id, results_channel=places[results].id
    )
    club.without_pictures(places["staff"])
    await club.deal(channel=places["staff"])
    await club.play_out(places["staff"])
    assert len(places[results].messages) == copied
    rematch = await club.ola.forge(Message(places[results]), "rematch:game1")
    assert bool(rematch and "more people can see" in rematch.content) != copied


async def test_a_private_game_neither_moves_nor_opens_a_thread_in_public(club, places):
    private = places["private thread"]
    assert "would be public" in (await club.ola.slash(private, "game new", thread=True)).content
    await club.deal(channel=private)
    assert (await club.jan.slash(private, "game new")).labels == ["Menu"]
    assert "more people can see" in (await club.ola.slash(club.channel, "game move")).content
    assert club.channel.messages == []


@pytest.mark.parametrize("command", ["game move", "game cancel"])
async def test_a_game_in_a_channel_hidden_from_the_bot_can_be_managed(club, command):
    await club.deal()
    club.discord.deny(club.channel, view_channel=True)
    moderator, other = (
        club.discord.add_user("Mod", moderator=True),
        club.discord.add_channel("other"),
    )
    await club.settle()
    assert (await club.game()).table.title == "games"
    assert [each["name"] for each in await moderator.complete(other, command, "game")] == [
        "#games (game1)"
    ]
    answer = await moderator.slash(other, command)
    assert ("has moved" if command == "game move" else "Cancel the game") in answer.content


async def test_pickers_offer_only_what_works(club):
    commands = {each["name"]: each for each in club.discord.commands}
    assert (commands["server"]["contexts"], commands["play"]["contexts"]) == ([0], [0, 1])
    move = next(each for each in commands["game"]["options"] if each["name"] == "move")
    assert not {4, 15, 16} & set(move["options"][1]["channel_types"])
