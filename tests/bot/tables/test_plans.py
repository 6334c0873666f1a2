"""When a plan plays, and when it stands down. Its panel is tested with the turn's."""

import json

import pytest

from bot.tables.model.limits import HOUR
from bot.tables.model.refusals import Refusal
from bot.tables.operations import plans
from engine import parse_action


async def plan(club, person, *actions, arm=True):
    async with club.bot.runtime.tables.edit("game1") as change:
        seat = plans.seat_to_plan(change.game, person.id)
        for action in actions:
            plans.act(change, seat, parse_action(action))
        return arm and plans.arm(change, seat)


async def play(club, person, *commands):
    for command in (*commands, "end"):
        name, _, tile = command.partition(" ")
        await person.slash(club.channel, name, **({"tile": tile} if tile else {}))


def played(club):
    rows = club.sql("SELECT json_extract(actions, '$[0]') FROM turns ORDER BY number")
    return [action for (action,) in rows]


async def test_plans_play_with_the_turn_before_them_and_share_its_message(club):
    ewa = club.discord.add_user("Ewa")
    await club.deal(club.ola, club.jan, ewa)
    await plan(club, club.jan, "travel", "tax")
    await plan(club, ewa, "tax", "tax")
    await club.restart()
    posted = len(club.channel.messages)
    await club.idle_turn(club.ola)
    (message,) = club.channel.messages[posted:]
    assert (played(club), message.pinged) == (["tax", "travel", "tax"], (club.ola.id,))
    await club.idle_turn(club.ola)
    assert (await club.game()).waits_for == club.jan.id


async def test_a_change_elsewhere_does_not_stop_a_plan(club):
    await club.deal()
    await plan(club, club.jan, "tax", "tax")
    await play(club, club.ola, "travel", "buy 0")
    assert played(club) == ["travel", "tax"]


@pytest.mark.parametrize(
    ("planned", "rival_buys", "outcome"),
    [
        (("travel", "travel"), "buy 0", ["travel", "travel"]),
        (("travel", "buy 2"), "buy 0", ["travel", "buy 1"]),
        (("travel", "buy 1"), "buy 2", ["travel", "buy 1"]),
        (("travel", "buy 2"), "buy 2", "Black Mill: the tile “2 honey” is gone."),
        (("travel", "buy 0"), "buy 0", "Black Mill: the tile “1 wood” now costs more."),
    ],
)
async def test_it_buys_the_same_tile_for_no_more_coins_or_says_why_not(
    club, planned, rival_buys, outcome
):
    await club.deal()
    await club.arrange(markets={1: "wood1 nuts3 honey2 wood1"})
    await plan(club, club.jan, *planned)
    await play(club, club.ola, "travel", rival_buys)
    await club.wait(HOUR)
    turns = [json.loads(each) for (each,) in club.sql("SELECT actions FROM turns ORDER BY number")]
    if isinstance(outcome, list):
        assert turns[1:] == [outcome]
    else:
        assert (turns[1:], await club.draft(), club.channel.last.pinged) == ([], [], (club.jan.id,))
        assert outcome in club.jan.dm.last.content


async def test_a_purchase_that_has_become_the_inns_last_stops_it(club):
    await club.deal()
    await club.arrange(1, steps=14, markets={0: "amber1 amber1 - - - - -"})
    await club.arrange(0, steps=14)
    await plan(club, club.jan, "buy 1", "tax")
    await play(club, club.ola, "buy 1", "tax")
    assert (await club.game()).waits_for == club.jan.id
    assert "would now end the game" in club.jan.dm.last.content


@pytest.mark.parametrize(("coins", "plays"), [(3, True), (7, False)])
async def test_a_claimed_decree_stops_only_a_plan_that_would_have_won_it(club, coins, plays):
    await club.deal(decrees=True)
    await club.arrange(coins=7, decrees_open="eight_coins reach_bay")
    await club.arrange(1, coins=coins)
    await plan(club, club.jan, "tax", "tax")
    await club.idle_turn(club.ola)
    assert len(played(club)) == 1 + plays
    assert ("decree “8 coins”, worth 2 amber" in club.jan.dm.last.content) != plays


async def test_a_plan_that_was_never_armed_never_plays(club):
    await club.deal()
    await plan(club, club.jan, "tax", "tax", arm=False)
    await club.idle_turn(club.ola)
    await club.wait(HOUR)
    assert (played(club), await club.draft()) == (["tax"], ["tax", "tax"])


async def test_it_is_not_armed_over_a_change_that_its_player_has_not_seen(club):
    ewa = club.discord.add_user("Ewa")
    await club.deal(club.ola, club.jan, ewa)
    await plan(club, ewa, "travel", "buy 0", arm=False)
    await play(club, club.ola, "travel", "buy 0")
    assert [await plan(club, ewa), await plan(club, ewa, "tax")] == [False, True]


async def test_it_goes_with_a_change_of_seat(club):
    await club.deal()
    await plan(club, club.jan, "tax", "tax")
    await club.jan.forge(club.channel.last, "resign:game1")
    await club.jan.forge(club.channel.last, "back:game1")
    await club.idle_turn(club.ola)
    assert (played(club), await club.draft()) == (["tax"], [])


async def test_it_never_ends_the_game(club):
    await club.deal()
    await club.arrange(1, steps=14, markets={0: "amber3 - - - - - -"})
    with pytest.raises(Refusal, match="plan-ends-game"):
        await plan(club, club.jan, "buy 1")


async def test_a_pick_can_be_planned(club):
    await club.deal(privileges=True)
    first, second, *_ = (await club.game()).history.position.privileges
    await plan(club, club.ola, f"pick {second}")
    await club.jan.slash(club.channel, "pick", privilege=first)
    await club.jan.slash(club.channel, "end")
    assert played(club) == [f"pick {first}", f"pick {second}"]


async def test_a_stopped_plan_is_never_played_by_the_clock(club):
    await club.deal(pace=HOUR)
    await plan(club, club.jan, "travel", "buy 1", arm=False)
    await play(club, club.ola, "travel", "buy 0")
    assert await club.draft() == ["travel", "buy 0"]
    await club.wait(HOUR + 1)
    seat = (await club.game()).table.seats[1]
    assert (seat.missed, [stint.by_computer for stint in seat.stints]) == (1, [True])
    assert "Time ran out" in club.channel.last.content


@pytest.mark.parametrize(
    ("privilege", "planned", "rival_buys", "outcome"),
    [
        ("swap", ("swap 0 3", "buy 0"), "buy 1", "swap 0 2"),
        ("swap", ("swap 0 3", "tax"), "buy 1", "“2 wood” has moved"),
        ("bulk_buy", ("buy 0 2", "tax"), "buy 1", "buy 0 1"),
        ("bulk_buy", ("buy 0 2", "tax"), "buy 0", "“1 wood” is gone"),
    ],
)
async def test_swaps_and_bulk_purchases_follow_their_tiles(
    club, privilege, planned, rival_buys, outcome
):
    await club.deal()
    await club.arrange(1, markets={1: "wood1 nuts3 wood1 wood2"}, steps=1, privilege=privilege)
    await plan(club, club.jan, *planned)
    await play(club, club.ola, "travel", rival_buys)
    assert played(club)[1:] == [outcome] or outcome in club.jan.dm.last.content
