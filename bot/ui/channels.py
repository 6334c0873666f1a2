"""Whether the bot can post in a channel or open a thread there, and who can see it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple, TypeAlias

import discord

from bot.tables.model.refusals import Refusal
from bot.ui import failures
from bot.ui.audience import Place, is_hidden, is_private_thread
from renderers.text.user_text import shortened

PERMISSIONS: Final = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)

_Parent: TypeAlias = discord.TextChannel | discord.ForumChannel

_WEEK_IN_MINUTES: Final = 10080
_TAG_REQUIRED: Final = 40067
_TAGS_THAT_FIT: Final = ("trakty", "game", "gra", "gry", "play", "parti")
_CAUSES: Final = {
    failures.UNKNOWN_CHANNEL: "channel-gone",
    failures.NO_ACCESS: "cannot-see-channel",
    failures.NO_PERMISSION: "cannot-make-thread",
    failures.THREAD_LOCKED: "thread-locked",
    _TAG_REQUIRED: "needs-tag",
    **dict.fromkeys((160006, 160007), "too-many-threads"),
    **dict.fromkeys((200000, 200001), "thread-name-blocked"),
}


class MadeThread(NamedTuple):
    id: int
    name: str


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


async def require_posting(interaction: discord.Interaction, channel_id: int | None = None) -> None:
    """Refuses unless a message can be posted there; by default, where the interaction is."""
    await require_posting_in(interaction.client, *await _seen_from(interaction, channel_id))


async def require_posting_in(
    client: discord.Client, channel: Place, allowed: discord.Permissions | None = None
) -> None:
    allowed = _allowed(channel) if allowed is None else allowed
    if not isinstance(channel, discord.abc.Messageable):
        raise Refusal("cannot-move-there")
    if not isinstance(channel, discord.Thread):
        if not (allowed.view_channel and allowed.send_messages):
            raise Refusal("cannot-post")
        return
    if not (allowed.view_channel and allowed.send_messages_in_threads):
        raise Refusal("cannot-post-thread")
    if channel.locked and not allowed.manage_threads:
        raise Refusal("thread-locked")
    if channel.is_private():
        # Permissions say nothing of who is in a thread, and only asking to read it does.
        with explained(forbidden="private-thread"):
            await client.http.logs_from(channel.id, 1)


async def require_threads(interaction: discord.Interaction, channel_id: int | None = None) -> None:
    """Refuses unless `make_thread` can work there."""
    channel, _ = await _seen_from(interaction, channel_id)
    if is_private_thread(channel):
        raise Refusal("no-threads-from-private")
    await _parent(interaction.client, channel.id)


async def make_thread(
    client: discord.Client,
    channel_id: int,
    name: str,
    intro: str,
    *,
    recover: bool = False,
    after: int = 0,
) -> MadeThread:
    """Make a public thread in that channel, or beside that thread. `intro` opens a forum's post.

    With `recover`, the bot's own thread of that name is taken if there is one with an id above
    `after`. A lasting failure is a `Refusal`; any other error may pass.
    """
    name = shortened(name, 100).strip()
    parent = await _parent(client, channel_id)
    # Discord may put this off for minutes. Giving up would not stop it, and would orphan a thread.
    with explained():
        made = await _made_before(parent, name, after) if recover else None
        thread = made or await _make(parent, name, intro)
    return MadeThread(thread.id, thread.name)


async def _seen_from(
    interaction: discord.Interaction, channel_id: int | None
) -> tuple[Place, discord.Permissions]:
    client, here = interaction.client, interaction.channel
    if interaction.guild_id is None:
        raise Refusal("server-only")
    guild = client.get_guild(interaction.guild_id)
    if guild is None:
        raise Refusal("bot-not-added", link=invite_link(interaction.application_id))
    me: discord.Member | None = guild.me
    if me is not None and me.is_timed_out():
        raise Refusal("bot-timed-out")
    if channel_id in (None, interaction.channel_id) and isinstance(here, Place):
        return here, interaction.app_permissions
    channel = await find(client, channel_id or interaction.channel_id or 0)
    if channel.guild.id != guild.id:
        raise Refusal("cannot-move-there")
    return channel, _allowed(channel)


async def find(client: discord.Client, channel_id: int) -> Place:
    """Find a channel, fetching the archived and private threads that the cache lacks."""
    with explained(forbidden="private-thread"):
        channel = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
    if not isinstance(channel, Place):
        raise Refusal("cannot-move-there")
    return channel


def _allowed(channel: Place) -> discord.Permissions:
    me: discord.Member | None = channel.guild.me
    if me is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        raise ConnectionError("the server has not been heard from")
    return channel.permissions_for(me)


async def _parent(client: discord.Client, channel_id: int) -> _Parent:
    channel = await find(client, channel_id)
    if isinstance(channel, discord.Thread):
        channel = await find(client, channel.parent_id)
    allowed = _allowed(channel)
    if not isinstance(channel, _Parent):
        raise Refusal("no-threads-here")
    if not allowed.view_channel:
        raise Refusal("cannot-see-channel")
    if isinstance(channel, discord.ForumChannel):
        if not allowed.send_messages:
            raise Refusal("cannot-post-forum")
        if channel.flags.require_tag and not _tag(channel):
            raise Refusal("needs-tag")
    elif not allowed.create_public_threads:
        raise Refusal("cannot-make-thread")
    if not allowed.send_messages_in_threads:
        raise Refusal("cannot-post-thread")
    return channel


def _tag(forum: discord.ForumChannel) -> list[discord.ForumTag]:
    """Choose a forum's tag: one named for games, or else the first that the bot may use."""
    moderates = _allowed(forum).manage_threads
    usable = [tag for tag in forum.available_tags if moderates or not tag.moderated]
    return sorted(usable, key=lambda tag: not tag.name.lower().startswith(_TAGS_THAT_FIT))[:1]


async def _make(parent: _Parent, name: str, intro: str) -> discord.Thread:
    if isinstance(parent, discord.TextChannel):
        kinds = discord.ChannelType
        kind = kinds.news_thread if parent.is_news() else kinds.public_thread
        return await parent.create_thread(
            name=name, type=kind, auto_archive_duration=_WEEK_IN_MINUTES
        )

    async def post(tags: list[discord.ForumTag]) -> discord.Thread:
        made = await parent.create_thread(
            name=name, content=intro, applied_tags=tags, auto_archive_duration=_WEEK_IN_MINUTES
        )
        return made.thread

    if parent.flags.require_tag:
        return await post(_tag(parent))
    try:
        return await post([])
    except discord.HTTPException as error:
        if error.code != _TAG_REQUIRED or not _tag(parent):
            raise
    return await post(_tag(parent))


async def _made_before(parent: _Parent, name: str, after: int) -> discord.Thread | None:
    def is_it(thread: discord.Thread) -> bool:
        ours = (thread.parent_id, thread.owner_id) == (parent.id, parent.guild.me.id)
        return ours and thread.name == name and thread.id > after

    if active := discord.utils.find(is_it, await parent.guild.active_threads()):
        return active
    if not _allowed(parent).read_message_history:
        return None
    return await discord.utils.find(is_it, parent.archived_threads())


@contextmanager
def explained(forbidden: str | None = None) -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if failures.is_temporary(error):
            raise
        if forbidden and error.code in (failures.NO_ACCESS, failures.NO_PERMISSION):
            raise Refusal(forbidden) from None
        cause = _CAUSES.get(error.code, "discord-refused")
        raise Refusal(cause, code=str(error.code or error.status)) from None


async def can_see(member: discord.Member, place: Place) -> bool:
    try:
        allowed = place.permissions_for(member)
        private = is_private_thread(place)
        if allowed.view_channel and private and not allowed.manage_threads:
            assert isinstance(place, discord.Thread)
            await place.fetch_member(member.id)
    except (discord.NotFound, discord.Forbidden, discord.ClientException):
        return False
    return allowed.view_channel


async def is_seen_by(client: discord.Client, channel_id: int, user_id: int) -> bool:
    """Whether someone who is not asking from that server is on it, and can see that channel."""
    try:
        place = await find(client, channel_id)
        member = await place.guild.fetch_member(user_id)
    except (Refusal, discord.NotFound, discord.Forbidden):
        return False
    return not is_hidden(place) and await can_see(member, place)
