"""A fast game's breaks, and its tidy channel."""

import pytest

from bot.tables.model.limits import HOUR, MINUTE


async def test_a_break_stops_the_clock_for_all_to_see_and_ends_with_a_call(club):
    board = await club.deal(pace=5 * MINUTE)
    await club.wait(MINUTE)
    await club.jan.press(board, "Break")
    until = f"<t:{int(club.clock.now()) + 15 * MINUTE}:t>"
    for shown in (club.channel.last, await club.ola.slash(club.channel, "tax")):
        assert f"**Jan** has called a break until {until}" in shown.content
    await club.restart(after=4 * MINUTE)
    await club.wait(11 * MINUTE - 1)
    assert (await club.game()).waits_for is None
    await club.wait(1)
    game = await club.game()
    assert (club.channel.last.pinged, game.deadline - game.now) == ((club.ola.id,), 4 * MINUTE)


async def test_each_player_has_two_and_may_end_only_their_own_early(club):
    ewa = club.discord.add_user("Ewa")
    await club.deal(club.ola, club.jan, ewa, pace=15 * MINUTE)
    for ends_it in (club.jan, club.ola):
        await club.jan.slash(club.channel, "game break")
        assert "on a break" in (await ewa.slash(club.channel, "game break")).content
        assert "Only the player who" in (await ewa.slash(club.channel, "game resume")).content
        await ends_it.slash(club.channel, "game resume")
    assert "had your 2 breaks" in (await club.jan.slash(club.channel, "game break")).content
    assert "**Ewa** has called" in (await ewa.slash(club.channel, "game break")).content


async def test_the_hosts_pause_outlasts_a_break(club):
    await club.deal(pace=5 * MINUTE)
    await club.jan.slash(club.channel, "game break")
    await club.ola.slash(club.channel, "game pause")
    await club.wait(HOUR - MINUTE)
    assert (await club.game()).waits_for is None


async def test_a_pause_during_a_break_has_no_end_and_is_not_the_callers_to_end(club):
    await club.deal(pace=5 * MINUTE)
    await club.jan.slash(club.channel, "game break")
    await club.ola.slash(club.channel, "game pause")
    panel = await club.ola.slash(club.channel, "play")
    assert ("paused" in panel.content.lower(), "called a break" in panel.content) == (True, False)
    await club.wait(15 * MINUTE)
    assert "⚠️" in (await club.jan.slash(club.channel, "game resume")).content
    assert (await club.game()).waits_for is None
    await club.ola.slash(club.channel, "game resume")
    assert (await club.game()).waits_for == club.ola.id


async def test_a_last_second_break_leaves_the_warnings_time(club):
    await club.deal(pace=2 * MINUTE)
    await club.wait(115)
    await club.ola.slash(club.channel, "game break")
    assert "on a break" in (await club.ola.slash(club.channel, "plan")).content
    await club.wait(15 * MINUTE)
    game = await club.game()
    assert game.deadline - game.now == 30


@pytest.mark.parametrize("pace", [0, HOUR])
async def test_a_slow_game_has_none(club, pace):
    assert "Break" not in (await club.deal(pace=pace)).labels
    assert "15 minutes a turn" in (await club.jan.slash(club.channel, "game break")).content


async def test_an_onlooker_has_none(club):
    board = await club.deal(pace=5 * MINUTE)
    assert "⚠️" in (await club.discord.add_user("Ewa").press(board, "Break")).content
    assert (await club.game()).waits_for == club.ola.id


@pytest.mark.parametrize(
    ("pace", "setting", "tidied"),
    [(15 * MINUTE, None, True), (HOUR, None, False), (0, None, False), (5 * MINUTE, False, False)],
)
async def test_a_fast_game_is_tidy_unless_the_server_says_no(club, pace, setting, tidied):
    club.ola.manager = True
    chosen = {"threads": False} | ({} if setting is None else {"tidy": setting})
    await club.ola.slash(club.channel, "server", **chosen)
    board = await club.deal(pace=pace)
    await club.idle_turn(club.ola)
    assert (board.files == []) == tidied


async def test_the_servers_button_leads_back_to_the_default(club):
    club.ola.manager = True
    panel, seen = await club.ola.press(await club.ola.slash(club.channel, "server"), "More"), []
    for _ in range(3):
        seen.append((await club.ola.press(panel, "Tidy")).control("Tidy")["label"])
    assert seen == ["Tidy: on", "Tidy: off", "Tidy: fast games"]
