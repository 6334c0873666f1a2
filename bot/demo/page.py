"""Making simcord's page look and move like Discord's.

simcord has no public way to do any of this, which is one reason why its version is pinned.
"""

from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import Any, Final

from simcord.preview._server import PreviewServer

_ADDED: Final = {
    # simcord draws a message's files last, covers a picture's corner with a download icon, names
    # itself in menus, and has a toolbar that takes an eighth of a phone.
    "preview.css": """
        .channel-message:has(> .message-attachments) { display: flex; flex-direction: column; }
        .channel-message > .message-components { order: 1; }
        .channel-message .file-download, .select-draft-actions > span { display: none; }
        @media (max-width: 600px) { #toolbar { display: none; } }
    """,
    # Until the reader scrolls away, the newest message grows upwards and its buttons stay put.
    "app.js": """{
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


_REMOVED: Final = {
    # Opening a menu redraws the picture above it, which pushes it off the screen for an instant.
    "select-drafts.js": "cancelDropdown(wrap.dataset.controlKey);",
}


def lay_out_like_discord(folder: Path) -> None:
    for name in _ADDED | _REMOVED:
        theirs = files("simcord.preview").joinpath("static").joinpath(name).read_text("utf-8")
        ours = theirs.replace(_REMOVED.get(name, ""), "") + _ADDED.get(name, "")
        (folder / name).write_text(ours, "utf-8")
        content_type = "text/css" if name.endswith(".css") else "application/javascript"
        PreviewServer._STATIC_FILES[f"/{name}"] = str(folder / name)
        PreviewServer._STATIC_CONTENT_TYPES[str(folder / name)] = content_type


class LivePage:
    """A preview that scrolls to what a press brings, and shows what the bot does unasked."""

    def __init__(self, preview: Any, newest: Callable[[], int]) -> None:
        self._preview, self._newest = preview, newest
        self._publish, self._act = preview._publish, preview._action
        preview._publish, preview._action = self._publish_at_newest, self._act_on_latest
        self._requests_shown = 0

    @property
    def pressed(self) -> bool:
        """Whether a press is being answered."""
        return self._preview._active_action is not None

    def update(self, *, always: bool) -> None:
        """Show the channel as it is now, if the bot has done anything since it was last shown."""
        if always or self._requests_shown != len(self._preview.env.backend.transcript):
            self._preview._advance_presentation_time()
            self._preview._publish_message_pages()

    def _publish_at_newest(self, page: Any, *, reason: str = "action") -> None:
        if reason in ("action", "initial"):
            page.target_id, page.window_end_id = self._newest(), None
            self._requests_shown = len(self._preview.env.backend.transcript)
        self._publish(page, reason=reason)

    async def _act_on_latest(self, context_id: str | None, body: dict[str, Any]) -> Any:
        """Take a press from a page that has yet to poll for the last update, as Discord would."""
        revision = self._preview._get_page(context_id).revision
        return await self._act(context_id, {**body, "published_revision": revision})
