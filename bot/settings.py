"""The host's settings, from the environment and ``.env``. No message here quotes a value."""

import os
from collections.abc import Iterable
from io import StringIO
from pathlib import Path
from typing import Any, Final, Literal

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator

from bot.files import read_file
from engine.formats.components import (
    MAX_COMPONENTS_BYTES,
    Components,
    default_components,
    read_components,
)
from engine.formats.reading import FormatError, decode, printable

ENV_FILE: Final = Path(".env")
MAX_ENV_BYTES: Final = 64 * 1024

_PATH_HELP: Final = "must be a file's path. In .env, write a Windows path without double quotes"
_FIELDS: Final = {  # Each setting's field, and what to say about a value that will not do.
    "DISCORD_TOKEN": ("token", "has spaces or odd characters. Copy it again, or run: trakty setup"),
    "TRAKTY_DB": ("database", _PATH_HELP),
    "TRAKTY_COMPONENTS": ("components", _PATH_HELP),
    "TRAKTY_BACKUPS_KEPT": ("backups_kept", "must be a whole number from 0 to 1000"),
    "TRAKTY_SECOND_BACKUP_FOLDER": ("second_backup_folder", _PATH_HELP.replace("file", "folder")),
    "TRAKTY_ALLOW_TEMPORARY_DISK": ("allow_temporary_disk", "must be yes or no"),
    "TRAKTY_LOG_LEVEL": ("log_level", "must be DEBUG, INFO, WARNING, ERROR or CRITICAL"),
}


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
        # Between double quotes, the \t of C:\trakty is read as a tab.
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
            return read_components(read_file(self.components, MAX_COMPONENTS_BYTES))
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
    values: dict[str, Any] = from_file | _known(os.environ.items(), "the environment")
    try:
        return Settings(**{_FIELDS[name][0]: value for name, value in values.items()})
    except ValidationError as error:
        faulty = {problem["loc"][0] for problem in error.errors()}
    advice = [f"{name} {help_}." for name, (field, help_) in _FIELDS.items() if field in faulty]
    raise SettingsError(" ".join(advice))


def _known(entries: Iterable[tuple[str, str]], source: str) -> dict[str, str]:
    values: dict[str, str] = {}
    for key, written in entries:
        name, value = key.strip().upper(), unquoted(written)
        if name in _FIELDS and value and values.setdefault(name, value) != value:
            raise SettingsError(f"{name} is set twice in {source}, differently. Keep one.")
    return values


def unquoted(value: str) -> str:
    """Strip the quotes that Windows' ``set``, hosting panels and word processors leave."""
    value = value.strip()
    if len(value) > 1 and value[0] + value[-1] in ('""', "''", "“”", "„”", "‘’"):
        return value[1:-1].strip()
    return value


def env_file_text() -> str:
    if not ENV_FILE.is_file():  # A folder called .env is somebody's virtual environment.
        return ""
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
            entries.append((line.key, line.value))
    return entries
