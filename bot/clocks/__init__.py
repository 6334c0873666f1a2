"""Counting a player's time. Nothing here knows a game, a database or Discord."""
