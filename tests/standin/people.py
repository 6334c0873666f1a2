"""People who use slash commands and press buttons."""

import asyncio
import time
from dataclasses import dataclass, field

import discord

from tests.standin.places import (
    BOT_ID,
    DM,
    EVERYONE,
    MANAGERS,
    MODERATORS,
    Channel,
    Role,
    member_payload,
    new_id,
    user_payload,
)

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4


class Reply:
    """One interaction's fate. Awaiting it gives the message or choices, or None for neither."""

    def __init__(self, user, channel, original, kind):
        standin = user.standin
        self.standin, self.user, self.channel, self.original = standin, user, channel, original
        self.kind = kind
        self.began_in_public = self.expired = False
        self.at, self.sent = standin.now(), time.perf_counter()
        self.acknowledged_after = None
        self.result = asyncio.get_running_loop().create_future()

    def acknowledge(self):
        self.acknowledged_after = time.perf_counter() - self.sent

    def finish(self, result):
        if not isinstance(result, list) and not result.private:
            self.standin.violations.append(f"a public answer: {result.content!r}")
        if not self.result.done():
            self.result.set_result(result)
        return result

    def __await__(self):
        if self.standin.settle is None:
            return (yield from self.result.__await__())
        yield from self.standin.settle().__await__()
        assert self.acknowledged_after is not None, "the interaction was never answered"
        return self.result.result() if self.result.done() else None


@dataclass(eq=False)
class Upload:
    """A file that is attached to a command."""

    standin: object
    name: str
    data: bytes
    fetched: int = 0
    id: int = field(default_factory=new_id)

    def payload(self):
        self.standin.uploads[self.id] = self
        url = f"http://127.0.0.1:{self.standin.port}/uploads/{self.id}"
        facts = {"id": str(self.id), "filename": self.name, "size": len(self.data)}
        return facts | {"url": url, "proxy_url": url}


@dataclass(eq=False)
class User:
    standin: object
    name: str
    locale: str = "en-GB"
    moderator: bool = False
    manager: bool = False
    """Has Manage Server."""
    other_roles: tuple = ()
    allowed: discord.Permissions = field(default_factory=lambda: EVERYONE)
    """Where they ask from."""
    id: int = field(default_factory=new_id)

    def __post_init__(self):
        self.dm = Channel(self.name, kind=DM)
        """Lock it to close their DMs."""
        self.unasked = []
        """Private messages that came after an interaction had had its answer."""

    @property
    def roles(self):
        return [MODERATORS] * self.moderator + [MANAGERS] * self.manager + [*self.other_roles]

    def slash(self, channel, command, /, **options):
        return self._interact(COMMAND, channel, _command(command, options))

    def complete(self, channel, command, focused, typed="", /, **options):
        data = _command(command, options | {focused: typed}, focused)
        return self._interact(AUTOCOMPLETE, channel, data)

    def press(self, message, label, *values):
        """A button or menu by the start of its label. As in Discord, it must be enabled."""
        control = message.control(label)
        assert not control.get("disabled"), f"{label} is disabled"
        assert set(values) <= {option["value"] for option in control.get("options", [])}
        return self.forge(message, control["custom_id"], *values)

    def pick(self, message, label, *chosen):
        """People, roles or channels, in a menu that Discord fills."""
        control = message.control(label)
        assert control.get("min_values", 1) <= len(chosen) <= control["max_values"]
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        data |= {"values": [str(each.id) for each in chosen], "resolved": _resolved(chosen)}
        return self._interact(COMPONENT, message.channel, data, message)

    def forge(self, message, custom_id, *values):
        """Any id and values at all, as a modified client could send."""
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values}
        return self._interact(COMPONENT, message.channel, data, message)

    def _interact(self, kind, channel, data, message=None):
        number, user = new_id(), user_payload(self.id, self.name)
        reply = self.standin.replies[number] = Reply(
            self, channel, message, _name(kind, data, message)
        )
        event = {
            "id": str(number),
            "application_id": str(BOT_ID),
            "type": kind,
            "token": f"secret-{number}",
            "version": 1,
            "data": data,
            "channel": channel.payload(),
            "locale": self.locale,
            "app_permissions": str(channel.allowed.value),
            "attachment_size_limit": 10 * 2**20,
        }
        if channel.guild:
            moderates = self.moderator or self.id in (channel.parent or channel).moderators
            allowed = self.allowed | discord.Permissions(
                manage_messages=moderates, manage_guild=self.manager
            )
            event["member"] = member_payload(user, self.roles) | {"permissions": str(allowed.value)}
            event["guild_id"] = str(channel.guild.id)
        else:
            event["user"] = user
        if message:
            event["message"] = message.payload()
        self.standin.dispatch("INTERACTION_CREATE", event, channel.guild)
        return reply


def _name(kind, data, message):
    if kind != COMPONENT:
        return "command" if kind == COMMAND else "autocomplete"
    control = "button" if data["component_type"] == 2 else "menu"
    return f"{'private' if message.private else 'public'} {control}"


def _resolved(values):
    resolved = {"users": {}, "members": {}, "channels": {}, "roles": {}, "attachments": {}}
    for value in values:
        if isinstance(value, User):
            resolved["users"][str(value.id)] = user_payload(value.id, value.name)
        elif isinstance(value, Channel):
            shape = value.payload() | {"permissions": str(EVERYONE.value)}
            resolved["channels"][str(value.id)] = shape
        elif isinstance(value, Role):
            resolved["roles"][str(value.id)] = value.payload()
        elif isinstance(value, Upload):
            resolved["attachments"][str(value.id)] = value.payload()
    return resolved


def _command(command, given, focused=None):
    options, resolved = [], _resolved(given.values())
    for name, value in given.items():
        kind = {str: 3, int: 4, bool: 5, User: 6, Channel: 7, Role: 8, Upload: 11}[type(value)]
        sent = str(value.id) if isinstance(value, User | Channel | Role | Upload) else value
        options.append({"name": name, "type": kind, "value": sent, "focused": name == focused})
    name, _, subcommand = command.partition(" ")
    if subcommand:
        options = [{"name": subcommand, "type": 1, "options": options}]
    guilds = [value.guild for value in given.values() if isinstance(value, Channel | Role)]
    where = {"guild_id": str(guilds[0].id)} if guilds else {}
    return {"id": "1", "name": name, "type": 1, "options": options, "resolved": resolved, **where}
