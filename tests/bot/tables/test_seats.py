import pytest

from bot.tables.model.credit import seat_verdicts
from bot.tables.model.limits import DAY
from tests.bot.people.scenes import get_under_way


async def resign(club, person):
    await person.press(await person.slash(club.channel, "game leave"), "Leave the game")


async def test_a_leaver_is_replaced_at_once_pinged_no_more_and_loses(club):
    await get_under_way(club)
    posted, letters = len(club.channel.messages), len(club.ola.dm.messages)
    await resign(club, club.ola)
    await club.idle_turn(club.jan)
    assert club.ola.id not in [p for m in club.channel.messages[posted:] for p in m.pinged]
    assert len(club.ola.dm.messages) == letters
    assert "Your contracts" not in (await club.ola.slash(club.channel, "hand")).content
    await club.jan.press(await club.jan.slash(club.channel, "game cancel"), "Cancel the game")
    assert "people: games 1, wins 0" in (await club.ola.slash(club.channel, "stats")).content


async def test_not_even_the_host_can_take_an_active_seat(club):
    ewa = club.discord.add_user("Ewa")
    board = await club.deal()
    club.ola.moderator = True
    for options in ({"seat": "donkey"}, {"seat": "Jan", "person": ewa}, {}):
        assert "in use" in (await club.ola.slash(club.channel, "game replace", **options)).content
    assert "not on offer" in (await ewa.forge(board, "accept:game1:1")).content


@pytest.mark.parametrize(("days", "allowed"), [(6, False), (7, True)])
async def test_a_week_of_waiting_frees_a_seat_in_a_game_with_no_clock(club, days, allowed):
    await club.deal(pace=0)
    await club.wait(days * DAY)
    await club.jan.slash(club.channel, "game replace")
    assert (await club.game()).table.turns == allowed


async def test_an_offered_seat_must_be_accepted_and_by_that_person(club):
    ewa, adam = club.discord.add_user("Ewa"), club.discord.add_user("Adam")
    await club.deal()
    await resign(club, club.jan)
    await club.ola.slash(club.channel, "game replace", person=ewa)
    offer = club.channel.last
    assert offer.pinged == (ewa.id,)
    assert "no seat" in (await ewa.slash(club.channel, "hand")).content
    assert "not on offer" in (await adam.press(offer, "Take the seat")).content
    assert "seat is yours" in (await ewa.press(offer, "Take the seat")).content
    assert "Your contracts" in (await ewa.slash(club.channel, "hand")).content
    assert "no seat" in (await club.jan.slash(club.channel, "hand")).content


async def test_a_former_player_may_return_only_to_their_own_seat(club):
    ewa = club.discord.add_user("Ewa")
    await club.deal(club.ola, club.jan, ewa)
    await resign(club, club.jan)
    await resign(club, ewa)
    refusal = await club.ola.slash(club.channel, "game replace", seat="Ewa", person=club.jan)
    assert "only to that seat" in refusal.content
    await club.jan.slash(club.channel, "game join")
    assert [seat.absence for seat in (await club.game()).table.seats] == [None, None, "resigned"]


async def test_a_game_moves_to_a_free_channel_of_its_own_server_only(club):
    busy, free = club.discord.add_channel("busy"), club.discord.add_channel("free")
    abroad = club.discord.add_channel("abroad", club.discord.add_guild())
    board = await club.deal()
    await club.discord.add_user("Ewa").slash(busy, "game new")
    assert "already has" in (await club.ola.slash(club.channel, "game move", channel=busy)).content
    assert "cannot find" in (await club.ola.slash(abroad, "game move", game="game1")).content
    assert "Only the host" in (await club.jan.slash(free, "game move")).content
    await club.ola.slash(club.channel, "game move", channel=free)
    assert f"<#{free.id}>" in club.channel.last.content
    assert free.last.pinged == (club.ola.id,)
    assert "Tax" in (await club.ola.press(board, "Play")).labels


async def test_each_turn_is_credited_to_whoever_played_it(club):
    ewa = club.discord.add_user("Ewa")
    club.without_pictures()
    await club.deal()
    await club.idle_turn(club.ola)
    await club.idle_turn(club.jan)
    await club.ola.forge(club.channel.last, "resign:game1")
    await club.jan.slash(club.channel, "game replace", person=ewa)
    await ewa.press(club.channel.last, "Take the seat")
    await club.idle_turn(club.jan)
    await club.idle_turn(ewa)
    table = (await club.game()).table
    stints = [table.played_by(0, turn) for turn in (1, 3, 5)]
    assert [(s.name, s.by_computer) for s in stints] == [
        ("Ola", False),
        ("Ola", True),
        ("Ewa", False),
    ]
    assert [each.credit for each in seat_verdicts(await club.game())] == ["unplayed", "own"]


async def test_in_a_dm_a_pause_names_its_game(club):
    await club.deal()
    for command in ("game pause", "game resume", "game cancel"):
        assert f"<#{club.channel.id}>" in (await club.ola.slash(club.ola.dm, command)).content


async def test_a_game_does_not_move_to_where_the_bot_cannot_post(club):
    shut = club.discord.add_channel("shut")
    await club.deal()
    club.discord.deny(shut, send_messages=True)
    await club.settle()
    refusal = await club.ola.slash(club.channel, "game move", channel=shut)
    assert ("Send Messages" in refusal.content, (await club.game()).table.title) == (True, "games")
