"""What `doctor` and `setup` report, and what they make of a Discord application's settings."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from bot.connection.tokens import Application
from bot.ui.channels import PERMISSIONS


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "PROBLEM"]
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<8}{self.text}"


def ok(text: str) -> Finding:
    return Finding("ok", text)


def note(text: str) -> Finding:
    return Finding("note", text)


def problem(text: str) -> Finding:
    return Finding("PROBLEM", text)


def application_findings(application: Application) -> Iterator[Finding]:
    """Yield the application's settings that the host should change or know of."""
    portal = f"https://discord.com/developers/applications/{application.id}"
    if application.has_endpoint:
        yield problem(
            "Application: every command and press goes to its Interactions Endpoint URL, and "
            f"never to this bot. Empty that field at {portal}/information"
        )
    if application.requires_code_grant:
        yield problem(
            "Application: the invite link cannot work. Switch off Requires OAuth2 Code Grant at "
            f"{portal}/bot"
        )
    if application.installs_without_bot:
        needed = ", ".join(name.replace("_", " ").title() for name, on in PERMISSIONS if on)
        yield problem(
            "Application: its Add App button adds the commands without the bot, which then cannot "
            f"post. At {portal}/installation set Install Link to None; or, under Guild Install, "
            f"add the scope bot with: {needed.replace('Read Messages', 'View Channels')}."
        )
    if application.public:
        yield note(
            "Application: anyone can add it to a server of theirs. To keep it to yours, set "
            f"Install Link to None at {portal}/installation, then switch off Public Bot."
        )
