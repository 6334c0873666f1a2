"""``trakty health``: a quick check for containers and monitors. It asks Discord nothing."""

import time

from bot.cli.support.host import settings_or_stop, stop
from bot.host.terminal import say
from bot.storage.errors import StorageUnavailable
from bot.storage.inspection import last_heartbeat

_SILENT_AFTER = 120
"""Seconds: four missed heartbeats."""


def command() -> None:
    """Exit 0 if the bot has lately written to its database and been connected to Discord."""
    database = settings_or_stop().database
    try:
        beat = last_heartbeat(database)
    except StorageUnavailable as error:
        stop(f"Unhealthy: {database} cannot be read ({error}).")
    if beat is None:
        stop("Unhealthy: the bot has not connected to Discord yet.")
    if abs(age := int(time.time()) - beat.at) > _SILENT_AFTER:
        stop(f"Unhealthy: the bot's last sign of life was {age} s ago.")
    if beat.disconnected_for > _SILENT_AFTER:
        stop(f"Unhealthy: the bot has had no connection to Discord for {beat.disconnected_for} s.")
    say("Healthy.")
