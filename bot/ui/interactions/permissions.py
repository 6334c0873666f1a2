"""Who may moderate a game or a league, and who may set up a server."""

import discord

from bot.ui.audience import is_hidden


def manages_server(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is not None and interaction.permissions.manage_guild


def moderates(interaction: discord.Interaction, guild_id: int, channel_id: int) -> bool:
    """Whether they have Manage Server, or Manage Messages in that channel.

    Of a channel that is deleted or hidden from the bot, only server-wide permissions tell.
    """
    user = interaction.user
    if interaction.guild_id != guild_id or not isinstance(user, discord.Member):
        return False
    if manages_server(interaction):
        return True
    if channel_id == interaction.channel_id:
        return interaction.permissions.manage_messages
    channel = user.guild.get_channel_or_thread(channel_id)
    orphaned = isinstance(channel, discord.Thread) and channel.parent is None
    if channel is None or orphaned or is_hidden(channel):
        return user.guild_permissions.manage_messages
    return channel.permissions_for(user).manage_messages
