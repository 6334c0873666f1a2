"""``trakty setup``: from no Discord application to a saved token and an invite link."""

import asyncio
import os
import re
from contextlib import suppress

import typer
from pydantic import SecretStr, ValidationError

from bot.cli.support.findings import application_findings
from bot.cli.support.host import stop
from bot.cli.support.start_checks import other_application_findings
from bot.connection.tokens import Application, DiscordUnreachable, TokenRejected, application_of
from bot.host.settings import (
    ENV_FILE,
    Settings,
    SettingsError,
    env_file_text,
    load_settings,
    unquoted,
)
from bot.host.writing import write_privately
from bot.ui.channels import invite_link

_STEPS = """\
Trakty needs a Discord application of your own. It is free and takes two minutes.

  1. Open https://discord.com/developers/applications and press New Application.
  2. Name it (players see this name), and press Create.
  3. Open Installation in the menu, set Install Link to None, and save.
     That link would add the commands without the bot. You get a better one below.
  4. Open Bot in the menu, press Reset Token, and copy the token.
     Leave Requires OAuth2 Code Grant and every Privileged Gateway Intent off.
"""
_ATTEMPTS = 3
_TOKEN_LINE = re.compile(r"\s*(export\s+)?DISCORD_TOKEN\s*=", re.IGNORECASE)


def command() -> None:
    """Make a Discord application, check its token and save it in .env."""
    try:
        others = [line for line in env_file_text().splitlines() if not _TOKEN_LINE.match(line)]
    except SettingsError as error:
        stop(str(error))
    typer.echo(_STEPS)
    token, application = _ask_for_token()
    try:
        write_privately(ENV_FILE, "\n".join([*others, f"DISCORD_TOKEN={token}", ""]).encode())
    except OSError as error:
        stop(f"Cannot write {ENV_FILE.resolve()} ({error.strerror}). Try in another folder.")
    typer.echo(f"\nThe token of {application.name} works. It is saved in {ENV_FILE.resolve()}.\n")
    findings = list(application_findings(application))
    with suppress(SettingsError):  # The start names a faulty setting.
        findings += other_application_findings(load_settings(), application.id)
    if findings:
        typer.echo("Look over its settings first. `trakty doctor` checks them again.")
        typer.echo("".join(f"{finding}\n" for finding in findings))
    typer.echo(
        f"  5. Invite the bot to your server:\n     {invite_link(application.id)}\n"
        "  6. Start it from this folder, with `make run`, `trakty run` or `docker compose up -d`.\n"
        "  7. In a channel, type /help."
    )
    if os.environ.get("DISCORD_TOKEN", "").strip() not in ("", token):
        typer.echo("\nAnother DISCORD_TOKEN is set in the environment, and would win. Remove it.")


def _ask_for_token() -> tuple[str, Application]:
    for _ in range(_ATTEMPTS):
        typed = typer.prompt("Paste the token (it stays hidden)", hide_input=True)
        try:
            secret = Settings(token=SecretStr(unquoted(typed))).token
            token = secret.get_secret_value() if secret else ""
            return token, asyncio.run(application_of(token))
        except (TokenRejected, ValidationError):
            typer.echo("Discord does not accept that. Copy the token from the Bot page.")
        except DiscordUnreachable as error:
            stop(f"{error} Nothing was saved.")
    typer.echo("Nothing was saved. Run `trakty setup` again when you have the token.", err=True)
    raise typer.Exit(1)
