"""What storage can refuse, with no SQLite types for callers to know."""


class CannotOpen(Exception):
    """The database cannot be used. The message tells the host what to do."""


class StorageUnavailable(Exception):
    """Nothing was stored: the database is locked, the disk is full, or it cannot be read."""


class ChannelTaken(Exception):
    """The channel already has an open game."""
