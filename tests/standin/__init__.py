"""A stand-in for Discord on loopback: REST and the gateway, for the real discord.py to talk to."""

from tests.standin.people import Reply, User
from tests.standin.server import TOKEN, Ban, Late, Slow, StandIn, point_discord_py_at

__all__ = ["TOKEN", "Ban", "Late", "Reply", "Slow", "StandIn", "User", "point_discord_py_at"]
