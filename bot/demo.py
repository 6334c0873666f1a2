"""The real bot in simcord's preview, with one visitor and a database that is thrown away."""

import asyncio
import signal
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from typing import Any

import discord
import simcord
from simcord.preview._server import PreviewServer

from bot.client import TraktyBot
from bot.runtime import Config, Runtime
from bot.storage.models.lobbies import Options
from bot.tables.model.environment import Clock, HostFirst
from bot.tables.model.game import Actor
from bot.tables.operations import lobby
from bot.terminal import say
from bot.ui import to_discord
from engine.computer import warm_up
from renderers.text.words import Words, words_in

RIVALS = ("easy", "normal")
_LONGEST_PRESS = 300
"""Seconds. One press can ask for a whole review, on a busy machine."""
_LIKE_DISCORD = {
    # simcord draws a message's files last, and its own toolbar takes an eighth of a phone.
    ("preview.css", "text/css"): """
        .channel-message:has(> .message-attachments) { display: flex; flex-direction: column; }
        .channel-message > .message-components { order: 1; }
        @media (max-width: 600px) { #toolbar { display: none; } }
    """,
    # Until the reader scrolls away, the newest message grows upwards and its buttons stay put.
    ("app.js", "application/javascript"): """{
        const timeline = document.getElementById("channel-timeline");
        let pinned = true, grewAt = 0;
        for (const type of ["wheel", "touchmove", "pointerdown", "keydown", "click"])
            timeline.addEventListener(type, event => {
                pinned = type === "click" && !!event.target.closest(".message-components");
            }, {capture: true, passive: true});
        const pin = () => { if (pinned) timeline.scrollTop = timeline.scrollHeight; };
        new ResizeObserver(() => { grewAt = Date.now(); pin(); })
            .observe(document.getElementById("channel-message-list"));
        timeline.addEventListener("scroll", () => { if (Date.now() - grewAt < 500) pin(); });
    }""",
}


class _Never:
    def cancel(self) -> None:
        """Do nothing: the timer was never set."""


class _NoAlarms(Clock):
    """The page shows changes only after a press, so nothing may happen between presses."""

    def call_later(self, delay: float, callback: Callable[[], None]) -> _Never:
        return _Never()


async def host_demo(language: str, open_browser: bool) -> None:
    to_discord.disable_voice_warnings()
    with tempfile.TemporaryDirectory(prefix="trakty-demo-") as folder:
        database = Path(folder) / "demo.db"
        bot = TraktyBot(Config(database, backups_kept=0, clock=_NoAlarms(), randomness=HostFirst()))
        _lay_out_like_discord(Path(folder))
        try:
            async with simcord.run(bot, settle_timeout=_LONGEST_PRESS, check_errors=False) as env:
                await _serve(env, bot.runtime, words_in(language), open_browser)
        finally:
            await bot.close_tables()


async def _serve(env: simcord.Env, runtime: Runtime, words: Words, open_browser: bool) -> None:
    await env.advance_time(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
    env.backend.bot_user.name = "Trakty"
    guild = env.create_guild("Trakty i Kontrakty")
    channel = guild.create_text_channel("trakty", topic=words("demo-topic"))
    visitor = guild.add_member(env.create_user(words("demo-visitor")))
    await env.settle()
    await _deal(runtime, guild.id, channel.id, Actor(visitor.id, visitor.name), words.language)
    locale = words.language if words.language in map(str, discord.Locale) else "en-GB"
    async with env.preview(channel, viewers=[visitor], layout="channel", locale=locale) as preview:
        _follow_new_messages(preview, lambda: channel.history(viewer=visitor)[-1].id)
        closed = asyncio.create_task(preview.wait_closed())
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, closed.cancel)
        runtime.search_workers.warm_up(warm_up)
        say(f"{words('demo-ready')}\n{preview.url}\n{words('demo-stop')}")
        if open_browser:
            # A browser in the terminal, or a slow one, would hold up the page that it asks for.
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        await asyncio.wait([closed])


def _lay_out_like_discord(folder: Path) -> None:
    for (name, content_type), addition in _LIKE_DISCORD.items():
        theirs = files("simcord.preview").joinpath("static").joinpath(name).read_text("utf-8")
        (folder / name).write_text(theirs + addition, "utf-8")
        PreviewServer._STATIC_FILES[f"/{name}"] = str(folder / name)
        PreviewServer._STATIC_CONTENT_TYPES[str(folder / name)] = content_type


def _follow_new_messages(preview: Any, newest: Callable[[], int]) -> None:
    """Scroll to what a press brings, or it may seem to do nothing.

    simcord has no public way to do this, which is one reason why its version is pinned.
    """
    publish = preview._publish

    def publish_at_newest(page: Any, *, reason: str = "action") -> None:
        if reason in ("action", "initial"):
            page.target_id, page.window_end_id = newest(), None
        publish(page, reason=reason)

    preview._publish = publish_at_newest


async def _deal(
    runtime: Runtime, guild_id: int, channel_id: int, visitor: Actor, language: str
) -> None:
    options = Options(language=language)
    async with runtime.tables.create(guild_id, channel_id, "trakty", visitor.id, options) as change:
        lobby.join(change, visitor)
        # simcord reports every client as English.
        change.note_person(visitor.id, language=language, auto_end=False, offered_zone=True)
        for level in RIVALS:
            lobby.add_computer(change, visitor, level)
        lobby.start(change, visitor, runtime.config.components, runtime.config.randomness)
    while await runtime.store.outbox.lanes():  # noqa: ASYNC110
        await asyncio.sleep(0.02)
