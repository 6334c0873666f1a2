"""The stand-in's gateway: one connection for each shard, and the ways in which they fail."""

import asyncio
from collections import Counter

from aiohttp import web

from tests.standin.places import BOT

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _RECONNECT, _INVALID, _HELLO, _ACK = (
    0,
    1,
    2,
    6,
    7,
    9,
    10,
    11,
)


class Gateway:
    def __init__(self, standin):
        self.standin = standin
        self.shard_count, self.presence = 1, None
        self.sequences, self.sessions = Counter(), 0
        self.fault = lambda step: None
        """Given "handshake" or "resume address": a status. Given "resume": true to refuse it."""
        self.connections = {}
        """By shard: the socket, and the queue of what it is to be sent."""
        self._missed = {}
        self._withheld = {}

    def shard_of(self, guild_id):
        return (int(guild_id) >> 22) % self.shard_count

    def dispatch(self, shard, name, data):
        """What a shard misses is replayed if it resumes, and lost if it starts afresh."""
        if shard in self.connections:
            self.sequences[shard] += 1
            event = {"op": _DISPATCH, "t": name, "s": self.sequences[shard], "d": data}
            self.connections[shard][1].put_nowait(event)
        elif name != "INTERACTION_CREATE":
            self._missed.setdefault(shard, []).append((name, data))

    def ask_to_reconnect(self, shard=0):
        if shard in self.connections:
            self.connections.pop(shard)[1].put_nowait({"op": _RECONNECT, "d": None})

    async def hang_up(self, code, shard=0):
        await self.connections.pop(shard)[0].close(code=code)

    def cut_off(self, shard):
        """It is not greeted again until `let_back`."""
        self._withheld[shard] = None
        self.ask_to_reconnect(shard)

    def let_back(self, shard):
        if greeting := self._withheld.pop(shard):
            self._greet(shard, *greeting)

    def is_waiting(self, shard):
        return self._withheld.get(shard) is not None

    async def serve(self, request):
        if status := self.fault("resume address" if "resume" in request.path else "handshake"):
            return web.Response(status=status)
        socket, events = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        events.put_nowait({"op": _HELLO, "d": {"heartbeat_interval": 41250}})

        async def forward():
            while True:
                await socket.send_json(await events.get())

        sender = asyncio.create_task(forward())
        try:
            async for frame in socket:
                self._hear(frame.json(), (socket, events))
        finally:
            sender.cancel()
            await asyncio.gather(sender, return_exceptions=True)
            self.connections = {k: v for k, v in self.connections.items() if v[0] is not socket}
        return socket

    def _hear(self, frame, connection):
        op, data = frame["op"], frame["d"]
        if op == _HEARTBEAT:
            connection[1].put_nowait({"op": _ACK})
        elif op == _RESUME and self.fault("resume"):
            connection[1].put_nowait({"op": _INVALID, "d": False})
        elif op in (_IDENTIFY, _RESUME):
            self.presence = data.get("presence", self.presence)
            shard = data.get("shard", [0])[0] if op == _IDENTIFY else int(data["session_id"])
            if shard in self._withheld:
                self._withheld[shard] = connection, op == _RESUME
            else:
                self._greet(shard, connection, op == _RESUME)

    def _greet(self, shard, connection, resuming):
        standin, missed = self.standin, self._missed.pop(shard, [])
        self.connections[shard] = connection
        self.sessions += 1
        if resuming:
            for name, data in [*missed, ("RESUMED", {})]:
                self.dispatch(shard, name, data)
            return
        own = {guild: [] for guild in standin.guilds.values() if self.shard_of(guild.id) == shard}
        ready = {"user": BOT, "application": {"id": str(standin.application_id), "flags": 0}}
        ready |= {"session_id": str(shard), "shard": [shard, self.shard_count]}
        ready["resume_gateway_url"] = f"ws://127.0.0.1:{standin.port}/gateway/resume"
        ready["guilds"] = [{"id": str(guild.id), "unavailable": True} for guild in own]
        self.dispatch(shard, "READY", ready)
        for channel in standin.channels.values():
            own.get(channel.guild, []).append(channel)
        for guild, channels in own.items():
            if guild.available:
                self.dispatch(
                    shard, "GUILD_CREATE", guild.payload(channels) | {"unavailable": False}
                )
