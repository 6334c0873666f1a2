"""The host's settings, from the environment and ``.env``. No message here quotes a value."""

import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Any, Final, Literal

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator

from bot.host.files import read_box, read_file
from bot.host.ownership import nearest_existing, permission_fault
from engine.formats.components import (
    Components,
    default_components,
)
from engine.formats.reading import FormatError, decode, printable

ENV_FILE: Final = Path(".env")
MAX_ENV_BYTES: Final = 64 * 1024

_PATH_HELP: Final = "must be a file's path"
_FIELDS: Final = {  # Each setting's field, and what to say about a value that will not do.
    "DISCORD_TOKEN": ("token", "has spaces or odd characters. Copy it again, or run: trakty setup"),
    "TRAKTY_DB": ("database", _PATH_HELP),
    "TRAKTY_COMPONENTS": ("components", _PATH_HELP),
    "TRAKTY_BACKUPS_KEPT": ("backups_kept", "must be a whole number from 0 to 1000"),
    "TRAKTY_SECOND_BACKUP_FOLDER": ("second_backup_folder", _PATH_HELP.replace("file", "folder")),
    "TRAKTY_ALLOW_TEMPORARY_DISK": ("allow_temporary_disk", "must be yes or no"),
    "TRAKTY_RESTORE_FROM": ("restore_from", "must be a backup's name"),
    "TRAKTY_START_FRESH": ("start_fresh", "must be a backup's name"),
    "TRAKTY_MOVE_TO_APPLICATION": ("move_to_application", "must be a Discord application's id"),
    "TRAKTY_LOG_LEVEL": ("log_level", "must be DEBUG, INFO, WARNING, ERROR or CRITICAL"),
}
_PREFIX: Final = "TRAKTY_"
_ENVIRONMENT: Final = "the environment"
_SET_BY_A_PLATFORM: Final = re.compile(
    r"TRAKTY(_\w+)?_(SERVICE_HOST|SERVICE_PORT(_\w+)?|PORT(_\d+_\w+)?|NAME|ENV_\w+)"
)
"""What Kubernetes and Docker's links make of a service whose name begins with trakty."""
_QUOTED: Final = re.compile(r"""=\s*(["'])(.*?)\1""")


class SettingsError(Exception):
    """The bot cannot start as it is set up. The message says what to do."""


def _default_database() -> Path:
    return user_data_path("trakty", appauthor=False) / "trakty.db"


class Settings(BaseModel):
    """The host's settings. Built directly and not by ``load_settings``, it reads no environment."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    token: SecretStr | None = None
    database: Path = Field(default_factory=_default_database)
    components: Path | None = None
    backups_kept: int = Field(default=7, ge=0, le=1000)
    second_backup_folder: Path | None = None
    allow_temporary_disk: bool = False
    restore_from: str | None = None
    start_fresh: str | None = None
    move_to_application: int | None = Field(default=None, ge=1, lt=2**64)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"

    @field_validator("token")
    @classmethod
    def _bare_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token is None:
            return None
        text = token.get_secret_value().removeprefix("Bot ").strip()
        if not text.isascii() or not text.isprintable() or " " in text:
            raise ValueError("not a token")
        return SecretStr(text)

    @field_validator("database", "components", "second_backup_folder")
    @classmethod
    def _usable_path(cls, path: Path | None) -> Path | None:
        if path is None:
            return None
        if any(char < " " for char in str(path)):
            raise ValueError("not a path")
        try:
            return Path(os.path.expandvars(path)).expanduser()
        except RuntimeError:
            raise ValueError("no such home folder") from None

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper_case(cls, level: str) -> str:
        return level.upper()

    def load_components(self) -> Components:
        """The set for new games."""
        if self.components is None:
            return default_components()
        try:
            return read_box(self.components)
        except FormatError as error:
            name, more = printable(str(self.components)), len(error.faults) - 1
            rest = f' `trakty components "{name}"` lists {more} more.' if more else ""
            raise SettingsError(
                f"TRAKTY_COMPONENTS names {name}, but {error}.{rest} "
                "Correct it, or remove the setting to play with the stand-in set."
            ) from None


def load_settings() -> Settings:
    """Read the settings. The environment wins over ``./.env``, and an empty value is not set."""
    from_file = _known(_env_file_entries(), ".env")
    values: dict[str, Any] = from_file | _known(os.environ.items(), _ENVIRONMENT)
    try:
        settings = Settings(**{_FIELDS[name][0]: value for name, value in values.items()})
    except ValidationError as error:
        faulty = {problem["loc"][0] for problem in error.errors()}
    else:
        _tighten_env_file(settings.database)
        return settings
    advice = [f"{name} {help_}." for name, (field, help_) in _FIELDS.items() if field in faulty]
    raise SettingsError(" ".join(advice))


def _known(entries: Iterable[tuple[str, str]], source: str) -> dict[str, str]:
    values: dict[str, str] = {}
    for key, written in entries:
        name, value = key.strip().upper(), unquoted(written)
        if not value:
            continue
        if name not in _FIELDS:
            _refuse_if_meant_for_us(name, source)
        elif values.setdefault(name, value) != value:
            raise SettingsError(f"{name} is set twice in {source}, differently. Keep one.")
    return values


def _refuse_if_meant_for_us(name: str, source: str) -> None:
    if source == _ENVIRONMENT:  # It is full of other programs' variables, another bot's among them.
        ours = [each for each in _FIELDS if each.startswith(_PREFIX)]
        meant = name.startswith(_PREFIX) or get_close_matches(name, ours, cutoff=0.88)
        if not meant or _SET_BY_A_PLATFORM.fullmatch(name):
            return
    elif not name.startswith(_PREFIX[:-1]) and not get_close_matches(name, _FIELDS, cutoff=0.75):
        return
    # A field's name is a good guess too: TRAKTY_DATABASE is far from TRAKTY_DB.
    spellings = {
        spelling: real
        for real, (field, _) in _FIELDS.items()
        for spelling in (real, real.removeprefix(_PREFIX), field.upper())
    }
    shown = re.split(r"[^\w-]", name)[0]  # What follows a colon may be a value.
    (nearest,) = get_close_matches(shown.removeprefix(_PREFIX), spellings, n=1, cutoff=0)
    raise SettingsError(
        f"{shown} in {source} is not one of Trakty's settings. The nearest is "
        f"{spellings[nearest]}. Rename it, or remove it."
    )


def env_file_is_exposed() -> bool:
    """Whether every user of the machine may read the token."""
    return sys.platform != "win32" and ENV_FILE.is_file() and bool(ENV_FILE.stat().st_mode & 0o004)


def _tighten_env_file(database: Path) -> None:
    """Keep .env to its owner, unless that could lock out a bot that runs as someone else."""
    if sys.platform == "win32" or not ENV_FILE.is_file():
        return
    with suppress(OSError):  # `doctor` reports a file that stays exposed.
        file = ENV_FILE.stat()
        bot_user = os.geteuid() or nearest_existing(database).stat().st_uid or file.st_uid
        if file.st_mode & 0o077 and file.st_uid == bot_user:
            ENV_FILE.chmod(file.st_mode & 0o700)


def unquoted(value: str) -> str:
    """Strip the quotes that Windows' ``set``, hosting panels and word processors leave."""
    value = value.strip()
    if len(value) > 1 and value[0] + value[-1] in ('""', "''", "“”", "„”", "‘’"):
        return value[1:-1].strip()
    return value


def env_file_text() -> str:
    if not ENV_FILE.is_file():  # A folder called .env is somebody's virtual environment.
        return ""
    if fault := permission_fault([ENV_FILE], os.R_OK):
        raise SettingsError(fault)
    try:
        return decode(read_file(ENV_FILE, MAX_ENV_BYTES), MAX_ENV_BYTES)
    except FormatError as error:
        raise SettingsError(f".env: {error}. Make it again from .env.example.") from None


def _env_file_entries() -> list[tuple[str, str]]:
    entries = []
    for line in parse_stream(StringIO(env_file_text())):
        if line.error or (line.key and line.value is None):
            source = line.original.string
            number = line.original.line + source[: -len(source.lstrip())].count("\n")
            raise SettingsError(f"Line {number} of .env must be NAME=value, or start with #.")
        # The parser takes a comment after an empty value for the value.
        if line.key and line.value and not line.value.startswith("#"):
            entries.append((line.key, _windows_path(line.original.string) or line.value))
    return entries


def _windows_path(line: str) -> str | None:
    r"""Return a quoted value with a lone backslash as it stands: ``"C:\trakty"`` has no tab."""
    quoted = _QUOTED.match(line, line.index("="))
    return quoted[2] if quoted and "\\" in quoted[2].replace("\\\\", "") else None
