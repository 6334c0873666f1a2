"""Buttons for a person's settings, holidays and data."""

from typing import Final

from bot.ui.routes.route import KEY, Part, Route

OFFER_ZONES: Final = Route("zones")
ZONE: Final = Route("zone")
END_HOLIDAY: Final = Route("home")
DOWNLOAD: Final = Route("my-data")
ASK_TO_ERASE: Final = Route("erase")
ERASE: Final = Route("erase-yes")
AWAY: Final = Route("away", Part("[0-9]{1,12}"), Part("wait|computer"))
SETTINGS: Final = Route("settings")
SETTING: Final = Route("setting", KEY)
OFFER_QUIET_HOURS: Final = Route("quiet-hours")
QUIET_HOURS: Final = Route("set-quiet-hours")
PRIVACY: Final = Route("privacy")
