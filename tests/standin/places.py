"""Servers, channels and messages, and their shapes on the wire."""

import time
from dataclasses import dataclass, field
from itertools import count

import discord

new_id = count(1_400_000_000_000_000_000).__next__
BOT_ID = 1_200_000_000_000_000_000
EVERYONE = discord.Permissions(309237763072)
MOMENT = "2026-01-01T00:00:00+00:00"
TEXT, DM, VOICE, NEWS, NEWS_THREAD, THREAD, PRIVATE_THREAD, FORUM = 0, 1, 2, 5, 10, 11, 12, 15
_VIEW_CHANNEL = discord.Permissions(view_channel=True)
_MANAGE_MESSAGES = discord.Permissions(manage_messages=True)


def user_payload(user_id, name):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT = user_payload(BOT_ID, "Trakty") | {"bot": True}


MODERATORS, MANAGERS = 1_100_000_000_000_000_001, 1_100_000_000_000_000_002
"""Every server has these two roles."""
_STAFF = {MODERATORS: _MANAGE_MESSAGES, MANAGERS: discord.Permissions(manage_guild=True)}


def member_payload(user, roles=(), joined_at=MOMENT):
    return {"user": user, "roles": list(map(str, roles)), "joined_at": joined_at, "flags": 0}


@dataclass(eq=False)
class Message:
    channel: "Channel"
    content: str = ""
    components: list = field(default_factory=list)
    files: list = field(default_factory=list)
    """Each a name, bytes and alt text."""
    flags: int = 0
    pinged: tuple = ()
    pinged_roles: tuple = ()
    edits: int = 0
    at: float = 0
    """By the stand-in's clock."""
    id: int = field(default_factory=new_id)
    arrived: float = field(default_factory=time.perf_counter)

    @property
    def silent(self):
        return discord.MessageFlags._from_value(self.flags).silent

    @property
    def private(self):
        return discord.MessageFlags._from_value(self.flags).ephemeral

    @property
    def controls(self):
        return [item for row in self.components for item in row["components"]]

    @property
    def labels(self):
        """Of the buttons that can be pressed."""
        return [c["label"] for c in self.controls if "label" in c and not c.get("disabled")]

    def control(self, name):
        """The first whose label or placeholder starts with that; or a tile's, as ``slot 2``."""
        if name.startswith("slot "):
            return next(c for c in self.controls if c["custom_id"].endswith(f":buy-{name[5:]}"))
        for item in self.controls:
            if (item.get("label") or item["placeholder"]).startswith(name):
                return item
        raise LookupError(f"no {name!r} among {self.labels} under {self.content!r}")

    def payload(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": BOT,
            "content": self.content,
            "timestamp": MOMENT,
            "edited_timestamp": None,
            "type": 0,
            "flags": self.flags,
            "components": self.components,
            **dict.fromkeys(("tts", "mention_everyone", "pinned"), False),
            **{key: [] for key in ("mentions", "mention_roles", "embeds")},
            "attachments": [
                {
                    "id": str(self.id + n),
                    "filename": name,
                    "size": len(data),
                    "url": "",
                    "proxy_url": "",
                }
                for n, (name, data, _) in enumerate(self.files)
            ],
        }


@dataclass(eq=False)
class Channel:
    name: str
    guild: "Guild | None" = None
    kind: int = TEXT
    parent: "Channel | None" = None
    denied: discord.Permissions = field(default_factory=discord.Permissions.none)
    """To the bot."""
    archived: bool = False
    locked: bool = False
    has_bot: bool = True
    """Of a private thread."""
    made_by_bot: bool = False
    only_for: list | None = None
    """The people and roles who can see a private channel."""
    hidden_from: set = field(default_factory=set)
    members: set = field(default_factory=set)
    """A private thread's people, by id."""
    moderators: set = field(default_factory=set)
    tags: tuple = ()
    """A forum's, by name. One that starts with "!" is for moderators."""
    needs_tag: bool = False
    applied_tags: tuple = ()
    messages: list = field(default_factory=list)
    id: int = field(default_factory=new_id)

    @property
    def last(self):
        return self.messages[-1]

    @property
    def is_thread(self):
        return self.kind in (NEWS_THREAD, THREAD, PRIVATE_THREAD)

    @property
    def allowed(self):
        return EVERYONE & ~(self.parent or self).denied

    def payload(self):
        common = {"id": str(self.id), "type": self.kind, "name": self.name}
        if self.kind == DM:
            return common | {"recipients": [user_payload(1, self.name)]}
        common["guild_id"] = str(self.guild.id)
        if self.is_thread:
            state = {"archived": self.archived, "locked": self.locked}
            state |= {"auto_archive_duration": 10080, "archive_timestamp": MOMENT}
            return common | {
                "parent_id": str(self.parent.id),
                "owner_id": str(BOT_ID if self.made_by_bot else 1),
                "thread_metadata": state,
                "message_count": 0,
                "member_count": 0,
            }
        if not self.allowed.view_channel:  # Discord hides its name and its overwrites.
            nobody = {
                "id": str(self.guild.id),
                "type": 0,
                "allow": "0",
                "deny": str(_VIEW_CHANNEL.value),
            }
            hidden = {"name": "___hidden___", "flags": 1 << 17, "permission_overwrites": [nobody]}
            return common | hidden | {"position": 0}
        overwrites = [{"id": str(BOT_ID), "type": 1, "allow": "0", "deny": str(self.denied.value)}]
        overwrites += [
            {"id": str(each), "type": 1, "allow": str(_MANAGE_MESSAGES.value), "deny": "0"}
            for each in self.moderators
        ]
        overwrites += [
            {"id": str(each), "type": 1, "allow": "0", "deny": str(_VIEW_CHANNEL.value)}
            for each in self.hidden_from
        ]
        if self.only_for is not None:
            view = str(_VIEW_CHANNEL.value)
            overwrites[0]["allow"] = view
            overwrites.append({"id": str(self.guild.id), "type": 0, "allow": "0", "deny": view})
            overwrites += [
                {
                    "id": str(each.id),
                    "type": int(not isinstance(each, Role)),
                    "allow": view,
                    "deny": "0",
                }
                for each in self.only_for
            ]
        tags = [
            {"id": str(n), "name": name, "moderated": name.startswith("!")}
            | {"emoji_id": None, "emoji_name": None}
            for n, name in enumerate(self.tags, 1)
        ]
        common |= {"available_tags": tags, "flags": 16 * self.needs_tag}
        common |= {"bitrate": 64000, "user_limit": 0} if self.kind == VOICE else {}
        return common | {"position": 0, "permission_overwrites": overwrites}


@dataclass(eq=False)
class Role:
    name: str
    guild: "Guild"
    mentionable: bool
    id: int = field(default_factory=new_id)

    def payload(self):
        shape = {"id": str(self.id), "name": self.name, "permissions": "0", "position": 1}
        return shape | {"mentionable": self.mentionable}


@dataclass(eq=False)
class Guild:
    members: set = field(default_factory=set)
    roles: list = field(default_factory=list)
    available: bool = True
    thread_limit: int = 1000
    """Of those that are active."""
    system_channel: Channel | None = None
    bot_joined_at: str = MOMENT
    id: int = field(default_factory=new_id)

    def payload(self, channels):
        own = [channel for channel in channels if channel.guild is self and channel.has_bot]
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE.value)}
        return {
            "id": str(self.id),
            "name": "Server",
            "owner_id": "1",
            "member_count": 1,
            "roles": [
                everyone,
                *(
                    {"id": str(n), "name": "Staff", "permissions": str(p.value)}
                    for n, p in _STAFF.items()
                ),
                *(role.payload() for role in self.roles),
            ],
            "system_channel_id": self.system_channel and str(self.system_channel.id),
            "members": [member_payload(BOT, joined_at=self.bot_joined_at)],
            "channels": [channel.payload() for channel in own if not channel.is_thread],
            "threads": [c.payload() for c in own if c.is_thread and not c.archived],
        }
