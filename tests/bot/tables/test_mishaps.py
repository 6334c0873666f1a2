"""A game outlasts downtime, a missing host, a changed box and a damaged neighbour."""

import pytest

from bot.tables.model.limits import DAY, HOUR, MINUTE
from engine import default_components


async def test_the_host_and_mover_has_left_the_server(club):
    await club.deal()
    club.channel.guild.members.remove(club.ola.id)
    assert len((await club.jan.slash(club.channel, "board")).files) == 1
    assert "has taken the seat" in (await club.jan.slash(club.channel, "game replace")).content
    game = await club.game()
    assert game.waits_for == game.table.host_id == club.jan.id


async def test_downtime_across_a_deadline_costs_nobody_and_reminds_once(club):
    await club.deal()
    await club.wait(20 * HOUR)
    for _ in range(3):
        await club.restart(after=2 * DAY)
        await club.wait(MINUTE)
    assert sum("waiting for you" in message.content for message in club.ola.dm.messages) == 1
    game = await club.game()
    assert (game.table.turns, game.deadline - game.now) == (0, 28 * HOUR - 3 * MINUTE)


async def test_a_game_keeps_its_own_cards_when_the_component_file_changes(club):
    await club.deal()
    hand = (await club.ola.slash(club.channel, "hand")).content
    box, second = default_components(), club.discord.add_channel("second")
    rich = tuple(card._replace(amber=40) for card in box.contracts)
    club.settings["components"] = box._replace(contracts=rich)
    await club.restart()
    await club.deal(channel=second)
    assert (await club.ola.slash(club.channel, "hand")).content == hand
    assert "40 amber" in (await club.ola.slash(second, "hand")).content


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE deals SET record = json_set(record, '$.rules', 99) WHERE game_id = 'game1'",
        "UPDATE games SET state = '{' WHERE id = 'game1'",
        "UPDATE turns SET actions = json_array('fly')",
    ],
)
async def test_a_game_that_cannot_be_loaded_harms_no_other_and_can_be_cancelled(
    club, errors, damage
):
    second = club.discord.add_channel("second")
    await club.deal()
    await club.idle_turn(club.ola)
    await club.deal(channel=second)
    club.sql(damage)
    await club.restart()
    await club.wait(25 * HOUR)
    assert "cannot be loaded" in (await club.jan.slash(club.channel, "play")).content
    await club.idle_turn(club.ola, club.ola.dm)
    await club.ola.press(await club.ola.slash(club.channel, "game cancel"), "Cancel the game")
    assert "lobby is open" in (await club.jan.slash(club.channel, "game new")).content
    assert all("game1" in error for error in errors)
    errors.clear()
