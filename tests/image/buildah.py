"""The image and its containers, in a store of their own that is thrown away."""

import asyncio
import json
import os
import signal
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.standin.process import ROOT, BotProcess

_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
_PACKAGES = "python3,python3-venv,python-is-python3,ca-certificates"


class Image:
    def __init__(self, folder):
        self.folder = folder
        self.tool = ["buildah", "--root", folder / "store", "--runroot", folder / "run"]

    def buildah(self, *arguments):
        return subprocess.check_output([*self.tool, *arguments], text=True).strip()

    def make_base(self):
        """Debian with Python, as the Dockerfile's own base is, but needing no registry."""
        archive = self.folder / "base.tar"
        options = "--quiet", "--variant=minbase", f"--include={_PACKAGES}"
        subprocess.run(["mmdebstrap", *options, "trixie", archive], check=True)
        empty = self.buildah("from", "scratch")
        self.buildah("add", "--quiet", empty, archive, "/")
        self.buildah("config", "--env", f"PATH={_PATH}", empty)
        self.buildah("commit", "--quiet", "--rm", empty, "base")
        return "localhost/base"

    def build(self, base):
        # pip in the build must trust whatever this machine does.
        trusted = ssl.get_default_verify_paths().cafile
        shared = [f"--volume={trusted}:/etc/ssl/certs/ca-certificates.crt:ro"] if trusted else []
        options = "--quiet", "--isolation=chroot", "--format=docker", f"--build-arg=BASE={base}"
        self.buildah("bud", *options, *shared, "--tag=trakty", ROOT)
        self.config = json.loads(self.buildah("inspect", "--type=image", "trakty"))["Docker"][
            "config"
        ]


class Container(BotProcess):
    """A fresh container of the image. Only the stand-in's launcher comes from outside."""

    def __init__(self, image, standin, volumes, user=None, **settings):
        super().__init__(standin, image.folder)
        self.image, self.name = image, image.buildah("from", "--pull-never", "trakty")
        self.log = image.folder / f"{self.name}.log"
        self.log.write_text("")
        mounts = volumes | {"/outside/tests": f"{ROOT / 'tests'}"}
        self.options = [f"--volume={source}:{target}" for target, source in mounts.items()]
        self.options += [f"--env={name}={value}" for name, value in settings.items()]
        self.options += [f"--user={user}"] if user else []

    def _inside(self, *command, options=()):
        run = "run", "--isolation=chroot", *self.options, *options, self.name, "--"
        return [*self.image.tool, *run, *command]

    def _spawn(self, arguments, **streams):
        launcher = "python", "-B", "-m", "tests.standin.launch", str(self.standin.port)
        command = self._inside(*launcher, *arguments, options=["--env=PYTHONPATH=/outside"])
        return asyncio.create_subprocess_exec(*command, **streams)

    def execute(self, *command):
        """Run something that does not talk to Discord, with nothing in between."""
        done = subprocess.run(self._inside(*command), capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    async def stop(self, how=signal.SIGTERM):
        """Signal the bot itself, as an engine does, and not buildah."""
        with suppress(OSError, IndexError):  # It has ended already.
            os.kill(_python_under(self.process.pid), how)
        return await self.process.wait()

    def remove(self):
        self.image.buildah("rm", self.name)


def _python_under(pid):
    while not Path(f"/proc/{pid}/comm").read_text().startswith("python"):
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        pid = int(" ".join(each.read_text() for each in lists).split()[0])
    return pid
