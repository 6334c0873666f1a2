"""The gateway's shards, servers that come and go, and the list of commands."""

import asyncio
import re
import signal
from pathlib import Path

import pytest

import renderers
from bot.tables.model.limits import HOUR, MINUTE
from bot.ui import command_mentions
from renderers.text.words import words_in
from tests.bot.outbox.faulting import failing, turns
from tests.standin import Ban
from tests.standin.process import BotProcess, until


async def two_servers(club):
    """A game in each, on a shard each."""
    club.discord.gateway.shard_count = 2
    await club.stop()
    far = club.discord.add_channel("far", club.discord.add_guild(shard=1))
    far.guild.members |= club.discord.guild.members
    await club.start()
    for channel in (club.channel, far):
        club.without_pictures(channel)
        await club.deal(channel=channel, pace=HOUR)
    return club.channel, far


async def check_that_only_one_clock_stood(club, running, stopped, mend):
    await club.wait(HOUR + MINUTE)
    assert (await turns(club, running), await turns(club, stopped)) == (1, 0)
    mend()
    await club.settle()
    await club.wait(HOUR - MINUTE)
    assert await turns(club, stopped) == 0
    await club.wait(2 * MINUTE)
    assert await turns(club, stopped) == 1


@pytest.mark.parametrize("resumes", [True, False])
@pytest.mark.parametrize("shard", [0, 1])
async def test_one_shards_outage_stops_only_its_own_servers_clocks(club, shard, resumes):
    channels, gateway = await two_servers(club), club.discord.gateway
    gateway.fault = lambda step: step == "resume" and not resumes
    gateway.cut_off(shard)
    await until(lambda: gateway.is_waiting(shard))
    running, stopped = channels[1 - shard], channels[shard]
    await check_that_only_one_clock_stood(club, running, stopped, lambda: gateway.let_back(shard))


@pytest.mark.parametrize("restart", [False, True])
async def test_an_unavailable_server_stops_only_its_own_clocks(club, restart):
    near, far = await two_servers(club)
    club.discord.set_available(far.guild, False)
    await (club.restart() if restart else club.settle())
    await check_that_only_one_clock_stood(
        club, near, far, lambda: club.discord.set_available(far.guild, True)
    )


def once(step, status):
    left = [status]
    return lambda asked: left.pop() if asked == step and left else None


async def answers(standin, bot, sessions):
    await until(lambda: standin.sessions >= sessions or bot.process.returncode is not None)
    assert bot.process.returncode is None, bot.log.read_text()
    asking = standin.add_user("Ola").slash(standin.add_channel(), "games").result
    await until(asking.done)
    return "You are in no game" in asking.result().content


async def test_the_bot_connects_through_every_failure_at_the_start(standin, tmp_path):
    left = {"GET /users/@me": Ban(1), "GET /gateway/bot": (503, 0)}
    standin.fault = lambda call: left.pop(call, None)
    standin.gateway.fault = once("handshake", 503)
    async with BotProcess(standin, tmp_path) as bot:
        assert await answers(standin, bot, sessions=1)
        assert await bot.stop() == 0


async def test_the_bot_comes_back_from_a_dead_resume_address_and_a_hang_up(standin, tmp_path):
    async with BotProcess(standin, tmp_path) as bot:
        standin.gateway.fault = lambda step: 503 if step == "resume address" else None
        standin.gateway.ask_to_reconnect()
        assert await answers(standin, bot, sessions=2)
        await standin.gateway.hang_up(4011)
        assert await answers(standin, bot, sessions=3)
        standin.gateway.cut_off(0)
        await asyncio.sleep(0.1)
        assert await bot.stop(signal.SIGTERM) == 0


def registrations(club):
    return sum(n for call, n in club.discord.calls.items() if call.startswith("PUT /applications"))


@pytest.mark.parametrize(
    "meddle",
    [
        list.clear,
        list.pop,
        lambda commands: commands.append(commands[0] | {"name": "other", "id": "7"}),
        lambda commands: next(each for each in commands if each["name"] == "game")["options"].pop(),
    ],
)
async def test_commands_are_registered_again_only_if_discord_has_others(club, meddle):
    def shapes():
        return [(each["name"], len(each["options"])) for each in club.discord.commands]

    before = shapes()
    await club.restart()
    assert registrations(club) == 1
    meddle(club.discord.commands)
    await club.restart()
    assert (registrations(club), shapes()) == (2, before)


async def test_refused_commands_are_offered_again_without_a_restart(club, errors):
    club.discord.commands.clear()
    failing(club, "PUT /applications", (400, 30034))
    await club.restart()
    assert errors.pop().startswith("Discord refused the slash commands")
    await club.wait(HOUR)
    assert club.discord.commands


@pytest.mark.parametrize("restart", [False, True])
async def test_a_command_is_named_by_a_mention_that_any_client_can_press(club, restart):
    if restart:
        command_mentions.IDS.clear()
        await club.restart()
    club.ola.locale = "pl"
    answer = await club.ola.slash(club.channel, "away")
    away = next(each for each in club.discord.commands if each["name"] == "away")
    assert f"</away:{away['id']}> (/urlop)" in answer.content


async def test_every_command_that_a_catalogue_names_exists(club):
    known = {each["name"] for each in club.discord.commands}
    known |= {f"{c['name']} {o['name']}" for c in club.discord.commands for o in c["options"]}
    catalogues = (Path(renderers.__file__).parent / "locales").glob("*/*.ftl")
    named = {
        name for each in catalogues for name in re.findall("</(.*?)>", each.read_text("utf-8"))
    }
    assert named
    assert named <= known


async def test_mentions_give_way_to_plain_names_rather_than_overflow_a_message(club):
    assert command_mentions.linked("</play> " * 200, words_in("en")) == "/play " * 200
