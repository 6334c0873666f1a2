from random import Random

import pytest

from engine.formats.components import default_components
from engine.model.privileges import PRIVILEGES

MARKET = {1: "honey2 storm gem1 cloth3"}
ANY_SIX = next(card.id for card in default_components().contracts if card.any_goods == 6)


def names(choices):
    return [choice["name"] for choice in choices]


async def test_a_usual_turn_is_four_presses_and_one_message(club):
    board = await club.deal()
    posted = len(club.channel.messages)
    panel = await club.ola.press(board, "Play")
    assert "End turn" not in panel.labels
    await club.ola.press(panel, "Travel")
    await club.ola.press(panel, "slot 2")
    assert len(club.channel.messages) == posted
    await club.ola.press(panel, "End turn")
    (message,) = club.channel.messages[posted:]
    assert "travels to the Black Mill and buys 1 gem for 2 coins" in message.content
    assert (message.pinged, message.labels) == ((club.jan.id,), ["Play", "My hand"])
    assert message.files[0][1].startswith(b"\x89PNG")


async def test_only_what_is_legal_is_offered(club):
    await club.deal()
    assert await club.ola.complete(club.channel, "buy", "tile") == []
    await club.arrange(steps=1, coins=2, markets=MARKET)
    affordable = ["2 honey for free", "1 gem for 2 coins"]
    assert names(await club.ola.complete(club.channel, "buy", "tile")) == affordable
    assert await club.jan.complete(club.channel, "buy", "tile") == []
    panel = await club.ola.slash(club.channel, "play")
    assert [each["disabled"] for each in panel.controls[:4]] == [False, True, False, True]
    assert [each["emoji"]["name"] for each in panel.controls[:4]] == ["🍯", "⛈️", "💎", "🧶"]
    club.without_pictures()
    panel = await club.ola.slash(club.channel, "play")
    assert [label for label in panel.labels if " for " in label] == affordable


@pytest.mark.parametrize(
    ("command", "options", "advice"),
    [
        ("buy", {"tile": "3"}, "That costs 3 and you have 2. Tax first?"),
        ("buy", {"tile": "1"}, "holds a storm"),
        ("buy", {"tile": "9"}, "No slot here is priced 9"),
        ("buy", {"tile": "0 2"}, "Wholesale"),
        ("buy", {"tile": "@everyone"}, "is not one of the choices"),
        ("fulfil", {}, "cannot pay for any contract"),
        ("discard", {"contracts": "7"}, "You hold 3"),
        ("swap", {}, "Swap privilege"),
        ("pick", {}, "only at the start"),
        ("end", {}, "2 actions to take"),
        ("undo", {}, "nothing to undo"),
        ("hint", {}, "Hints are off"),
    ],
)
async def test_a_refusal_says_why_and_changes_nothing(club, command, options, advice):
    await club.deal()
    await club.arrange(steps=1, coins=2, markets=MARKET)
    assert advice in (await club.ola.slash(club.channel, command, **options)).content
    assert await club.draft() == []


@pytest.mark.parametrize("part", ["value", "name"])
async def test_a_choice_works_by_its_value_or_its_label(club, part):
    await club.deal()
    await club.arrange(steps=1, markets=MARKET)
    (choice,) = await club.ola.complete(club.channel, "buy", "tile", "GEM")
    await club.ola.slash(club.channel, "buy", tile=choice[part])
    assert await club.draft() == ["buy 2"]


async def test_the_player_can_choose_among_payments(club):
    await club.deal()
    await club.arrange(hand=ANY_SIX, tiles="honey3 nuts3 gem2 gem1")
    offered = await club.ola.complete(club.channel, "fulfil", "payment", contracts="1")
    assert (names(offered)[0], len(offered)) == ("pay 3 honey and 3 nuts → +3 🔶 +3 🪙", 3)
    await club.ola.slash(club.channel, "fulfil", contracts="1", payment=offered[1]["value"])
    assert await club.draft() == [f"fulfil {ANY_SIX}=gem1+gem2+honey3"]
    panel = await club.ola.slash(club.channel, "undo")
    await club.ola.press(panel, "Pay…")
    await club.ola.press(panel, "Payment for", panel.control("Payment")["options"][2]["value"])
    assert await club.draft() == [f"fulfil {ANY_SIX}=gem1+gem2+nuts3"]


async def test_the_hand_comes_by_dm_at_the_deal_and_when_it_changes(club):
    ola = club.ola
    await club.deal()
    (first,) = ola.dm.messages
    assert (len(first.files), "3 nuts" in first.content) == (1, True)
    await club.idle_turn(ola)
    await club.idle_turn(club.jan)
    panel = await ola.press(first, "Play")
    await ola.press(panel, "Discard")
    await ola.press(panel, "Contracts to discard", "0", "1")
    await ola.press(panel, "Tax")
    assert first.edits == 0
    await ola.press(panel, "End turn")
    assert (ola.dm.messages, "**3 nuts**" in first.content) == ([first], False)
    assert "discards 2 contracts" in club.channel.last.content


async def test_in_a_dm_a_command_means_the_waiting_game_or_asks(club):
    ola, second = club.ola, club.discord.add_channel("second")
    await club.deal()
    await club.deal(channel=second)
    question = await ola.slash(ola.dm, "tax")
    await ola.press(question, "Choose a game", question.controls[0]["options"][1]["value"])
    assert (await club.draft(), await club.draft(second)) == ([], ["tax"])
    await club.idle_turn(ola)
    await ola.slash(ola.dm, "travel")
    assert await club.draft(second) == ["tax", "travel"]


async def test_the_last_purchase_is_a_draft_like_any_other(club):
    await club.deal()
    await club.arrange(steps=14, markets={0: "amber3 - - - - - -"})
    panel = await club.ola.slash(club.channel, "buy", tile="1")
    assert "End turn ends the game:** 🐫 **Ola** wins" in panel.content
    await club.ola.press(panel, "Undo")
    assert ((await club.game()).table.status, await club.draft()) == ("playing", [])


async def test_a_privilege_is_drafted_and_used_by_buttons(club):
    board = await club.deal(privileges=True)
    assert board.pinged == (club.jan.id,)
    panel = await club.jan.press(board, "Play")
    chosen = panel.labels[1]
    await club.jan.press(panel, chosen)
    await club.jan.press(panel, "End turn")
    assert f"takes the privilege **{chosen}**" in club.channel.last.content
    assert len(await club.ola.complete(club.channel, "pick", "privilege")) == 3


@pytest.mark.parametrize(
    ("privilege", "opener", "menu", "value", "action"),
    [
        ("swap", "Swap", "Tiles to swap", "swap-0-3", "swap 0 3"),
        ("bulk_buy", "Buy several", "Tiles to buy", "buy-0-2", "buy 0 2"),
    ],
)
async def test_privileges_have_their_menus(club, privilege, opener, menu, value, action):
    await club.deal()
    await club.arrange(steps=1, privilege=privilege, markets=MARKET)
    panel = await club.ola.slash(club.channel, "play")
    await club.ola.press(panel, opener)
    await club.ola.press(panel, menu, value)
    assert await club.draft() == [action]


@pytest.mark.parametrize("privilege", ["swap", "bulk_buy"])
async def test_discard_is_under_more_when_a_privilege_has_its_place(club, privilege):
    await club.deal()
    await club.arrange(steps=1, privilege=privilege, markets=MARKET)
    panel = await club.ola.slash(club.channel, "play")
    assert "Discard" not in panel.labels
    await club.ola.press(panel, "More…")
    await club.ola.press(panel, "Discard")
    await club.ola.press(panel, "Contracts to discard", "0")
    assert [action.split()[0] for action in await club.draft()] == ["discard"]
    await club.ola.press(panel, "Tax")
    await club.ola.press(panel, "End turn")
    waiting = await club.ola.slash(club.channel, "play")
    assert "Discard" not in (await club.ola.press(waiting, "More…")).labels
    plan = await club.ola.slash(club.channel, "plan")
    assert "Discard" in (await club.ola.press(plan, "More…")).labels


async def test_each_tip_comes_once_and_tips_can_be_switched_off(club):
    board = await club.deal()
    panel = await club.ola.press(board, "Play")
    assert "the most 🔶" in panel.content
    assert "💡" not in (await club.ola.press(panel, "Tax")).content
    await club.ola.press(panel, "Tax")
    await club.ola.press(panel, "End turn")
    assert {"No more tips", "Set time zone"} <= set(panel.labels)
    await club.ola.press(panel, "No more tips")
    await club.idle_turn(club.jan)
    assert "💡" not in (await club.ola.slash(club.channel, "travel")).content
    await club.ola.slash(club.channel, "settings", tips=True)
    assert "The top buttons buy the tiles here" in (await club.ola.press(board, "Play")).content


async def test_the_recap_tells_what_has_happened_since(club):
    await club.deal()
    await club.idle_turn(club.ola)
    for command, options in (("travel", {}), ("buy", {"tile": "0"}), ("end", {})):
        await club.jan.slash(club.channel, command, **options)
    recap = (await club.ola.press(await club.ola.slash(club.channel, "play"), "Rivals")).content
    assert "**Jan** travels" in recap
    assert "Changed on your road: Black Mill" in recap
    assert "**Ola**" not in recap


async def test_onlookers_see_the_board_the_log_and_the_rules_but_no_hand(club):
    board = await club.deal()
    await club.idle_turn(club.ola)
    guest, here = club.discord.add_user("Guest"), club.channel
    assert len((await guest.slash(here, "board")).files) == 1
    assert "North Bay" in (await guest.slash(here, "board", text=True)).content
    assert "in tax" in (await guest.slash(here, "game log")).content
    assert "no seat" in (await guest.press(board, "My hand")).content
    assert "finished game" in (await guest.forge(board, "export:game1")).content
    rules = await guest.press(board, "Rules")
    assert len(rules.files) == 1
    for topic in rules.controls[0]["options"]:
        assert topic["label"] in (await guest.press(rules, "More rules", topic["value"])).content


async def test_without_attach_files_the_board_is_text_until_it_is_granted(club):
    club.without_pictures()
    board = await club.deal()
    assert (board.files, board.pinged) == ([], (club.ola.id,))
    assert "Attach Files" in board.content
    assert "Watchtower" in board.content
    club.discord.deny(club.channel)
    await club.idle_turn(club.ola)
    assert len(club.channel.last.files) == 1


@pytest.mark.parametrize("locale", [pytest.param("en-GB", marks=pytest.mark.slow), "pl"])
@pytest.mark.parametrize("privilege", PRIVILEGES)
async def test_whatever_can_be_pressed_is_accepted(club, locale, privilege):
    rng, tiles = Random(f"{locale}:{privilege}"), "honey3 nuts2 wood2 cloth3 gem2 gem1 amber1 " * 2
    club.ola.locale, club.chance.deal = locale, privilege
    club.without_pictures()
    await club.deal(club.ola, computers=["easy"], decrees=True)
    await club.arrange(steps=rng.choice([1, 6, 12]), coins=9, privilege=privilege, tiles=tiles)
    panel = await club.ola.slash(club.channel, "play")
    for _ in range(40):
        usable = [each for each in panel.controls if not each.get("disabled")]
        moves = [each for each in usable if each["custom_id"].startswith(("do", "menu", "play"))]
        if (await club.game()).draft().position.over:  # An arranged game has no record to end on.
            break
        control = rng.choice(moves)
        values = [option["value"] for option in control.get("options", [])]
        chosen = rng.sample(values, rng.randint(1, control["max_values"])) if values else []
        panel = await club.ola.forge(panel, control["custom_id"], *chosen)
        assert "⚠️" not in panel.content
    assert (await club.game()).table.turns > 0
