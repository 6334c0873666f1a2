"""The stand-in's sockets, its faults, and what a test can do to its world."""

import asyncio
import json
import re
import time
from collections import Counter

import discord
import yarl
from aiohttp import web

from tests.standin.people import User
from tests.standin.places import BOT, BOT_ID, TEXT, THREAD, Channel, Guild
from tests.standin.rest import ApiError, Rest

TOKEN = "stand-in.token.not-a-real-one"


def point_discord_py_at(port, assign=setattr):
    """Fails hard if that did not take: nothing here may reach Discord itself."""
    assign(discord.http.Route, "BASE", f"http://127.0.0.1:{port}/api")
    gateway = discord.gateway.DiscordWebSocket
    assign(gateway, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{port}/gateway"))
    for route in (discord.http.Route, discord.webhook.async_.Route):
        if not route("GET", "/").url.startswith(f"http://127.0.0.1:{port}/"):
            raise SystemExit("discord.py still points at Discord")


def _json(data, status=200, **headers):
    headers["Content-Type"] = "application/json"  # discord.py takes no charset after it.
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


class StandIn:
    def __init__(self, now=time.time, keeps_files=True):
        self.now, self.keeps_files = now, keeps_files
        self.guilds, self.channels, self.users, self.replies = {}, {}, {}, {}
        self.commands, self.violations, self.calls = [], [], Counter()
        self.rest = Rest(self)
        self.fault = lambda call: None
        """Given "POST /path": None, 429, "drop", "drop-after", or a status and a code."""
        self.on_message = lambda message: None
        self.settle = None
        """With the bot in this process: waits until it has nothing left to do."""
        self.sequence, self.sessions = 0, 0
        self._events = None
        self.guild = self.add_guild()

    async def __aenter__(self):
        app = web.Application(client_max_size=32 * 2**20)
        app.router.add_get("/gateway{tail:/?}", self._gateway)
        app.router.add_route("*", "/api/{path:.*}", self._request)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def add_guild(self):
        guild = Guild()
        self.guilds[guild.id] = guild
        self.dispatch("GUILD_CREATE", guild.payload([]))
        return guild

    def remove_bot(self, guild):
        del self.guilds[guild.id]
        self.dispatch("GUILD_DELETE", {"id": str(guild.id)})

    def add_channel(self, name="games", guild=None, kind=TEXT, parent=None):
        channel = Channel(name, guild or self.guild, kind, parent)
        self.channels[channel.id] = channel
        self.dispatch("THREAD_CREATE" if kind == THREAD else "CHANNEL_CREATE", channel.payload())
        return channel

    def delete_channel(self, channel):
        del self.channels[channel.id]
        self.dispatch("CHANNEL_DELETE", channel.payload())

    def deny(self, channel, **permissions):
        """Take those from the bot, and give back all others."""
        channel.denied = discord.Permissions(**permissions)
        self.dispatch("CHANNEL_UPDATE", channel.payload())

    def add_user(self, name, guild=None, **facts):
        user = User(self, name, **facts)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        for each in [guild] if guild else self.guilds.values():
            each.members.add(user.id)
        return user

    def dispatch(self, name, data):
        """As with Discord, an event is lost while the bot is not connected."""
        if self._events is not None:
            self.sequence += 1
            self._events.put_nowait({"op": 0, "t": name, "s": self.sequence, "d": data})

    def ask_to_reconnect(self):
        self._events.put_nowait({"op": 7, "d": None})

    async def _gateway(self, request):
        socket, events = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        events.put_nowait({"op": 10, "d": {"heartbeat_interval": 41250}})

        async def forward():
            while True:
                await socket.send_json(await events.get())

        sender = asyncio.create_task(forward())
        try:
            async for frame in socket:
                if (op := frame.json()["op"]) == 1:
                    events.put_nowait({"op": 11})
                elif op in (2, 6):
                    self._events = events
                    self._greet(resuming=op == 6)
        finally:
            sender.cancel()
            await asyncio.gather(sender, return_exceptions=True)
            if self._events is events:
                self._events = None
        return socket

    def _greet(self, resuming):
        self.sessions += 1
        if resuming:
            self.dispatch("RESUMED", {})
            return
        ready = {"user": BOT, "application": {"id": str(BOT_ID), "flags": 0}, "session_id": "s"}
        ready["resume_gateway_url"] = f"ws://127.0.0.1:{self.port}/gateway"
        ready["guilds"] = [{"id": str(each), "unavailable": True} for each in self.guilds]
        self.dispatch("READY", ready)
        by_guild = {guild: [] for guild in self.guilds.values()}
        for channel in self.channels.values():
            by_guild.get(channel.guild, []).append(channel)
        for guild, channels in by_guild.items():
            self.dispatch("GUILD_CREATE", guild.payload(channels) | {"unavailable": False})

    async def _request(self, request):
        call = f"{request.method} /{request.match_info['path']}"
        self.calls[call] += 1
        try:
            body, files = await _read(request)
        except (ValueError, ConnectionError):  # The bot was killed in mid-request.
            return web.Response(status=400)
        fault = self.fault(call)
        try:
            if "secret-" not in call and request.headers["Authorization"] != f"Bot {TOKEN}":
                raise ApiError(401, 0)
            if fault == 429:
                return _json({"retry_after": 0.05, "global": False}, 429, Via="1.1 google")
            if isinstance(fault, tuple):
                raise ApiError(*fault)
            answer = None if fault == "drop" else self.rest.answer(call, body, files)
        except ApiError as error:
            return _json({"code": error.code, "message": "refused"}, error.status)
        if fault and request.transport:
            request.transport.abort()
        return _json(answer)


async def _read(request):
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.can_read_body else {}), []
    # Split in one go: aiohttp's own reader would cost the benchmark more than the bot does.
    boundary = request.headers["Content-Type"].partition("boundary=")[2].encode()
    sections = (await request.read()).split(b"--" + boundary)[1:-1]
    parts = {}
    for head, _, data in (section.partition(b"\r\n\r\n") for section in sections):
        parts[re.search(rb' name="(.*?)"', head)[1].decode()] = data[:-2]
    body = json.loads(parts["payload_json"])
    listed = body.get("data", body).get("attachments", [])
    return body, [
        (each["filename"], parts[f"files[{each['id']}]"], each.get("description"))
        for each in listed
    ]
