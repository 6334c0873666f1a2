"""A typed action goes to the panel that its person last opened there, and says which that is."""

import asyncio

import pytest

from bot.tables.model.limits import HOUR, MINUTE
from tests.bot.outbox.faulting import failing

ASKS = "Which game do you mean"


async def solo(person, place):
    setup = await person.press(await person.slash(place, "help"), "Play a computer")
    return await person.press(setup, "Start")


async def lesson(person, place):
    return await person.press(await person.slash(place, "help"), "Learn")


async def puzzle(person, place):
    return await person.slash(place, "puzzle")


async def drafts(club):
    """By game, for those that have one."""
    games = [await club.bot.runtime.tables.load(id_) for (id_,) in club.sql("SELECT id FROM games")]
    return {game.table.id: game.table.turn.draft for game in games if game.table.turn.draft}


async def choose(person, question, label):
    menu = question.control("Choose a game")
    value = next(each["value"] for each in menu["options"] if label in each["label"])
    return await person.press(question, "Choose a game", value)


OTHERS = pytest.mark.parametrize(
    ("open_panel", "name"), [(puzzle, "Daily puzzle"), (lesson, "🎓"), (solo, "🤖")]
)


@pytest.fixture(autouse=True)
async def _a_game_waits_for_ola(club):
    club.without_pictures()
    await club.deal()


@OTHERS
async def test_it_acts_on_what_was_opened_last_and_play_leads_back(club, open_panel, name):
    ola, here = club.ola, club.channel
    await open_panel(ola, here)
    for command in ("tax", "tax", "tax", "undo", "hint", "swap"):
        assert name in (await ola.slash(here, command)).content
    await club.wait(2 * MINUTE)
    assert ("game1" in await drafts(club), (await club.game()).table.turns) == (False, 0)
    await ola.slash(here, "play")
    reply = await ola.slash(here, "travel")
    assert (await club.draft(), f"<#{here.id}>" in reply.content) == (["travel"], True)


@OTHERS
@pytest.mark.parametrize("doubt", ["call", "restart"])
async def test_in_doubt_it_asks_once_and_remembers(club, open_panel, name, doubt):
    ola, here = club.ola, club.channel
    await club.idle_turn(ola)
    await open_panel(ola, here)
    await ola.slash(here, "tax")
    if doubt == "restart":
        await club.restart()
        assert name in (await ola.slash(here, "undo")).content  # No real game waits for her.
        await ola.slash(here, "tax")
    await club.idle_turn(club.jan)
    if doubt == "restart":
        await club.restart()
    question = await ola.slash(here, "tax")
    assert (ASKS in question.content, await club.draft()) == (True, [])
    assert "All done" in (await choose(ola, question, name)).content
    assert name in (await ola.slash(here, "undo")).content
    assert await club.draft() == []


async def test_with_only_the_channels_game_nothing_is_asked_or_stored(club):
    for person in (club.ola, club.jan) * 2:
        await club.idle_turn(person)
        await club.restart()
    assert (await club.game()).table.turns == 4
    assert (await club.bot.runtime.store.people.find(club.ola.id)).last_panels == {}


async def test_each_channel_and_the_dm_has_its_own(club):
    await puzzle(club.ola, club.ola.dm)
    await club.ola.slash(club.channel, "tax")
    assert "Daily puzzle" in (await club.ola.slash(club.ola.dm, "tax")).content
    assert await club.draft() == ["tax"]


async def test_of_two_solo_games_the_last_opened_takes_actions_and_autocomplete(club):
    ewa = club.discord.add_user("Ewa")
    first, _ = await solo(ewa, ewa.dm), await solo(ewa, ewa.dm)
    await ewa.slash(ewa.dm, "tax")
    await ewa.press(first, "Travel")
    await club.restart()
    offered = await ewa.complete(ewa.dm, "buy", "tile")
    await ewa.slash(ewa.dm, "buy", tile=offered[0]["value"])
    assert await drafts(club) == {"game2": ["travel", "buy 0"], "game3": ["tax"]}


async def test_in_doubt_autocomplete_names_each_game_and_its_choice_is_the_answer(club):
    ola, here = club.ola, club.channel
    await club.idle_turn(ola)
    await lesson(ola, here)
    await club.idle_turn(club.jan)
    offered = await ola.complete(here, "discard", "contracts")
    name = (await club.game()).table.name
    assert {each["name"].partition(":")[0] for each in offered} == {name, "🎓 Lesson 1"}
    await ola.slash(here, "discard", contracts=offered[0]["value"])
    assert (await club.draft())[0].startswith("discard")


async def test_a_choice_offered_for_another_panel_changes_nothing(club):
    ola, here = club.ola, club.channel
    await solo(ola, here)
    offered = await ola.complete(here, "discard", "contracts")
    await ola.slash(here, "play")
    reply = await ola.slash(here, "discard", contracts=offered[0]["value"])
    assert ("earlier moment" in reply.content, await drafts(club)) == (True, {})


async def test_a_lesson_is_passed_by_typing_and_then_is_soon_out_of_the_way(club):
    ola, here = club.ola, club.channel
    await lesson(ola, here)
    await ola.slash(here, "travel")
    await ola.slash(here, "buy", tile="honey")
    assert (await ola.slash(here, "end")).content.startswith("✅")
    assert ASKS in (await ola.slash(here, "tax")).content
    await club.wait(HOUR)
    await ola.slash(here, "tax")
    assert await club.draft() == ["tax"]


async def test_a_payment_in_the_records_notation_works_in_a_lesson(club):
    ola, here = club.ola, club.channel
    await ola.forge(await ola.slash(here, "help"), "lesson:contracts:buy-2")
    await ola.slash(here, "fulfil", contracts="c23=honey2+nuts2")
    assert (await ola.slash(here, "end")).content.startswith("✅")


async def test_a_panel_that_may_not_have_arrived_is_asked_about(club):
    failing(club, "/callback", (404, 10062))
    club.ola.slash(club.channel, "puzzle")
    await club.settle()
    assert ASKS in (await club.ola.slash(club.channel, "tax")).content


async def test_a_solo_game_that_has_been_given_up_is_no_longer_in_front(club):
    panel = await solo(club.ola, club.channel)
    await club.ola.press(panel, "More")
    assert "Menu" in panel.labels
    await club.ola.press(await club.ola.press(panel, "Give up"), "Cancel the game")
    await club.ola.slash(club.channel, "tax")
    assert await drafts(club) == {"game1": ["tax"]}


async def second_game(club):
    other = club.discord.add_channel("other")
    club.without_pictures(other)
    await club.deal(channel=other)
    return other


@pytest.mark.players_stay
async def test_another_games_panel_that_comes_by_itself_is_asked_about(club):
    ola, here, other = club.ola, club.channel, await second_game(club)
    panel = await ola.slash(here, "play")
    for label in ("Tax", "Tax", "End turn", "Next game", "Tax", "Tax", "End turn"):
        await ola.press(panel, label)
    await club.idle_turn(club.jan)
    await ola.slash(here, "play")
    await club.idle_turn(club.jan, other)
    assert (ASKS in (await ola.slash(here, "tax")).content, await drafts(club)) == (True, {})


async def test_a_call_by_dm_does_not_take_over_from_an_armed_plan(club):
    ola, other = club.ola, await second_game(club)
    await ola.slash(ola.dm, "settings", call="dm")
    for channel in (club.channel, other):
        await club.idle_turn(ola, channel)
    await choose(ola, await ola.slash(ola.dm, "plan"), (await club.game()).table.name)
    for command in ("tax", "tax", "end"):
        await ola.slash(ola.dm, command)
    await club.wait(HOUR)
    await club.idle_turn(club.jan, other)
    assert (ASKS in (await ola.slash(ola.dm, "tax")).content, await drafts(club)) == (True, {})


async def test_a_lost_reply_to_play_leaves_the_puzzle_in_question(club):
    await puzzle(club.ola, club.channel)
    failing(club, "/callback", (404, 10062))
    club.ola.slash(club.channel, "play")
    await club.settle()
    assert ASKS in (await club.ola.slash(club.channel, "tax")).content


async def test_a_look_follows_a_solo_panel_and_puts_a_puzzle_in_question(club):
    ola, here = club.ola, club.channel
    await solo(ola, here)
    assert "🤖" in (await ola.slash(here, "board")).content
    await puzzle(ola, here)
    assert f"<#{here.id}>" in (await ola.slash(here, "board")).content
    assert ASKS in (await ola.slash(here, "tax")).content


async def test_two_commands_sent_at_once_both_count_in_a_puzzle(club):
    await puzzle(club.ola, club.channel)
    replies = await asyncio.gather(*(club.ola.slash(club.channel, "tax") for _ in range(2)))
    assert sum("All done" in each.content for each in replies) == 1
