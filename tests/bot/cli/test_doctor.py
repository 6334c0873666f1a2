import shutil
import sqlite3
from contextlib import closing
from importlib.util import find_spec

import pytest

from bot.storage.facts import store_numbers
from bot.version import VERSION
from tests.bot.cli.test_process import dealt_game
from tests.kit import DATA
from tests.standin import TOKEN
from tests.standin.process import BotProcess, until


def problems(output):
    return [line for line in output.splitlines() if line.startswith("PROBLEM")]


async def test_it_finds_each_fault_and_says_what_to_do(standin, tmp_path):
    async with BotProcess(standin, tmp_path) as bot:
        await dealt_game(standin)
        await until(lambda: list(tmp_path.glob("*.backups/daily-*.db")))
        status, output = await bot.command("doctor")
    assert (status, TOKEN in output) == (0, False)
    for fact in VERSION, "Bot: running", "last good one was made on 20", "load and replay: 1":
        assert fact in output
    with closing(sqlite3.connect(bot.database)) as connection, connection:
        connection.execute("UPDATE deals SET record = '{}'")
        connection.execute(
            "INSERT INTO outbox (kind, subject_id, address, direct, post, nonce, created_at, error)"
            " SELECT 'game', id, 7, 0, '', '', 0, 'HTTP 403, Discord code 50013' FROM games"
        )
        connection.execute("INSERT INTO leagues VALUES ('l', 1, 1, 'playing', '', 1, NULL, '{')")
    bot.environment["DISCORD_TOKEN"] = "wrong"
    status, output = await bot.command("doctor")
    advice = "trakty setup", "/game move", "/league end", "/game cancel"
    assert (status, "Bot: not running" in output) == (1, True)
    assert all(each in line for each, line in zip(advice, problems(output), strict=True))
    data = bot.database.read_bytes()
    bot.database.write_bytes(data[:8192] + b"\xff" * (len(data) - 8192))
    assert "trakty restore" in (await bot.command("doctor"))[1]


async def test_it_reads_an_earlier_releases_database_and_leaves_it_so(standin, tmp_path):
    host = BotProcess(standin, tmp_path)
    shutil.copy(DATA / "release-1" / "trakty.db", host.database)
    status, output = await host.command("doctor")
    assert (status, "earlier release" in output, "replay: 0" in output) == (0, True, False)
    assert host.database.read_bytes() == (DATA / "release-1" / "trakty.db").read_bytes()


async def test_doctor_and_setup_know_a_token_of_another_application(standin, tmp_path):
    host, own = BotProcess(standin, tmp_path), standin.rest.application()["id"]
    shutil.copy(DATA / "release-1" / "trakty.db", host.database)
    store_numbers(host.database, {"application": 77})
    for command, typed in ("doctor", ""), ("setup", f"{TOKEN}\n"):
        (told,) = problems((await host.command(command, typed=typed))[1])
        assert f"TRAKTY_MOVE_TO_APPLICATION={own}" in told
    host.environment["TRAKTY_MOVE_TO_APPLICATION"] = str(own)
    status, output = await host.command("doctor")
    assert (status, "moves the games from application 77" in output) == (0, True)


def installing(*scopes):
    defaults = {"oauth2_install_params": {"scopes": list(scopes), "permissions": "0"}}
    return {"integration_types_config": {"0": defaults}}


@pytest.mark.parametrize(
    ("settings", "cure"),
    [
        ({"interactions_endpoint_url": "https://example.com/"}, "Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "Requires OAuth2 Code Grant"),
        (installing("applications.commands"), "add the scope bot"),
        (installing("applications.commands", "bot"), None),
    ],
)
async def test_doctor_and_setup_name_a_setting_that_stops_the_bot(
    standin, tmp_path, settings, cure
):
    answer = standin.rest.application() | settings
    standin.rest.routes["GET /oauth2/applications/@me"] = lambda *_: answer
    host = BotProcess(standin, tmp_path)
    for command, typed in ("doctor", ""), ("setup", f"{TOKEN}\n"):
        _, output = await host.command(command, typed=typed)
        assert [cure in line for line in problems(output)] == [True] * bool(cure)
        assert "Public Bot" in output


async def test_it_says_when_the_computer_merchants_are_not_compiled(standin, tmp_path):
    host = BotProcess(standin, tmp_path, NUMBA_CACHE_DIR=str(tmp_path / "cache"))
    waiting = "not compiled yet" if find_spec("numba") else "in plain Python"
    assert waiting in (await host.command("doctor"))[1]
    host.environment["NUMBA_DISABLE_JIT"] = "1"
    status, output = await host.command("doctor")
    assert (status, "in plain Python" in output) == (0, True)
