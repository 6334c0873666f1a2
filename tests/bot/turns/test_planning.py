"""A turn that is taken before it comes, by buttons and by commands."""

import pytest

MILL = {1: "honey2 nuts1 gem1 cloth3"}


async def armed(club, *commands):
    """Jan's plan, while the game waits for Ola."""
    await club.jan.slash(club.channel, "plan")
    for command, options in [*commands, ("end", {})]:
        answer = await club.jan.slash(club.channel, command, **options)
        assert "⚠️" not in answer.content
    return answer


async def test_a_plan_made_by_buttons_plays_with_no_ping(club):
    board = await club.deal()
    panel = await club.jan.press(await club.jan.press(board, "Play"), "Plan my next turn")
    assert (len(panel.files), "Arm plan" in panel.labels) == (1, False)
    for label in ("Travel", "Board", "Back", "slot 2", "Arm plan"):
        await club.jan.press(panel, label)
    assert "Armed" in panel.content
    assert "You buy 1 gem for 2 coins" in panel.content
    posted = len(club.channel.messages)
    await club.idle_turn(club.ola)
    (message,) = club.channel.messages[posted:]
    assert "**Jan** travels to the Black Mill and buys 1 gem" in message.content
    assert message.pinged == (club.ola.id,)


async def test_a_command_out_of_turn_plans_only_after_plan(club):
    await club.deal()
    assert "not your turn" in (await club.jan.slash(club.channel, "tax")).content
    assert (await club.game()).table.seats[1].plan.actions == []
    await club.jan.slash(club.channel, "plan")
    await club.jan.slash(club.channel, "travel")
    assert "an action to take" in (await club.jan.slash(club.channel, "end")).content
    (choice,) = await club.jan.complete(club.channel, "buy", "tile", "gem")
    await club.jan.slash(club.channel, "buy", tile=choice["value"])
    plan = (await club.game()).table.seats[1].plan
    assert (plan.actions, plan.armed, await club.draft()) == (["travel", "buy 2"], False, [])


async def test_a_plan_is_seen_changed_and_withdrawn(club):
    await club.deal()
    await armed(club, ("tax", {}), ("discard", {"contracts": "1"}))
    panel = await club.jan.slash(club.channel, "play")
    assert "You discard a contract" in panel.content
    for label in ("My plan", "Undo", "Travel"):
        await club.jan.press(panel, label)
    assert not (await club.game()).table.seats[1].plan.armed
    for label in ("Arm plan", "My plan", "Withdraw"):
        await club.jan.press(panel, label)
    await club.idle_turn(club.ola)
    assert (club.channel.last.pinged, await club.draft()) == ((club.jan.id,), [])


@pytest.mark.parametrize(
    ("privilege", "command", "options", "told"),
    [
        ("swap", "swap", {"tiles": "0 3"}, "swaps 2 honey"),
        ("bulk_buy", "buy", {"tile": "0 1"}, "buys 2 honey and 1 nut"),
        ("discount", "fulfil", {}, "fulfils a contract"),
    ],
)
async def test_any_action_can_be_planned(club, privilege, command, options, told):
    await club.deal()
    await club.arrange(1, MILL, steps=1, privilege=privilege, hand="c01", tiles="honey1")
    await armed(club, (command, options), ("tax", {}))
    await club.idle_turn(club.ola)
    assert told in club.channel.last.content


async def test_a_privilege_can_be_planned_in_the_draft(club):
    await club.deal(privileges=True)
    panel = await club.ola.slash(club.channel, "plan")
    for label in (panel.labels[0], "Arm plan"):
        await club.ola.press(panel, label)
    last = (await club.jan.complete(club.channel, "pick", "privilege"))[-1]
    await club.jan.slash(club.channel, "pick", privilege=last["value"])
    await club.jan.slash(club.channel, "end")
    assert "**Ola** takes the privilege" in club.channel.last.content


@pytest.mark.parametrize(
    ("buys", "told", "draft"),
    [
        ("0", "Black Mill: the tile “2 honey” is gone. Your plan is no longer possible", []),
        ("1", "decree “8 tiles”, worth 2 coins. Your plan is loaded", ["travel", "buy 0"]),
    ],
)
async def test_the_panel_tells_what_stopped_a_plan(club, buys, told, draft):
    await club.deal(decrees=True)
    markets = {1: "honey2 nuts1 gem1 cloth3"}
    for seat in (0, 1):
        await club.arrange(seat, markets, decrees_open="eight_tiles", tiles="wood1 " * 7)
    await armed(club, ("travel", {}), ("buy", {"tile": "0"}))
    for command, options in (("travel", {}), ("buy", {"tile": buys}), ("end", {})):
        await club.ola.slash(club.channel, command, **options)
    assert club.channel.last.pinged == (club.jan.id,)
    assert told in (await club.jan.press(club.channel.last, "Play")).content
    assert await club.draft() == draft


async def test_a_plans_button_never_acts_on_the_turn(club):
    await club.deal()
    panel = await club.jan.press(await club.jan.slash(club.channel, "plan"), "Tax")
    await club.idle_turn(club.ola)
    await club.jan.press(panel, "Tax")
    assert "Your turn has come" in panel.content
    assert (await club.draft(), "Undo" in panel.labels) == (["tax"], True)


async def test_a_plan_never_ends_the_game(club):
    await club.deal()
    await club.arrange(1, {0: "amber3 - - - - - -"}, steps=14)
    panel = await club.jan.press(await club.jan.slash(club.channel, "plan"), "slot 1")
    assert ("would end the game" in panel.content, "Withdraw" in panel.labels) == (True, True)


async def test_a_plan_opened_in_a_dm_takes_the_commands_that_follow(club):
    await club.deal()
    await club.jan.slash(club.jan.dm, "plan")
    await club.jan.slash(club.jan.dm, "tax")
    assert (await club.game()).table.seats[1].plan.actions == ["tax"]


async def test_an_old_plan_panels_button_takes_no_other_tile_than_it_shows(club):
    ewa = club.discord.add_user("Ewa")
    await club.deal(club.ola, club.jan, ewa)
    await club.arrange(markets={1: "nuts1 cloth1 honey2 wood2"})
    panel = await ewa.press(await ewa.slash(club.channel, "plan"), "Travel")
    for command, options in (("travel", {}), ("buy", {"tile": "0"}), ("end", {})):
        await club.ola.slash(club.channel, command, **options)
    assert "market has changed" in (await ewa.press(panel, "slot 2")).content
    assert "2 honey" in (await ewa.press(panel, "slot 1")).content


async def test_withdrawing_a_plan_that_has_played_says_so(club):
    await club.deal()
    for command in ("plan", "tax", "tax", "end"):
        await club.jan.slash(club.channel, command)
    panel = await club.jan.slash(club.channel, "plan")
    await club.idle_turn(club.ola)
    assert "has already played" in (await club.jan.press(panel, "Withdraw")).content
