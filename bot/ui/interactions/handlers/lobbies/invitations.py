"""The host's say over who sits: invitations, the table's size, and freeing a seat."""

from collections.abc import Sequence

import discord

from bot.tables.model import lobby_alarms
from bot.tables.model.game import Actor
from bot.tables.model.refusals import Refusal
from bot.tables.operations import lobby
from bot.ui import channels
from bot.ui.audience import Place
from bot.ui.interactions import places
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.choices import chosen_ids, chosen_number
from bot.ui.interactions.handlers.lobbies.seating import edit_and_deal_if_full, in_charge
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import lobby_here, slash
from bot.ui.routes.lobbies import FREE_SEAT, INVITE, PLAYERS, SEATS
from bot.ui.screens.lobbies.invitations import SIZES, seats_panel
from bot.ui.screens.screen import Screen
from bot.ui.screens.wording import duration
from engine.model.pieces import MAX_PLAYERS


@slash("game seats", lobby_here)
@answers(SEATS)
async def seats(request: Request, game_id: str) -> Screen:
    actor = await in_charge(request, game_id)
    async with request.tables.edit(game_id) as change:
        lobby.record_host_action(change, actor)
    return seats_panel(request.words, change.table)


@answers(PLAYERS)
async def set_players(request: Request, game_id: str) -> Screen:
    if (players := chosen_number(request)) not in (0, *SIZES):
        raise Refusal("unknown-choice")
    actor = await in_charge(request, game_id)
    async with edit_and_deal_if_full(request, game_id) as change:
        lobby.set_players(change, actor, players or None)
    return seats_panel(request.words, change.table)


@answers(FREE_SEAT)
async def free_seat(request: Request, game_id: str) -> Screen:
    actor = await in_charge(request, game_id)
    async with request.tables.edit(game_id) as change:
        lobby.free_seat(change, actor, chosen_number(request))
    return seats_panel(request.words, change.table, request.words("ui-seat-freed"))


@answers(INVITE)
async def invite_chosen(request: Request, game_id: str) -> Screen:
    return await _invite(request, game_id, chosen_ids(request, MAX_PLAYERS))


@slash("game invite", lobby_here)
async def invite(
    request: Request,
    game_id: str,
    *,
    person: discord.User | None = None,
    role: discord.Role | None = None,
) -> Screen:
    ids = [each.id for each in (person, role) if each]
    return await (_invite(request, game_id, ids) if ids else seats(request, game_id))


async def _invite(request: Request, game_id: str, ids: Sequence[int]) -> Screen:
    """Invite people and roles, from the table's channel: permissions are known for no other."""
    actor = await in_charge(request, game_id)
    summary = await request.summary(game_id)
    if summary.solo:
        raise Refusal("solo-game")
    channel_id = summary.channel_id
    place = await places.find_place(request, channel_id)
    if channel_id != request.channel_id or place is None:
        raise Refusal("invite-there", channel=channel_id)
    people, roles = [], []
    for each in ids:
        if role := place.guild.get_role(each):
            _check_may_ping(request, role)
            roles.append(each)
        else:
            people.append(await _guest(place, each))
    async with request.tables.edit(game_id) as change:
        lobby.invite(change, actor, people, roles)
        for guest_id in ids:
            request.runtime.allowances.invite(request.user_id, guest_id)
    words = request.words
    kept = words("ui-invited", time=duration(words, lobby_alarms.SEAT_KEPT_FOR))
    return seats_panel(words, change.table, kept if people else words("ui-role-called"))


def _check_may_ping(request: Request, role: discord.Role) -> None:
    interaction = request.interaction
    host = interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    may_write = host.send_messages_in_threads if in_thread else host.send_messages
    if role.is_default():
        raise Refusal("ping-everyone")
    if not (may_write and (role.mentionable or host.mention_everyone)):
        raise Refusal("you-cannot-ping", role=role.mention)
    if not (role.mentionable or interaction.app_permissions.mention_everyone):
        raise Refusal("i-cannot-ping", role=role.mention)


async def _guest(place: Place, user_id: int) -> Actor:
    try:
        member = await place.guild.fetch_member(user_id)
    except discord.NotFound:
        raise Refusal("guest-not-here", person=user_id) from None
    if member.bot:
        raise Refusal("guest-is-bot")
    if not await channels.can_see(member, place):
        raise Refusal("guest-cannot-see", person=user_id)
    return Actor(user_id, member.display_name)
