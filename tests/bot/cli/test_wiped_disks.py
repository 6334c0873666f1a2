"""A database on a disk that will be wiped. Mount lists are written as Linux gives them."""

import os
import re
import shutil
from pathlib import Path

import pytest

from bot import disks
from bot.cli.support.lasting_disk import wiped_disk
from bot.settings import Settings
from tests.bot.cli.test_doctor import problems
from tests.kit import DATA
from tests.standin.process import BotProcess

ID = "0123456789abcdef" * 4
DISK = "1 0 8:1 / / rw,relatime shared:1 - ext4 /dev/sda1 rw"
LAYER = "1 0 0:50 / / rw,relatime - overlay overlay rw,lowerdir=/a:/b"
RAILWAY = {"RAILWAY_SERVICE_ID": "1"}


def mounted(subfolder, at="/data", kind="ext4"):
    return f"2 1 8:1 {subfolder} {at} rw,relatime master:1 - {kind} /dev/sda1 rw"


NAMED = mounted("/var/lib/docker/volumes/trakty_data/_data")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("RAILWAY_", "FLY_", "RENDER", "DYNO")):
            monkeypatch.delenv(name)

    def set_up(mounts, variables):
        monkeypatch.setattr(disks, "MOUNTS", tmp_path / "mountinfo")
        if mounts:
            disks.MOUNTS.write_text("\n".join(mounts) + "\n")
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return set_up


@pytest.mark.parametrize(
    ("mounts", "variables", "cause"),
    [
        ([LAYER], {}, "own layer.*-v trakty:/data"),
        ([LAYER, mounted("/x", at="/dat"), mounted("/x", at="/data/cache")], {}, "own layer"),
        ([mounted(f"/var/lib/docker/btrfs/subvolumes/{ID}", "/", "btrfs")], {}, "own layer"),
        ([f"1 0 0:9 / / rw - zfs tank/docker/{ID} rw"], {}, "own layer"),
        ([LAYER, mounted(f"/var/lib/docker/volumes/{ID}/_data")], {}, "anonymous.*trakty:/data"),
        ([LAYER, mounted("/pods/1/volumes/kubernetes.io~empty-dir/data")], {}, "anonymous"),
        ([LAYER, NAMED, mounted("/", kind="tmpfs")], {}, "in memory"),
        ([DISK], {"FLY_APP_NAME": "trakty"}, r"Fly.*\[mounts\].* at /data"),
        ([DISK], {"RENDER": "true"}, "Render.*persistent disk at /data"),
        ([DISK], {"DYNO": "worker.1"}, "Heroku has no volumes"),
        ([LAYER, NAMED], RAILWAY, "Attach a volume at /data"),
        ([LAYER], RAILWAY | {"RAILWAY_VOLUME_MOUNT_PATH": "/dat"}, "Use the volume at /dat,"),
    ],
)
def test_a_wiped_disk_is_refused_with_the_volume_that_it_needs(machine, mounts, variables, cause):
    machine(mounts, variables)
    database = Path("/data/no-such.db")
    wiped = wiped_disk(Settings(database=database))
    assert wiped.refuses_start
    assert re.search(f"{cause}.*TRAKTY_ALLOW_TEMPORARY_DISK", wiped.advice)
    assert wiped_disk(Settings(database=database, allow_temporary_disk=True)) is None


@pytest.mark.parametrize(
    ("mounts", "variables", "folder"),
    [
        ([], {}, "/data"),
        ([DISK, mounted("/", "/run", "tmpfs")], {}, "/data"),
        ([LAYER, NAMED], {}, "/data/games"),
        ([NAMED, LAYER], {}, "/data"),
        ([LAYER, mounted("/home/ola/gry", at=r"/moje\040gry")], {}, "/moje gry"),
        ([DISK, mounted("/")], {"FLY_APP_NAME": "trakty"}, "/data"),
        ([LAYER, mounted("/")], {"RENDER": "true"}, "/data"),
        ([LAYER, mounted("/var/lib/dokku/data")], {"DYNO": "worker.1"}, "/data"),
        ([LAYER, NAMED], RAILWAY | {"RAILWAY_VOLUME_MOUNT_PATH": "/data/"}, "/data"),
    ],
)
def test_a_lasting_disk_is_accepted(machine, mounts, variables, folder):
    machine(mounts, variables)
    assert wiped_disk(Settings(database=Path(folder, "no-such.db"))) is None


def test_a_link_is_judged_by_where_it_leads(machine, tmp_path):
    machine([LAYER, NAMED], {})
    (tmp_path / "link").symlink_to("/data")
    assert disks.why_wiped(tmp_path / "link" / "trakty.db") is None


def test_a_dyno_must_be_told_where_its_volume_is(machine):
    machine([DISK, mounted("/", at="/app")], {"DYNO": "worker.1", "XDG_DATA_HOME": "/app/share"})
    assert wiped_disk(Settings()).refuses_start


async def test_run_and_doctor_agree_and_games_that_are_there_go_on(standin, tmp_path):
    bot = BotProcess(standin, tmp_path, TRAKTY_ALLOW_TEMPORARY_DISK="", **RAILWAY)
    status, refusal = await bot.command("run")
    (told,) = problems((await bot.command("doctor"))[1])
    assert (status, standin.sessions, bot.database.exists()) == (1, 0, False)
    assert "will not start" in told
    assert told.endswith(refusal.splitlines()[-1])
    shutil.copy(DATA / "release-1" / "trakty.db", bot.database)
    (told,) = problems((await bot.command("doctor"))[1])
    async with bot:
        assert f"WARNING {told.partition('Disk: ')[2]}" in bot.log.read_text()
    assert "games will be lost" in told
    bot.environment["TRAKTY_ALLOW_TEMPORARY_DISK"] = ' "Yes" '
    assert "Railway" not in (await bot.command("doctor"))[1]
