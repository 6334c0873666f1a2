"""Whole games through simcord, which is an account of Discord independent of our stand-in."""

import json

import pytest
import simcord

from bot.client import TraktyBot
from bot.runtime import Config
from engine import choose_turn, play_turn, read_record, replay, start, view_of
from engine.formats.fairness import check_shuffle
from engine.rules.deal import commitment
from tests.club import FixedChance, ManualClock
from tests.kit import dealt
from tests.typing_turns import command_for

pytestmark = pytest.mark.players_stay


@pytest.mark.parametrize(
    ("players", "variants"),
    [
        (2, False),
        pytest.param(6, False, marks=pytest.mark.slow),
        pytest.param(3, True, marks=pytest.mark.slow),
    ],
)
async def test_from_lobby_to_winner_with_restarts_between_actions(
    tmp_path, errors, players, variants
):
    config = Config(tmp_path / "trakty.db", clock=ManualClock(), randomness=FixedChance())
    options = {"privileges": variants, "decrees": variants}
    position = start(dealt(players, **options))
    async with simcord.run(TraktyBot(config), settle_timeout=30) as env:
        try:
            guild = env.create_guild()
            channel = guild.create_text_channel("games")
            people = [guild.add_member(env.create_user(f"Player {n}")) for n in range(players)]
            await people[0].slash(channel, "game new", **options)
            for person in people[1:]:
                await person.slash(channel, "game join")
            await people[0].slash(channel, "game start")
            assert commitment("test") in channel.last_message.content
            early = await people[position.to_move - 1].slash(channel, "tax")
            assert "</plan:" in early.response.content  # So the demo's mentions can be pressed.
            while not position.over:
                person = people[position.to_move]
                assert [user.id for user in channel.last_message.mentions] == [person.id]
                actions = choose_turn(view_of(position, position.to_move), "normal", 0)
                for command, given in map(command_for, actions):
                    answer = await person.slash(channel, command, **given)
                    assert answer.ephemeral
                    assert not answer.response.content.startswith("⚠️")
                    if position.turn.number % 13 == 1:
                        await env.bot.close_tables()
                        await env.restart_bot(TraktyBot(config))
                public = len([m for m in channel.history() if not m.flags.ephemeral])
                await person.slash(channel, "end")
                assert len([m for m in channel.history() if not m.flags.ephemeral]) == public + 1
                position = play_turn(position, actions)
            last = channel.last_message
            assert "🏆" in last.content
            assert "`test`" in last.content
            assert len(last.attachments) == 1
            exported = await people[1].slash(channel, "game export")
            text = await exported.response.attachments[0].read()
        finally:
            await env.bot.close_tables()
    assert replay(read_record(text)) == position
    assert check_shuffle(read_record(text))
    assert json.loads(text)["names"] == [person.name for person in people]
