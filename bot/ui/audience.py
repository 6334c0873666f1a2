"""Who can see a channel, so that what began in private stays private."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Final, TypeAlias

import discord

Place: TypeAlias = discord.abc.GuildChannel | discord.Thread

_HIDDEN_NAME: Final = "___hidden___"


def is_hidden(place: object) -> bool:
    """Whether it is Discord's placeholder for a channel that the bot cannot view, or is in one.

    Its name and permissions are not the real ones.
    """
    names = (getattr(each, "name", None) for each in (place, getattr(place, "parent", None)))
    return _HIDDEN_NAME in names


def is_private_thread(place: object) -> bool:
    return isinstance(place, discord.Thread) and place.is_private()


def reveals(source: Place, target: Place) -> bool:
    """Whether someone who can see `target` might not be able to see `source`.

    The bot has no member list, so it tries every kind of member that the two tell apart.
    """
    if source.id == target.id:
        return False
    inner, outer = (p.parent if isinstance(p, discord.Thread) else p for p in (source, target))
    if inner is None or outer is None or is_private_thread(source) or is_hidden(source):
        return True
    inner_rules, outer_rules = _view_rules(inner), _view_rules(outer)
    guild = inner.guild
    named = (inner_rules.keys() | outer_rules.keys()) - {guild.id, guild.me.id}
    # An administrator sees both, and any one role that lets its holder view channels will do.
    roles = [
        role for role in guild.roles if not role.permissions.administrator and not role.managed
    ]
    viewer = next((role for role in roles if role.permissions.view_channel), None)
    telling = [role for role in roles if role.id in named or role is viewer]
    people = [each for each in named if guild.get_role(each) is None]
    holdings = [(), *combinations(telling, 1), *combinations(telling, 2)]
    return any(
        _sees(guild, outer_rules, held, person) and not _sees(guild, inner_rules, held, person)
        for held in holdings
        for person in (0, *people)
    )


def _view_rules(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    rules = {who.id: rule.view_channel for who, rule in channel.overwrites.items()}
    return {who: allowed for who, allowed in rules.items() if allowed is not None}


def _sees(
    guild: discord.Guild, rules: Mapping[int, bool], roles: Sequence[discord.Role], person: int
) -> bool:
    """Apply Discord's order: the server's permissions, then everyone, roles and the member."""
    by_server = any(role.permissions.view_channel for role in (guild.default_role, *roles))
    by_roles = [rules[role.id] for role in roles if role.id in rules and role.id != guild.id]
    allowed = any(by_roles) if by_roles else rules.get(guild.id, by_server)
    return rules.get(person, allowed)
