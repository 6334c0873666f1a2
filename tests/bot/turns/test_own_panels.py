"""A player who is here gets their next panel by itself, and is called only if that fails."""

import pytest

from bot.tables.model.limits import DAY, HOUR, MINUTE
from bot.ui.interactions import panels
from tests.bot.outbox.faulting import failing
from tests.bot.tables.test_plans import plan, play

pytestmark = pytest.mark.players_stay


def shrunk(panel):
    """An old panel is never deleted, since Discord would say so above the one that follows it."""
    return "newer panel below" in panel.content and not panel.files and not panel.controls


def pings(club, person):
    return [each for each in club.channel.messages if person.id in each.pinged]


async def jans_turn_comes(club, pace=5 * MINUTE):
    """Returns the panel at which Jan was waiting."""
    await club.deal(pace=pace)
    waiting = await club.jan.press(club.channel.last, "Play")
    await club.idle_turn(club.ola)
    return waiting


async def tax_twice(person, panel):
    for label in ("Tax", "Tax", "End turn"):
        await person.press(panel, label)


@pytest.mark.parametrize("pace", [0, 2 * MINUTE, 2 * DAY])
async def test_each_panel_comes_below_the_board_in_place_of_the_last_and_of_a_ping(club, pace):
    waiting = await jans_turn_comes(club, pace)
    (panel,) = club.jan.unasked
    assert (shrunk(waiting), panel.private, len(panel.files)) == (True, True, 1)
    assert panel.id > club.channel.last.id
    await tax_twice(club.jan, panel)
    await tax_twice(club.ola, club.ola.unasked[-1])
    assert [shrunk(each) for each in club.jan.unasked] == [True, False]
    assert pings(club, club.jan) == pings(club, club.ola) == []


@pytest.mark.parametrize(("pace", "wait"), [(0, 120), (2 * MINUTE, 30), (HOUR, 120)])
async def test_an_untouched_panel_is_followed_by_one_call_and_the_whole_pace(club, pace, wait):
    await jans_turn_comes(club, pace)
    await club.wait(wait - 1)
    assert pings(club, club.jan) == []
    await club.wait(1)
    (call,) = pings(club, club.jan)
    game = await club.game()
    assert ("your turn" in call.content, call.labels[0]) == (True, "Play")
    assert game.deadline == (game.now + pace if pace else None)
    await club.wait(pace // 2 or HOUR)
    assert pings(club, club.jan) == [call]


@pytest.mark.parametrize("touch", ["Tax", "Board"])
@pytest.mark.parametrize(("pace", "minutes"), [(0, 16), (HOUR, 16), (5 * MINUTE, 5)])
async def test_whoever_touches_it_and_leaves_is_pinged_once_they_have_gone(
    club, touch, pace, minutes
):
    await jans_turn_comes(club, pace)
    await club.jan.press(club.jan.unasked[-1], touch)
    await club.wait((minutes - 3) * MINUTE)
    assert pings(club, club.jan) == []
    for _ in range(3):
        await club.wait(0 if pings(club, club.jan) else MINUTE)
    (ping,) = pings(club, club.jan)
    assert (ping.labels[0], (await club.game()).table.turns) == ("Play", 1)


async def test_looking_at_the_panel_again_and_again_gives_no_more_time(club):
    await jans_turn_comes(club, HOUR)
    for _ in range(7):
        await club.jan.slash(club.channel, "play")
        await club.wait(9 * MINUTE)
    assert (await club.game()).table.turns == 2


async def test_a_look_at_something_else_does_not_count_as_touching_it(club):
    await jans_turn_comes(club, 0)
    await club.jan.slash(club.channel, "game log")
    await club.wait(2 * MINUTE)
    assert len(pings(club, club.jan)) == 1


async def test_no_panel_goes_to_a_channel_that_the_game_has_left(club):
    other = club.discord.add_channel("other")
    await club.jan.press(await club.deal(), "Play")
    await club.ola.slash(other, "game move")
    await club.idle_turn(club.ola, other)
    assert (club.jan.unasked, other.last.pinged) == ([], (club.jan.id,))


@pytest.mark.parametrize("mishap", ["time", "restart", "dead token", "refusal"])
async def test_without_a_panel_the_usual_call_comes_at_once(club, mishap):
    await club.deal(pace=HOUR)
    waiting = await club.jan.press(club.channel.last, "Play")
    if mishap == "time":
        await club.wait(14 * MINUTE)
    elif mishap == "restart":
        await club.restart()
    else:
        status, code = (401, 50027) if mishap == "dead token" else (403, 200000)
        failing(club, "POST /webhooks/", (status, code))
    await club.idle_turn(club.ola)
    (call,) = pings(club, club.jan)
    assert (club.jan.unasked, shrunk(waiting), call.labels[0]) == ([], False, "Play")
    await club.wait(10 * MINUTE)
    game = await club.game()
    assert (pings(club, club.jan), game.deadline - game.now) == ([call], 50 * MINUTE)


async def test_a_restart_after_the_panel_loses_no_call(club):
    await jans_turn_comes(club, HOUR)
    await club.restart(after=DAY)
    game = await club.game()
    assert (len(pings(club, club.jan)), game.deadline - game.now) == (1, HOUR)


async def test_the_clock_waits_for_a_call_that_cannot_be_delivered(club):
    await jans_turn_comes(club)
    club.discord.deny(club.channel, send_messages=True)
    await club.wait(DAY)
    assert (await club.game()).table.turns == 1


async def test_whoever_has_just_pressed_join_gets_a_private_panel_and_no_ping(club):
    await club.ola.slash(club.channel, "game new")
    lobby = club.channel.last
    assert (await club.jan.press(lobby, "Join")).private
    await club.ola.slash(club.channel, "game start")
    await club.idle_turn(club.ola)
    assert ([each.private for each in club.jan.unasked], pings(club, club.jan)) == ([True], [])


async def test_a_message_that_has_gone_on_to_show_something_else_stays(club):
    second = club.discord.add_channel("second")
    await club.deal()
    await club.deal(channel=second)
    panel = await club.ola.slash(club.channel, "play")
    await tax_twice(club.ola, panel)
    await club.ola.press(panel, "Next game")
    await club.idle_turn(club.jan)
    assert not shrunk(panel)
    assert "Round 2" in club.ola.unasked[-1].content


async def test_against_a_computer_the_panel_comes_after_the_answer_to_end_turn(club):
    await club.deal(club.ola, computers=["easy"])
    await tax_twice(club.ola, club.ola.unasked[-1])
    assert [shrunk(each) for each in club.ola.unasked] == [True, False]
    assert "Round 2" in club.ola.unasked[-1].content


@pytest.mark.parametrize("call", ["dm", "both"])
async def test_whoever_is_called_by_dm_gets_the_panel_alone_while_they_are_here(club, call):
    await club.jan.slash(club.channel, "settings", call=call, hand_dm=False)
    await jans_turn_comes(club)
    assert (club.jan.dm.messages, len(club.jan.unasked), pings(club, club.jan)) == ([], 1, [])
    await club.wait(3 * MINUTE)
    told = len(club.jan.dm.messages), len(pings(club, club.jan))
    assert told == ((1, 0) if call == "dm" else (0, 1))


async def test_whoever_opened_the_table_or_pressed_start_gets_the_first_panel(club):
    await club.ola.slash(club.channel, "game new", players=2)
    await club.jan.press(club.channel.last, "Join")
    assert (len(club.ola.unasked), pings(club, club.ola)) == (1, [])


async def test_a_mover_who_ends_their_own_break_gets_the_panel_and_no_more_time(club):
    await club.deal(pace=5 * MINUTE)
    await club.ola.press(club.ola.unasked[-1], "Tax")
    await club.wait(MINUTE)
    await club.ola.slash(club.channel, "game break")
    await club.ola.press(club.channel.last, "End the break")
    assert ("One action left" in club.ola.unasked[-1].content, pings(club, club.ola)) == (True, [])
    await club.wait(2 * MINUTE)
    game = await club.game()
    assert game.deadline - game.now == 2 * MINUTE


async def test_a_mover_whose_break_another_ends_is_pinged_too_since_they_may_have_gone(club):
    await jans_turn_comes(club)
    await club.jan.slash(club.channel, "game break")
    assert "Resume" in (await club.jan.slash(club.channel, "play")).labels
    await club.ola.slash(club.channel, "game resume")
    assert (len(club.jan.unasked), len(pings(club, club.jan))) == (2, 1)


async def test_resume_is_offered_only_to_those_who_may(club):
    await club.deal(pace=5 * MINUTE)
    await club.ola.slash(club.channel, "game break")
    assert "Resume" not in (await club.jan.slash(club.channel, "play")).labels


async def test_a_stopped_plan_is_explained_on_the_panel_and_not_by_dm(club):
    await club.deal()
    await club.arrange(markets={1: "honey2 wood1 wood1 wood1"})
    await club.jan.slash(club.channel, "plan")
    await plan(club, club.jan, "travel", "buy 0")
    await play(club, club.ola, "travel", "buy 0")
    assert "“2 honey” is gone" in club.jan.unasked[-1].content
    assert len(club.jan.dm.messages) == 1


async def test_the_end_pings_only_those_who_have_gone(club):
    await club.deal()
    await club.arrange(steps=14, markets={0: "amber3 - - - - - -"})
    await club.wait(15 * MINUTE)
    await play(club, club.ola, "buy 1")
    assert club.channel.last.pinged == (club.jan.id,)


async def test_a_panel_opened_while_the_next_is_on_its_way_is_not_removed(club, monkeypatch):
    follow_up, opened = panels._follow_up, []

    async def overtaken(request, answer, game):
        opened.append(await club.jan.slash(club.channel, "play").result)
        await request.runtime.visits.until_answered(club.jan.id)
        return await follow_up(request, answer, game)

    monkeypatch.setattr(panels, "_follow_up", overtaken)
    waiting = await jans_turn_comes(club)
    assert (shrunk(waiting), shrunk(opened[-1])) == (True, False)
