"""The real bot in a browser, through simcord's preview."""
