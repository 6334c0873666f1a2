"""Screens as discord.py's objects, within Discord's limits."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.runtime import Runtime
from bot.ui.command_mentions import linked
from bot.ui.screens.screen import MESSAGE_LIMIT, Menu, Picker, Picture, Screen, only_if, paragraphs
from bot.workers.pool import Priority, WorkerCrashed
from renderers.text.user_text import shortened
from renderers.text.words import Words

log = logging.getLogger(__name__)


class Upload(NamedTuple):
    name: str
    data: bytes
    alt: str | None = None


def disable_voice_warnings() -> None:
    """Stop each new client warning that voice, which the bot never uses, is not installed."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def without_pictures(screen: Screen, reason: str) -> Screen:
    if screen.without_pictures:
        return screen.without_pictures(reason)
    return replace(screen, text=paragraphs(screen.text, f"-# {reason}"), pictures=())


async def drawn(
    runtime: Runtime, screen: Screen, words: Words, may_attach: bool, asker: int | None = None
) -> tuple[Screen, list[Upload]]:
    """Draw a screen's files, or else give its text form. An `asker`'s wait behind all calls."""
    if screen.file:
        return screen, [Upload(*screen.file)]
    if not screen.pictures:
        return screen, []
    if not may_attach:
        return without_pictures(screen, words("ui-no-attach")), []
    try:
        return screen, [
            Upload(picture.name, await _draw(runtime, picture, asker), picture.alt)
            for picture in screen.pictures
        ]
    except Exception as error:
        level = logging.WARNING if isinstance(error, WorkerCrashed) else logging.ERROR
        log.log(level, "%s could not be drawn (%r)", screen.pictures[0].name, error)
        return without_pictures(screen, words("ui-no-picture")), []


async def _draw(runtime: Runtime, picture: Picture, asker: int | None) -> bytes:
    if picture.slow_key is not None:
        work = partial(runtime.replay_workers.run, picture.draw)
        return await runtime.costly.run(("replay", asker), picture.slow_key, work)
    if asker is None:
        return await runtime.drawing_workers.draw(picture.draw)
    async with runtime.costly.turn_of(("picture", asker)):
        return await runtime.drawing_workers.draw(picture.draw, Priority.REPLY)


class _File(discord.File):
    def close(self) -> None:
        super().close()
        # discord.py leaves the stream holding its own method, so only the collector would free it.
        vars(self.fp).pop("close", None)


def files(uploads: list[Upload]) -> list[discord.File]:
    """Make the files afresh for each attempt, since sending closes them."""
    return [_File(BytesIO(data), name, description=alt) for name, data, alt in uploads]


def reply(screen: Screen, picker: Words) -> dict[str, Any]:
    """Give the text and the controls of an answer to an interaction."""
    return {"content": shortened(linked(screen.text, picker), MESSAGE_LIMIT), "view": view(screen)}


def view(screen: Screen) -> discord.ui.View:
    built = discord.ui.View(timeout=None)
    for number, row in enumerate(row for row in screen.rows if row):
        if isinstance(row, Menu):
            built.add_item(_select(row, number))
            continue
        if isinstance(row, Picker):
            built.add_item(_picker(row, number))
            continue
        for button in row:
            built.add_item(
                discord.ui.Button(
                    label=shortened(button.label, 80),
                    custom_id=button.id,
                    style=discord.ButtonStyle[button.style],
                    emoji=button.emoji,
                    disabled=not button.enabled,
                    row=number,
                )
            )
    # discord.py keeps nothing of a stopped view. Presses go by id, so they outlive restarts.
    built.stop()
    return built


def _select(menu: Menu, row: int) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=shortened(option.label, 100),
            value=option.value,
            description=option.description and shortened(option.description, 100),
            emoji=option.emoji,
        )
        for option in menu.options
    ]
    return discord.ui.Select(
        custom_id=menu.id,
        placeholder=shortened(menu.placeholder, 150),
        options=options,
        max_values=len(options) if menu.several else 1,
        row=row,
    )


def _picker(picker: Picker, row: int) -> discord.ui.Item[discord.ui.View]:
    common: dict[str, Any] = {
        "custom_id": picker.id,
        "placeholder": shortened(picker.placeholder, 150),
        "min_values": int(picker.chosen is None),
        "max_values": picker.most,
        "row": row,
    }
    if picker.of == "people":
        return discord.ui.UserSelect(**common)
    if picker.of == "people_and_roles":
        return discord.ui.MentionableSelect(**common)
    kinds = [discord.ChannelType.text, discord.ChannelType.news]
    kinds += only_if(picker.of == "game_channels", discord.ChannelType.forum)
    chosen = [discord.Object(channel_id) for channel_id in picker.chosen or ()]
    return discord.ui.ChannelSelect(channel_types=kinds, default_values=chosen, **common)


def mentions(screen: Screen, roles: Sequence[int] = ()) -> discord.AllowedMentions:
    return discord.AllowedMentions(
        everyone=False,
        replied_user=False,
        users=[discord.Object(user_id) for user_id in screen.ping] or False,
        roles=[discord.Object(role_id) for role_id in roles] or False,
    )
