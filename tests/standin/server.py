"""The stand-in's sockets, its faults, and what a test can do to its world."""

import asyncio
import json
import re
import time
from collections import Counter
from datetime import UTC, datetime
from typing import NamedTuple

import discord
import yarl
from aiohttp import web

from tests.standin.gateway import Gateway
from tests.standin.people import User
from tests.standin.places import BOT_ID, TEXT, Channel, Guild, Role, new_id
from tests.standin.rationing import ThreadRation
from tests.standin.rest import ApiError, Rest

TOKEN = "stand-in.token.not-a-real-one"


class Slow(NamedTuple):
    """A 429 from Discord itself."""

    seconds: float
    everywhere: bool = False


class Ban(NamedTuple):
    """A 429 from Cloudflare, which holds no JSON."""

    seconds: int


class Late(NamedTuple):
    """The request is carried out at once, and its reply takes that long."""

    seconds: float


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
        self.rest, self.gateway = Rest(self), Gateway(self)
        self.threads = ThreadRation(lambda: self.now())
        self.fault = lambda call: None
        """Given "POST /path": None, 429, `Slow`, `Ban`, "drop" or (status, code); or, for a request
        that is carried out, `Late`, "drop-after" or "502-after"."""
        self.on_message = lambda message: None
        self.on_write = lambda message: None
        """Called for a new message of any kind, and for each edit."""
        self.uploads = {}
        self.settle = None
        """With the bot in this process: waits until it has nothing left to do."""
        self.application_id = BOT_ID
        self.guild = self.add_guild()

    async def __aenter__(self):
        app = web.Application(client_max_size=32 * 2**20)
        app.router.add_get("/gateway{tail:.*}", self.gateway.serve)
        app.router.add_get("/uploads/{number}", self._upload)
        app.router.add_route("*", "/api/{path:.*}", self._request)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def _upload(self, request):
        upload = self.uploads[int(request.match_info["number"])]
        upload.fetched += 1
        return web.Response(body=upload.data)

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def sessions(self):
        return self.gateway.sessions

    def add_guild(self, shard=0):
        """`shard` counts if there are two."""
        number = new_id()
        guild = Guild(id=number + (((number >> 22) + shard) % 2 << 22))
        self.guilds[guild.id] = guild
        self.dispatch("GUILD_CREATE", guild.payload([]), guild)
        return guild

    def remove_bot(self, guild):
        del self.guilds[guild.id]
        self.dispatch("GUILD_DELETE", {"id": str(guild.id)}, guild)

    def add_bot(self, guild):
        guild.bot_joined_at = datetime.fromtimestamp(self.now(), UTC).isoformat()
        self.guilds[guild.id] = guild
        self.dispatch("GUILD_CREATE", guild.payload(self.channels.values()), guild)

    def set_available(self, guild, available):
        guild.available = available
        shape = guild.payload(self.channels.values()) if available else {"id": str(guild.id)}
        name = "GUILD_CREATE" if available else "GUILD_DELETE"
        self.dispatch(name, shape | {"unavailable": not available}, guild)

    def add_role(self, name, guild=None, mentionable=True):
        role = Role(name, guild or self.guild, mentionable)
        role.guild.roles.append(role)
        event = {"guild_id": str(role.guild.id), "role": role.payload()}
        self.dispatch("GUILD_ROLE_CREATE", event, role.guild)
        return role

    def add_channel(self, name="games", guild=None, kind=TEXT, parent=None, **facts):
        channel = Channel(name, guild or (parent or self).guild, kind, parent, **facts)
        self.channels[channel.id] = channel
        self.announce(channel, "CREATE")
        return channel

    def threads_of(self, channel):
        return [each for each in self.channels.values() if each.parent is channel]

    def delete_channel(self, channel):
        for each in (*self.threads_of(channel), channel):
            del self.channels[each.id]
        self.announce(channel, "DELETE")

    def archive(self, thread, archived=True):
        thread.archived = archived
        self.announce(thread)

    def rename(self, channel, name):
        channel.name = name
        self.announce(channel)

    def deny(self, channel, **permissions):
        """Take those from the bot, and give back all others."""
        channel.denied = discord.Permissions(**permissions)
        self.announce(channel)

    def hide(self, channel, user):
        channel.hidden_from.add(user.id)
        self.announce(channel)

    def let_moderate(self, user, channel):
        """Manage Messages in that channel and its threads only."""
        channel.moderators.add(user.id)
        self.announce(channel)

    def announce(self, channel, what="UPDATE"):
        if channel.has_bot:
            name = f"{'THREAD' if channel.is_thread else 'CHANNEL'}_{what}"
            self.dispatch(name, channel.payload(), channel.guild)

    def add_user(self, name, guild=None, **facts):
        user = User(self, name, **facts)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        for each in [guild] if guild else self.guilds.values():
            each.members.add(user.id)
        return user

    def dispatch(self, name, data, guild=None):
        self.gateway.dispatch(self.gateway.shard_of(guild.id) if guild else 0, name, data)

    async def _request(self, request):
        call = f"{request.method} /{request.match_info['path']}"
        self.calls[call] += 1
        try:
            body, files = await _read(request)
        except (ValueError, ConnectionError):  # The bot was killed in mid-request.
            return web.Response(status=400)
        fault = self.fault(call)
        headers, wait = ({}, 0) if fault else self.threads.take(call)
        fault = Slow(wait) if wait else fault
        try:
            if "secret-" not in call and request.headers["Authorization"] != f"Bot {TOKEN}":
                raise ApiError(401, 0)
            if fault == 429 or isinstance(fault, Slow):
                seconds, everywhere = Slow(0.05) if fault == 429 else fault
                return _json(
                    {"retry_after": seconds, "global": everywhere}, 429, Via="1.1 google", **headers
                )
            if isinstance(fault, Ban):
                retry = {"Retry-After": str(fault.seconds)}
                return web.Response(text="error code: 1015", status=429, headers=retry)
            if type(fault) is tuple:
                raise ApiError(*fault)
            answer = None if fault == "drop" else self.rest.answer(call, body, files)
        except ApiError as error:
            return _json({"code": error.code, "message": "refused"}, error.status)
        if fault == "502-after":
            return _json({"code": 0, "message": "bad gateway"}, 502)
        if isinstance(fault, Late):
            await asyncio.sleep(fault.seconds)
        elif fault and request.transport:
            request.transport.abort()
        return _json(answer, **headers)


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
        if f"files[{each['id']}]" in parts
    ]
