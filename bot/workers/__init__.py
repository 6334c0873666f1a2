"""Worker processes: the bot's side in ``pool``, and their own in ``process``."""
