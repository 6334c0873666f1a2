"""The REST routes that the bot uses."""

import re
import time

from tests.standin import limits
from tests.standin.places import (
    BOT,
    BOT_ID,
    DM,
    FORUM,
    MOMENT,
    NEWS,
    NEWS_THREAD,
    TEXT,
    THREAD,
    Message,
    member_payload,
    new_id,
    user_payload,
)

INTERACTION_LASTS = 15 * 60


class ApiError(Exception):
    def __init__(self, status, code):
        self.status, self.code = status, code


class Rest:
    def __init__(self, standin):
        self.standin = standin
        self.nonces = {}
        self.routes = {
            r"GET /users/@me": lambda *_: BOT,
            r"GET /oauth2/applications/@me": self.application,
            r"GET /gateway/bot": self.gateway,
            r"GET /applications/\d+/commands": lambda *_: self.standin.commands,
            r"PUT /applications/\d+/commands": self.register,
            r"GET /guilds/(\d+)/members/(\d+)": self.member,
            r"POST /users/@me/channels": self.open_dm,
            r"POST /channels/(\d+)/messages": self.send,
            r"GET /channels/(\d+)/messages": self.history,
            r"PATCH /channels/(\d+)/messages/(\d+)": self.edit,
            r"GET /channels/(\d+)/messages/(\d+)": self.message,
            r"GET /channels/(\d+)": lambda _body, _files, number: self._channel(number).payload(),
            r"PATCH /channels/(\d+)": self.edit_thread,
            r"GET /guilds/(\d+)/threads/active": self.active_threads,
            r"GET /channels/(\d+)/threads/archived/public": self.archived_threads,
            r"GET /channels/(\d+)/thread-members/(\d+)": self.thread_member,
            r"POST /channels/(\d+)/threads": self.open_thread,
            r"POST /interactions/(\d+)/[^/]+/callback": self.callback,
            r"POST /webhooks/\d+/secret-(\d+)": self.follow_up,
            r"PATCH /webhooks/\d+/secret-(\d+)/messages/@original": self.edit_original,
            r"PATCH /webhooks/\d+/secret-(\d+)/messages/(\d+)": self.edit_follow_up,
        }

    def answer(self, call, body, files):
        for pattern, route in self.routes.items():
            if match := re.fullmatch(pattern, call):
                return route(body, files, *map(int, match.groups()))
        self._check([f"an unknown route: {call}"])
        return None

    def _check(self, faults):
        if faults := list(faults):
            self.standin.violations += faults
            raise ApiError(400, 50035)

    def application(self, *_):
        facts = {
            "id": str(self.standin.application_id),
            "name": "Trakty",
            "description": "",
            "icon": None,
        }
        facts |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
        return facts | {"owner": user_payload(1, "owner")}

    def register(self, body, _):
        self._check(limits.command_faults(body))
        known = {each["name"]: each["id"] for each in self.standin.commands}
        self.standin.commands = [
            each | {"id": known.get(each["name"]) or str(new_id()), "application_id": str(BOT_ID)}
            for each in body
        ]
        return self.standin.commands

    def gateway(self, *_):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        address, shards = (
            f"ws://127.0.0.1:{self.standin.port}/gateway",
            self.standin.gateway.shard_count,
        )
        return {"url": address, "shards": shards, "session_start_limit": limit}

    def member(self, _body, _files, guild_id, user_id):
        if guild_id not in self.standin.guilds:
            raise ApiError(404, 10004)
        if user_id not in self.standin.guilds[guild_id].members:
            raise ApiError(404, 10007)
        user = self.standin.users[user_id]
        return member_payload(user_payload(user_id, user.name), user.roles)

    def thread_member(self, _body, _files, channel_id, user_id):
        if user_id not in self._channel(channel_id).members:
            raise ApiError(404, 10007)
        ids = {"id": str(channel_id), "user_id": str(user_id)}
        return ids | {"join_timestamp": MOMENT, "flags": 0}

    def open_dm(self, body, _):
        return self.standin.users[int(body["recipient_id"])].dm.payload()

    def _channel(self, channel_id):
        channel = self.standin.channels.get(channel_id)
        if channel is None:
            raise ApiError(404, 10003)
        if channel.guild and not channel.guild.available:
            raise ApiError(503, 0)
        seen = channel.has_bot and channel.allowed.view_channel
        if channel.guild and not (channel.guild.id in self.standin.guilds and seen):
            raise ApiError(403, 50001)
        return channel

    def _fill(self, message, body, files):
        body = {"content": message.content} | body
        self._check(limits.message_faults(body, files))
        message.content = body.get("content") or ""
        message.components = body.get("components", message.components)
        if "attachments" in body:
            listed = {str(each["id"]) for each in body["attachments"]}
            kept = [each for n, each in enumerate(message.files) if str(message.id + n) in listed]
            message.files = kept + (
                files if self.standin.keeps_files else [(n, b"", a) for n, _, a in files]
            )
        self.standin.on_write(message)
        return message

    def send(self, body, files, channel_id):
        channel = self._channel(channel_id)
        if channel.locked:
            raise ApiError(403, 50007 if channel.kind == DM else 160005)
        allowed = channel.allowed
        may_send = allowed.send_messages_in_threads if channel.is_thread else allowed.send_messages
        if channel.kind == FORUM:
            raise ApiError(400, 50008)
        if not may_send or (files and not allowed.attach_files):
            raise ApiError(403, 50013)
        if body.get("enforce_nonce") and body["nonce"] in self.nonces:
            return self.nonces[body["nonce"]].payload()
        message = Message(channel, flags=body.get("flags", 0), at=self.standin.now())
        self._fill(message, body, files)
        message.pinged = self._pinged(body)
        named = body["allowed_mentions"].get("roles", [])
        message.pinged_roles = tuple(
            role.id
            for role in (channel.guild.roles if channel.guild else ())
            if role.mentionable
            and role.id in map(int, named)
            and f"<@&{role.id}>" in message.content
        )
        if channel.archived:
            self.standin.archive(channel, False)
        channel.messages.append(message)
        self.nonces[body.get("nonce")] = message
        self.standin.on_message(message)
        return message.payload()

    def _pinged(self, body):
        allowed = body.get("allowed_mentions")
        if allowed is None or allowed["parse"]:
            self._check(["a message could ping anyone"])
        self._check(["over 100 people may be mentioned"] * (len(allowed.get("users", [])) > 100))
        return tuple(int(u) for u in allowed.get("users", []) if f"<@{u}>" in body["content"])

    def history(self, _body, _files, channel_id):
        return [message.payload() for message in self._channel(channel_id).messages[:-51:-1]]

    def _message(self, channel_id, message_id):
        for message in self._channel(channel_id).messages:
            if message.id == message_id:
                return message
        raise ApiError(404, 10008)

    def message(self, _body, _files, channel_id, message_id):
        return self._message(channel_id, message_id).payload()

    def edit(self, body, files, channel_id, message_id):
        message = self._message(channel_id, message_id)
        if message.channel.archived:
            raise ApiError(400, 50083)
        if files and not message.channel.allowed.attach_files:
            raise ApiError(403, 50013)
        message.edits, message.arrived = message.edits + 1, time.perf_counter()
        return self._fill(message, body, files).payload()

    def open_thread(self, body, _files, channel_id):
        parent = self._channel(channel_id)
        forum, allowed = parent.kind == FORUM, parent.allowed
        kind = {TEXT: THREAD, NEWS: NEWS_THREAD, FORUM: THREAD}.get(parent.kind)
        if not (allowed.send_messages if forum else allowed.create_public_threads):
            raise ApiError(403, 50013)
        if kind is None or body.get("type", kind) != kind:
            raise ApiError(400, 50024)
        self._check(limits.thread_faults(body))
        tags = tuple(parent.tags[int(number) - 1] for number in body.get("applied_tags", ()))
        if parent.needs_tag and not tags:
            raise ApiError(400, 40067)
        if any(tag.startswith("!") for tag in tags):
            raise ApiError(403, 50013)
        if len(self._active(parent.guild.id)) >= parent.guild.thread_limit:
            raise ApiError(400, 160006)
        facts = {"applied_tags": tags, "made_by_bot": True}
        thread = self.standin.add_channel(body["name"], parent.guild, kind, parent, **facts)
        if not forum:
            return thread.payload()
        thread.messages.append(self._fill(Message(thread), body["message"], []))
        return thread.payload() | {"message": thread.last.payload()}

    def edit_thread(self, body, _files, channel_id):
        thread = self._channel(channel_id)
        if not thread.made_by_bot:
            raise ApiError(403, 50013)
        self.standin.archive(thread, body["archived"])
        return thread.payload()

    def _active(self, guild_id):
        threads = (each for each in self.standin.channels.values() if each.is_thread)
        return [each for each in threads if each.guild.id == guild_id and not each.archived]

    def active_threads(self, _body, _files, guild_id):
        threads = [each.payload() for each in self._active(guild_id) if each.has_bot]
        return {"threads": threads, "members": []}

    def archived_threads(self, _body, _files, channel_id):
        threads = self.standin.threads_of(self._channel(channel_id))
        archived = [each.payload() for each in threads if each.archived]
        return {"threads": archived, "members": [], "has_more": False}

    def callback(self, body, files, interaction_id):
        reply, kind, data = self.standin.replies[interaction_id], body["type"], body.get("data", {})
        if reply.expired:
            raise ApiError(404, 10062)
        if reply.acknowledged_after is not None:
            raise ApiError(400, 40060)
        if kind == 8:
            self._check(limits.choice_faults(data["choices"]))
            reply.finish(data["choices"])
        elif kind == 4:
            reply.original = reply.finish(self._private_message(reply, data, files))
        elif kind == 7:
            # As has been reported of Discord, an update that lists no attachments loses them.
            reply.finish(self._fill(reply.original, {"attachments": []} | data, files))
        elif kind == 5:
            reply.original = Message(reply.channel, flags=data.get("flags", 0))
        reply.acknowledge()
        reply.began_in_public = kind != 8 and not reply.original.private
        written = {"response_message_id": str(reply.original.id)} if kind in (4, 5) else {}
        return {"interaction": {"id": str(interaction_id), "type": 2, **written}}

    def _private_message(self, reply, body, files):
        self._pinged(body)
        return self._fill(
            Message(reply.channel, flags=body.get("flags", 0), at=self.standin.now()), body, files
        )

    def _living(self, interaction_id):
        reply = self.standin.replies[interaction_id]
        too_late = reply.expired or self.standin.now() - reply.at > INTERACTION_LASTS
        if reply.acknowledged_after is None or too_late:
            raise ApiError(404, 10015)
        return reply

    def follow_up(self, body, files, interaction_id):
        reply = self._living(interaction_id)
        message = self._private_message(reply, body, files)
        message.flags *= not reply.began_in_public
        if reply.result.done():
            reply.user.unasked.append(message)
        return reply.finish(message).payload()

    def edit_original(self, body, files, interaction_id):
        reply = self._living(interaction_id)
        return reply.finish(self._fill(reply.original, body, files)).payload()

    def edit_follow_up(self, body, files, interaction_id, message_id):
        for message in self._living(interaction_id).user.unasked:
            if message.id == message_id:
                return self._fill(message, body, files).payload()
        raise ApiError(404, 10008)
