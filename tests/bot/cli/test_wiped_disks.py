"""A database on a disk that will be wiped. Mount lists are written as Linux gives them."""

import os
import re
import shutil
from pathlib import Path

import pytest

from bot.cli.support.lasting_disk import what_is_wiped
from bot.cli.support.start_checks import Effect, start_faults
from bot.host import disks
from bot.host.settings import Settings
from tests.bot.cli.test_doctor import problems
from tests.kit import DATA
from tests.standin.process import BotProcess

ID = "0123456789abcdef" * 4
DISK = "1 0 8:1 / / rw,relatime shared:1 - ext4 /dev/sda1 rw"
LAYER = "1 0 0:50 / / rw,relatime - overlay overlay rw,lowerdir=/a:/b"
RAILWAY = {"RAILWAY_SERVICE_ID": "1"}


def mounted(subfolder, at="/data", kind="ext4"):
    return f"2 1 8:1 {subfolder} {at} rw,relatime master:1 - {kind} /dev/sda1 rw"


def overlay(upper, at="/", source="overlay"):
    return f"3 1 0:50 / {at} rw - overlay {source} rw,lowerdir=/a,upperdir={upper},workdir=/w"


PI = [
    overlay("/media/root-rw/overlay", source="overlayroot"),
    mounted("/", "/media/root-rw", "tmpfs"),
]
OPENWRT = overlay("/overlay/upper", source="overlayfs:/overlay")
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
        (["1 1 0:2 / / rw - rootfs rootfs rw"], {}, "in memory.*Use a disk"),
        (["1 0 0:9 / / rw - zfs tank/containerd/42 rw"], {}, "own layer"),
        ([mounted("/io.containerd.snapshotter.v1.btrfs/active/4", "/", "btrfs")], {}, "own layer"),
        ([overlay(f"/var/lib/docker/overlay2/{ID}/diff"), mounted("/", "/var")], {}, "own layer"),
        (PI, {}, "overlay in memory.*raspi-config"),
        ([overlay("/upper/data")], {}, "raspi-config"),
        ([*PI, overlay("/media/root-rw/overlay/data", "/data")], {}, "recurse=0"),
        ([LAYER, overlay("/media/root-rw/overlay", "/data")], {}, "recurse=0"),
        ([overlay("/tmp/root/upper"), mounted("/", "/tmp", "tmpfs")], {}, "disk outside it"),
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
    assert re.search(cause, what_is_wiped(Settings(database=database)))
    assert what_is_wiped(Settings(database=database, allow_temporary_disk=True)) is None


@pytest.mark.parametrize(
    ("mounts", "variables", "folder"),
    [
        ([], {}, "/data"),
        ([DISK, mounted("/", "/run", "tmpfs")], {}, "/data"),
        ([LAYER, NAMED], {}, "/data/games"),
        ([NAMED, LAYER], {}, "/data"),
        ([*PI, mounted("/")], {}, "/data"),
        ([OPENWRT, mounted("/", "/overlay", "f2fs")], {}, "/data"),
        ([OPENWRT], {}, "/data"),
        (["1 1 0:2 / / rw - rootfs rootfs rw", DISK], {}, "/data"),
        (["1 0 0:9 / / rw - zfs rpool/data/subvol-100-disk-0 rw"], {}, "/data"),
        (["1 0 0:9 / / rw - zfs zroot/ROOT/2026 rw"], {}, "/data"),
        ([mounted("/@/.snapshots/1/snapshot", "/", "btrfs")], {}, "/data"),
        ([LAYER, mounted("/home/ola/gry", at=r"/moje\040gry")], {}, "/moje gry"),
        ([DISK, mounted("/")], {"FLY_APP_NAME": "trakty"}, "/data"),
        ([LAYER, mounted("/")], {"RENDER": "true"}, "/data"),
        ([LAYER, mounted("/var/lib/dokku/data")], {"DYNO": "worker.1"}, "/data"),
        ([LAYER, NAMED], RAILWAY | {"RAILWAY_VOLUME_MOUNT_PATH": "/data/"}, "/data"),
    ],
)
def test_a_lasting_disk_is_accepted(machine, mounts, variables, folder):
    machine(mounts, variables)
    assert what_is_wiped(Settings(database=Path(folder, "no-such.db"))) is None


def test_a_link_is_judged_by_where_it_leads(machine, tmp_path):
    machine([LAYER, NAMED], {})
    (tmp_path / "link").symlink_to("/data")
    assert disks.why_wiped(tmp_path / "link" / "trakty.db") is None


def test_a_file_that_is_mounted_alone_leaves_its_log_behind(machine, tmp_path):
    database = tmp_path / "trakty.db"
    database.touch()
    machine([LAYER, mounted("/home/ola/trakty.db", at=database)], {})
    (fault,) = start_faults(Settings(database=database))
    assert (fault.effect, "trakty.db-wal" in fault.text) == (Effect.REFUSES_START, True)
    shutil.copy(DATA / "release-1" / "trakty.db", database)
    (fault,) = start_faults(Settings(database=database))
    assert fault.effect is Effect.STOPS_NEW_GAMES


def test_backups_must_last_too_wherever_they_really_are(machine, tmp_path):
    def told(database, second=None):
        return what_is_wiped(Settings(database=database, second_backup_folder=second))

    disk, layer = tmp_path / "disk", tmp_path / "layer"
    disk.mkdir()
    layer.mkdir()
    machine([LAYER, mounted("/", at=disk)], {})
    (layer / "trakty.db").symlink_to(disk / "trakty.db")
    assert f"Set TRAKTY_DB={disk / 'trakty.db'}" in told(layer / "trakty.db")
    (layer / "trakty.db.backups").symlink_to(disk)
    assert told(layer / "trakty.db") is None
    assert "second copies would be lost" in told(disk / "trakty.db", second=tmp_path)
    assert told(disk / "trakty.db", second=tmp_path / "unplugged") is None
    (disk / "trakty.db.backups").symlink_to(layer)
    assert "trakty.db.backups is a link" in told(disk / "trakty.db")


def test_a_dyno_must_be_told_where_its_volume_is(machine):
    machine([DISK, mounted("/", at="/app")], {"DYNO": "worker.1", "XDG_DATA_HOME": "/app/share"})
    assert "Heroku has no volumes" in what_is_wiped(Settings())


async def test_run_and_doctor_agree_and_games_that_are_there_go_on(standin, tmp_path):
    bot = BotProcess(standin, tmp_path, TRAKTY_ALLOW_TEMPORARY_DISK="", **RAILWAY)
    status, refusal = await bot.command("run")
    (told,) = problems((await bot.command("doctor"))[1])
    assert (status, standin.sessions, bot.database.exists()) == (1, 0, False)
    assert "will not start" in told
    assert told.endswith(refusal.splitlines()[-1])
    assert "TRAKTY_ALLOW_TEMPORARY_DISK=yes" in told
    shutil.copy(DATA / "release-1" / "trakty.db", bot.database)
    (told,) = problems((await bot.command("doctor"))[1])
    async with bot:
        assert f"WARNING {told.removeprefix('PROBLEM ')}" in bot.log.read_text()
    assert "no new one starts" in told
    bot.environment["TRAKTY_ALLOW_TEMPORARY_DISK"] = ' "Yes" '
    assert "Railway" not in (await bot.command("doctor"))[1]
