"""The REST routes that the bot uses."""

import re

from tests.standin import limits
from tests.standin.places import (
    BOT,
    BOT_ID,
    DM,
    FORUM,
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
            r"PUT /applications/\d+/commands": self.register,
            r"GET /guilds/(\d+)/members/(\d+)": self.member,
            r"POST /users/@me/channels": self.open_dm,
            r"POST /channels/(\d+)/messages": self.send,
            r"GET /channels/(\d+)/messages": self.history,
            r"PATCH /channels/(\d+)/messages/(\d+)": self.edit,
            r"POST /channels/(\d+)/threads": self.open_thread,
            r"POST /interactions/(\d+)/[^/]+/callback": self.callback,
            r"POST /webhooks/\d+/secret-(\d+)": self.follow_up,
            r"PATCH /webhooks/\d+/secret-(\d+)/messages/@original": self.edit_original,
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
        facts = {"id": str(BOT_ID), "name": "Trakty", "description": "", "icon": None}
        facts |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
        return facts | {"owner": user_payload(1, "owner")}

    def register(self, body, _):
        self._check(limits.command_faults(body))
        self.standin.commands = body
        return [each | {"id": str(new_id()), "application_id": str(BOT_ID)} for each in body]

    def member(self, _body, _files, guild_id, user_id):
        if user_id not in self.standin.guilds[guild_id].members:
            raise ApiError(404, 10007)
        return member_payload(user_payload(user_id, "member"))

    def open_dm(self, body, _):
        return self.standin.users[int(body["recipient_id"])].dm.payload()

    def _channel(self, channel_id):
        channel = self.standin.channels.get(channel_id)
        if channel is None:
            raise ApiError(404, 10003)
        if channel.guild and (
            channel.guild.id not in self.standin.guilds or not channel.allowed.view_channel
        ):
            raise ApiError(403, 50001)
        return channel

    def _fill(self, message, body, files):
        self._check(limits.message_faults(body, files))
        message.content = body.get("content") or ""
        message.components = body.get("components", message.components)
        if "attachments" in body:
            message.files = (
                files if self.standin.keeps_files else [(n, b"", a) for n, _, a in files]
            )
        return message

    def send(self, body, files, channel_id):
        channel = self._channel(channel_id)
        if channel.locked:
            raise ApiError(403, 50007 if channel.kind == DM else 160005)
        if not channel.allowed.send_messages or (files and not channel.allowed.attach_files):
            raise ApiError(403, 50013)
        if body.get("enforce_nonce") and body["nonce"] in self.nonces:
            return self.nonces[body["nonce"]].payload()
        message = Message(channel, flags=body.get("flags", 0), at=self.standin.now())
        self._fill(message, body, files)
        message.pinged = self._pinged(body)
        channel.archived = False
        channel.messages.append(message)
        self.nonces[body.get("nonce")] = message
        self.standin.on_message(message)
        return message.payload()

    def _pinged(self, body):
        allowed = body.get("allowed_mentions")
        if allowed is None or allowed["parse"]:
            self._check(["a message could ping anyone"])
        return tuple(int(u) for u in allowed.get("users", []) if f"<@{u}>" in body["content"])

    def history(self, _body, _files, channel_id):
        return [message.payload() for message in self._channel(channel_id).messages[:-51:-1]]

    def edit(self, body, files, channel_id, message_id):
        channel = self._channel(channel_id)
        if channel.archived:
            raise ApiError(400, 50083)
        for message in channel.messages:
            if message.id == message_id:
                return self._fill(message, body, files).payload()
        raise ApiError(404, 10008)

    def open_thread(self, body, _files, channel_id):
        parent = self._channel(channel_id)
        if not parent.allowed.create_public_threads:
            raise ApiError(403, 50013)
        thread = self.standin.add_channel(body["name"], parent.guild, THREAD, parent)
        opening = {"message": Message(thread).payload()} if parent.kind == FORUM else {}
        return thread.payload() | opening

    def callback(self, body, files, interaction_id):
        reply, kind, data = self.standin.replies[interaction_id], body["type"], body.get("data", {})
        if reply.acknowledged_after is not None:
            raise ApiError(400, 40060)
        if kind == 8:
            self._check(limits.choice_faults(data["choices"]))
            reply.finish(data["choices"])
        elif kind == 4:
            reply.original = reply.finish(self._private_message(reply, data, files))
        elif kind == 7:
            reply.finish(self._fill(reply.original, data, files))
        elif kind == 5:
            reply.original = Message(reply.channel, flags=data.get("flags", 0))
        reply.acknowledge()
        return {"interaction": {"id": str(interaction_id), "type": 2}}

    def _private_message(self, reply, body, files):
        self._pinged(body)
        return self._fill(Message(reply.channel, flags=body.get("flags", 0)), body, files)

    def _living(self, interaction_id):
        reply = self.standin.replies[interaction_id]
        if reply.acknowledged_after is None or self.standin.now() - reply.at > INTERACTION_LASTS:
            raise ApiError(404, 10015)
        return reply

    def follow_up(self, body, files, interaction_id):
        reply = self._living(interaction_id)
        return reply.finish(self._private_message(reply, body, files)).payload()

    def edit_original(self, body, files, interaction_id):
        reply = self._living(interaction_id)
        return reply.finish(self._fill(reply.original, body, files)).payload()
