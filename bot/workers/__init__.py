"""Worker processes. ``process`` is a worker's own side, and the rest is the bot's."""
