"""``python -m tests.image [BASE]``, as root on Linux. With no base image named, one is made."""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.image.buildah import Container, Image
from tests.standin import TOKEN, StandIn
from tests.standin.process import PATIENCE, until

FULL_STRENGTH = "compiled, and at full strength"
USER = 1000


def new_volume(image, name):
    """Make a folder that belongs to whoever owns the image's /data, as Docker does."""
    scratch = image.buildah("from", "--pull-never", "trakty")
    volume = image.folder / name
    subprocess.run(["cp", "-a", f"{image.buildah('mount', scratch)}/data", volume], check=True)
    image.buildah("rm", scratch)
    return volume


async def succeeds(container, *arguments, typed=""):
    status, output = await container.command(*arguments, typed=typed)
    assert status == 0, output
    return output


async def play_a_round(person, channel):
    posted = len(channel.messages)
    for command in ("tax", "travel", "end"):
        await person.slash(channel, command)
    await until(lambda: len(channel.messages) >= posted + 2 and "master" in channel.last.content)
    assert channel.last.files[0][1].startswith(b"\x89PNG")


async def refuses_a_wiped_disk(image, standin):
    anonymous = image.folder / "volumes" / ("f" * 64)
    anonymous.mkdir(parents=True)
    unnamed = new_volume(image, anonymous / "_data")
    alone = new_volume(image, "one file") / "trakty.db"
    alone.touch()
    os.chown(alone, USER, USER)
    for volumes, cause in (
        ({}, "own layer"),
        ({"/data": unnamed}, "anonymous volume"),
        ({"/data/trakty.db": alone}, "only the file"),
    ):
        container = Container(image, standin, volumes, DISCORD_TOKEN=TOKEN)
        for command in ("run", "doctor"):
            async with asyncio.timeout(PATIENCE):
                status, output = await container.command(command)
            assert (status, cause in output) == (1, True), output
        container.remove()
    print("With no volume, an anonymous one or only the file mounted, run and doctor refuse.")


async def first_container(image, standin, volumes, person, channel):
    container = Container(image, standin, volumes, TRAKTY_SECOND_BACKUP_FOLDER="/second")
    health = image.config["Healthcheck"]["Test"][1:]
    assert container.execute("id", "-u")[1].strip() != "0"
    assert container.execute(*image.config["Entrypoint"], "--version")[0] == 0
    size = container.execute("du", "-sm", "/opt/trakty")[1].split()[0]
    print(f"The install in the image takes {size} MB by `du -sm` (reach: 430).")
    await succeeds(container, "setup", typed=f"{TOKEN}\n")
    assert container.execute(*health)[0] == 1
    async with container:
        await person.slash(channel, "game new")
        await person.slash(channel, "game add-computer", level="master")
        await person.slash(channel, "game start")
        await until(lambda: person.unasked)
        await play_a_round(person, channel)
        async with asyncio.timeout(4 * PATIENCE):
            while FULL_STRENGTH not in await succeeds(container, "doctor"):  # noqa: ASYNC110
                await asyncio.sleep(10)
        await play_a_round(person, channel)
        await person.slash(channel, "tax")
        assert container.execute(*health)[0] == 0
        await succeeds(container, "backup")
        assert await container.stop() == 0
    assert "Every game is stored" in container.log.read_text()
    container.remove()
    print("setup, two rounds against master, doctor, the health check, backup and a clean stop.")


async def goes_on(container, person, channel):
    began = time.perf_counter()
    async with container:
        assert "One action left" in (await person.slash(channel, "play")).content
        await person.slash(channel, "undo")
        await play_a_round(person, channel)
        took = time.perf_counter() - began
        assert await container.stop() == 0
    container.remove()
    return took


async def restores_as_root(image, standin, second, person, channel):
    """As in a platform's console, which is root's while the bot runs as its own user."""
    volumes = {"/data": new_volume(image, "console"), "/second": second}
    settings = {"DISCORD_TOKEN": TOKEN, "TRAKTY_SECOND_BACKUP_FOLDER": "/second"}
    container = Container(image, standin, volumes, **settings)
    async with asyncio.timeout(PATIENCE):
        status, output = await container.command("run")
    assert (status, "TRAKTY_RESTORE_FROM" in output) == (1, True), output
    console = Container(image, standin, volumes, user="0:0", **settings)
    assert console.execute("id", "-u")[1].strip() == "0"
    for arguments in ["restore", "latest"], ["backup"], ["restore", "1"], ["doctor"]:
        await succeeds(console, *arguments)
    console.remove()
    files = [file for volume in volumes.values() for file in volume.rglob("*")]
    assert [file for file in files if file.stat().st_uid != USER] == []
    await goes_on(container, person, channel)
    print("An empty volume is refused. After restore and backup as root, user 1000 plays on.")


async def play_in(image):
    async with StandIn() as standin:
        channel, ola = standin.add_channel(), standin.add_user("Ola")
        await refuses_a_wiped_disk(image, standin)
        volumes = {name: new_volume(image, name.strip("/")) for name in ("/data", "/second")}
        await first_container(image, standin, volumes, ola, channel)

        compiled = {file: file.stat().st_mtime for file in volumes["/data"].rglob("*.nbc")}
        container = Container(image, standin, volumes)
        assert FULL_STRENGTH in await succeeds(container, "doctor")
        took = await goes_on(container, ola, channel)
        assert compiled == {file: file.stat().st_mtime for file in compiled} != {}
        print(f"A new container has the game, and master played compiled after {took:.1f} s.")

        second = volumes["/second"]
        volumes = {"/data": new_volume(image, "another machine"), "/old:ro": second}
        container = Container(image, standin, volumes, DISCORD_TOKEN=TOKEN)
        await succeeds(container, "restore", "/old")
        await goes_on(container, ola, channel)
        print("On an empty volume, restore brings the game back from the second folder.")
        await restores_as_root(image, standin, second, ola, channel)
    assert standin.violations == []


def main():
    needed = ["buildah"] if sys.argv[1:] else ["buildah", "mmdebstrap"]
    if os.geteuid() != 0 or not all(map(shutil.which, needed)):
        sys.exit(f"Run this as root, with {' and '.join(needed)} installed.")
    with tempfile.TemporaryDirectory() as folder:
        image = Image(Path(folder))
        image.build(sys.argv[1] if sys.argv[1:] else image.make_base())
        try:
            asyncio.run(play_in(image))
        finally:
            image.buildah("rm", "--all")


if __name__ == "__main__":
    main()
