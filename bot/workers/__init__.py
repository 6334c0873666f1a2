"""Worker processes: the bot's side in ``pool`` and ``worker``, and their own in ``process``."""
