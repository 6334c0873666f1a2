"""What `trakty doctor` says of a league."""

from bot.leagues.leagues import DamagedLeague, read_league
from bot.storage.stores.leagues import StoredLeague


def problem_with(stored: StoredLeague) -> str | None:
    if stored.status == "cancelled":
        return None
    try:
        league = read_league(stored)
    except DamagedLeague:
        return (
            f"League {stored.id} cannot be loaded. Bring back a backup with `trakty restore`, "
            "or have a moderator use /league end."
        )
    if league.trouble and league.open:
        return (
            f"League {league.id} cannot make threads in channel {league.channel_id} "
            f"({league.trouble.reason}). /league standings there says how to mend it."
        )
    return None
