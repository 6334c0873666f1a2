"""The bot in its own process, as a host meets it."""

import resource
import sys

import pytest

from bot.version import VERSION
from tests.standin import TOKEN
from tests.standin.process import BotProcess, until


async def dealt_game(standin):
    channel, ola = standin.add_channel(), standin.add_user("Ola")
    await ola.slash(channel, "game new")
    await standin.add_user("Jan").slash(channel, "game join")
    await ola.slash(channel, "game start")
    (mover,) = await until(lambda: [each for each in standin.users.values() if each.unasked])
    return channel, mover


async def test_it_logs_what_a_host_needs_and_no_secret_and_stops_on_sigterm(standin, tmp_path):
    async with BotProcess(standin, tmp_path, TRAKTY_LOG_LEVEL="debug") as bot:
        channel, mover = await dealt_game(standin)
        standin.fault = lambda call: "drop" if "/webhooks/" in call else None
        mover.slash(channel, "hand")
        await until(lambda: "an answer was lost" in bot.log.read_text())
        assert await bot.stop() == 0
    log, game_id = bot.log.read_text(), channel.last.content.split()[-4]
    for wanted in (str(bot.database), "permissions=309237763072", f"game {game_id}: playing"):
        assert wanted in log
    assert f"Trakty {VERSION}" in log
    for secret in (TOKEN, "secret-", "amber", "Traceback"):
        assert secret not in log
    assert not bot.database.with_name("trakty.db-wal").exists()


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"DISCORD_TOKEN": ""}, "trakty setup"),
        ({"DISCORD_TOKEN": "wrong.token.here"}, "rejected DISCORD_TOKEN"),
        (
            {"DYNO": "worker.1", "TRAKTY_DB": "", "TRAKTY_ALLOW_TEMPORARY_DISK": "no"},
            "wiped at each restart",
        ),
        ({"TRAKTY_COMPONENTS": "missing.toml"}, "no such file"),
    ],
)
async def test_a_bad_set_up_gets_advice_and_no_traceback(standin, tmp_path, settings, advice):
    host = BotProcess(standin, tmp_path, XDG_DATA_HOME=str(tmp_path), **settings)
    status, output = await host.command("run")
    assert (status, advice in output) == (1, True)
    assert "Traceback" not in output
    assert "wrong.token" not in output


async def test_a_second_bot_on_the_same_database_is_refused(standin, tmp_path):
    async with BotProcess(standin, tmp_path) as bot:
        status, output = await bot.command("run")
    assert (status, standin.sessions, "already using" in output) == (1, 1, True)


async def test_it_waits_for_a_network_that_is_not_up_yet(standin, tmp_path):
    faults = ["drop", (503, 0), "drop"]
    standin.fault = lambda call: faults.pop() if faults else None
    async with BotProcess(standin, tmp_path):
        assert faults == []
        await dealt_game(standin)


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process")
async def test_on_a_full_disk_an_action_is_said_not_to_be_stored(standin, tmp_path):
    async with BotProcess(standin, tmp_path) as bot:
        channel, mover = await dealt_game(standin)
        unlimited = resource.RLIM_INFINITY
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
        assert "was not stored" in (await mover.slash(channel, "tax")).content
        assert "choose 2 actions" in (await mover.slash(channel, "play")).content
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        assert "One action left" in (await mover.slash(channel, "tax")).content


async def test_a_backup_of_a_running_bot_can_be_restored(standin, tmp_path):
    async with BotProcess(standin, tmp_path) as bot:
        channel, mover = await dealt_game(standin)
        await mover.slash(channel, "travel")
        assert (await bot.command("backup", "copy.db"))[0] == 0
        assert "already exists" in (await bot.command("backup", "copy.db"))[1]
        await mover.slash(channel, "tax")
        assert "already using" in (await bot.command("restore", "copy.db"))[1]
    assert "daily-" in (await bot.command("restore"))[1]
    status, output = await bot.command("restore", "copy.db")
    assert (status, "before-restore" in output) == (0, True)
    async with bot:
        assert "One action left" in (await mover.slash(channel, "play")).content


async def test_setup_checks_the_token_and_keeps_the_other_settings(standin, tmp_path):
    env = tmp_path / ".env"
    env.write_text("# mine\r\ndiscord_token = old\r\nTRAKTY_LOG_LEVEL=DEBUG\r\n", "utf-16")
    host = BotProcess(standin, tmp_path, DISCORD_TOKEN="")
    assert (await host.command("setup", typed="a b\nwrong\nwrong\n"))[0] == 1
    assert "old" in env.read_text("utf-16")
    status, output = await host.command("setup", typed=f'wrong\n "{TOKEN}" \n')
    assert (status, TOKEN in output, "permissions=309237763072" in output) == (0, False, True)
    assert env.read_text() == f"# mine\nTRAKTY_LOG_LEVEL=DEBUG\nDISCORD_TOKEN={TOKEN}\n"
    assert env.stat().st_mode & 0o777 == 0o600
