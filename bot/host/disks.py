"""Whether a file is on a disk that the next deploy or restart wipes."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

MOUNTS = Path("/proc/self/mountinfo")

_IN_MEMORY: Final = ("tmpfs", "ramfs", "rootfs", "devtmpfs")
_LAYERED: Final = ("overlay", "fuse.fuse-overlayfs", "aufs")
_CONTAINER_LAYER: Final = re.compile(
    r"[/-][0-9a-f]{64}(/|$)|/io\.containerd\.snapshotter\.|^/dev/mapper/.*-snap-\d+$"
)
_NUMBERED_DATASET: Final = re.compile(r"(?<!/ROOT)/\d+$")
"""containerd's layers on ZFS. What is under ROOT is a machine's own system."""
_READ_ONLY_SYSTEM: Final = ("/media/root-rw/", "/upper/data")
"""Where Raspberry Pi OS keeps its changes with the overlay on: now, and before Bookworm."""
_PI_CURE: Final = (
    "Switch the overlay off (on a Raspberry Pi: raspi-config, Performance Options), or use a "
    "second disk and spare it with overlayroot=tmpfs:recurse=0 in cmdline.txt"
)
_OPENWRT: Final = "overlayfs:/overlay"
_UNNAMED_VOLUME: Final = re.compile(r"/volumes/[0-9a-f]{64}/_data|/kubernetes\.io~empty-dir/")
_PLATFORMS: Final = {  # By the variable that each sets: its name, and how to get a volume.
    "FLY_APP_NAME": ("Fly", "Attach a volume, under [mounts] in fly.toml,"),
    "RENDER": ("Render", "Attach a persistent disk"),
    "DYNO": ("this host", "Heroku has no volumes, so it will not do. Elsewhere, attach one"),
}


class _Mount(NamedTuple):
    point: Path
    kind: str
    source: str
    subfolder: str
    """The part of the source that is mounted."""
    upper: str
    """Where an overlay keeps what is written to it."""


def why_wiped(file: Path, chosen: bool = True) -> str | None:
    """Say why a file will not last, wherever links lead, and what disk it needs.

    ``None`` if it seems safe. A path that the host has not `chosen` is the default one.
    """
    file = file.resolve()
    mount, folder = _mount_of(file), file.parent
    on_root = mount is None or mount.point == Path("/")
    if os.environ.get("RAILWAY_SERVICE_ID"):
        volume = os.environ.get("RAILWAY_VOLUME_MOUNT_PATH")
        if not volume:
            return f"Railway wipes {folder} at each deploy. Attach a volume at {folder}"
        if not file.is_relative_to(Path(volume).resolve()):
            return f"Railway wipes {folder} at each deploy. Use the volume at {volume}"
        return None
    for variable, (platform, cure) in _PLATFORMS.items():
        # A dyno's home folder may be a mount of its own, and is wiped all the same.
        if os.environ.get(variable) and (on_root or (variable == "DYNO" and not chosen)):
            return f"{folder} is wiped at each restart on {platform}. {cure} at {folder}"
    if mount is None:
        return None
    if _is_in_memory(mount):
        return f"{folder} is in memory ({mount.kind}), and is wiped at each restart. Use a disk"
    if _UNNAMED_VOLUME.search(mount.subfolder):
        where = "an anonymous volume, which the next container will not get"
    elif _CONTAINER_LAYER.search(mount.upper) or (on_root and _is_container_layer(mount)):
        where = "the container's own layer, which goes with the container"
    elif _is_overlay_in_memory(mount):
        cure = _PI_CURE if mount.upper.startswith(_READ_ONLY_SYSTEM) else "Use a disk outside it"
        return f"{folder} is under an overlay in memory, and is wiped at each restart. {cure}"
    else:
        return None
    return f"{folder} is on {where}. Mount a named volume there, as with `-v trakty:{folder}`"


def _is_in_memory(mount: _Mount) -> bool:
    return mount.kind in _IN_MEMORY or mount.source.startswith("/dev/zram")


def _upper_mount(overlay: _Mount) -> _Mount | None:
    """Find the disk that an overlay writes to. In a container that is out of sight."""
    found = _mount_of(Path(overlay.upper)) if overlay.upper else None
    return found if found and found.point != Path("/") else None


def _is_overlay_in_memory(mount: _Mount) -> bool:
    upper = _upper_mount(mount)
    return _is_in_memory(upper) if upper else mount.upper.startswith(_READ_ONLY_SYSTEM)


def _is_container_layer(root: _Mount) -> bool:
    """Overlay is usual. With btrfs, ZFS or plain folders, the layer is named by an id."""
    if root.kind in _LAYERED:
        machines_own = root.source.startswith(_OPENWRT) or root.upper.startswith(_READ_ONLY_SYSTEM)
        return not machines_own and not _upper_mount(root)
    numbered = root.kind == "zfs" and _NUMBERED_DATASET.search(root.source)
    return bool(numbered) or any(map(_CONTAINER_LAYER.search, (root.source, root.subfolder)))


def _mount_of(file: Path) -> _Mount | None:
    found = None
    with suppress(OSError):  # Only Linux has the list.
        for line in os.fsdecode(MOUNTS.read_bytes()).splitlines():
            place, _, system = line.partition(" - ")
            subfolder, point = map(_unescaped, place.split(" ")[3:5])
            kind, source = system.split(" ")[:2]
            upper = _unescaped(system.partition("upperdir=")[2].partition(",")[0])
            # The deepest counts, and of several at one point the last.
            if file.is_relative_to(point) and (
                not found or Path(point).is_relative_to(found.point)
            ):
                found = _Mount(Path(point), kind, source, subfolder, upper)
    return found


def _unescaped(text: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), text)
