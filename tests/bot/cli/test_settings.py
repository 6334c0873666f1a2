import os
import traceback
from pathlib import Path

import pytest

from bot.host.settings import Settings, SettingsError, load_settings
from engine.formats.components import default_components, default_file
from tests.saved import however_saved

TOKEN = "made-up.Token_123"
EXAMPLE = Path(__file__).parents[3] / ".env.example"


@pytest.fixture(autouse=True)
def bare_host(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper().startswith(("TRAKTY_", "DISCORD_", "DYNO")):
            monkeypatch.delenv(name)


def loaded(text):
    Path(".env").write_bytes(text.encode() if isinstance(text, str) else text)
    return load_settings()


def test_the_defaults_and_the_example_file_agree():
    settings = load_settings()
    assert (settings.token, settings.backups_kept, settings.log_level) == (None, 7, "INFO")
    assert (settings.database.name, settings.database.is_absolute()) == ("trakty.db", True)
    assert settings.load_components() == default_components()
    assert loaded(EXAMPLE.read_bytes()) == settings


def test_the_example_file_names_every_setting():
    filled = EXAMPLE.read_text("utf-8").replace("LEVEL=\n", "LEVEL=debug\n").replace("=\n", "=1\n")
    assert loaded(filled).model_fields_set == set(Settings.model_fields)


@however_saved
def test_it_reads_the_same_however_it_was_saved(save):
    settings = loaded(save(f"DISCORD_TOKEN={TOKEN}\n# żółć\nTRAKTY_DB=gry/łąka.db\n"))
    assert (settings.token.get_secret_value(), settings.database) == (TOKEN, Path("gry/łąka.db"))
    assert TOKEN not in repr(settings)


@pytest.mark.parametrize(
    "line",
    [
        f"discord_token = {TOKEN}  # mine",
        f'export DISCORD_TOKEN=" {TOKEN} "',
        f"DISCORD_TOKEN=Bot {TOKEN}",
        f"DISCORD_TOKEN=„{TOKEN}”",
        f"DISCORD_TOKEN=\nOTHER=1\nDISCORD_TOKEN={TOKEN}\nDISCORD_TOKEN= # later",
    ],
)
def test_it_reads_the_same_however_it_was_typed(line):
    assert loaded(line).token.get_secret_value() == TOKEN


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("TRAKTY_BACKUPS_KEPT", " 3 ")
    monkeypatch.setenv("TRAKTY_LOG_LEVEL", " ")
    monkeypatch.setenv("TOKEN", "another program's")
    settings = loaded("TRAKTY_BACKUPS_KEPT=oops\nTRAKTY_LOG_LEVEL=debug")
    assert (settings.backups_kept, settings.log_level, settings.token) == (3, "DEBUG", None)


def test_paths_as_people_write_them(monkeypatch):
    monkeypatch.setenv("VOLUME", "disk")
    assert loaded("TRAKTY_DB=~/a.db").database == Path.home() / "a.db"
    assert loaded("TRAKTY_DB=${VOLUME}/a.db").database == Path("disk/a.db")
    assert loaded(r"TRAKTY_DB=C:\trakty\new games.db").database == Path(r"C:\trakty\new games.db")


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("path", [r"C:\trakty\new.db", r"\\nas\gry\a.db"])
def test_a_windows_path_is_read_as_it_stands(quote, path):
    assert loaded(f"TRAKTY_DB={quote}{path}{quote} # mine").database == Path(path)


@pytest.mark.parametrize("name", ["TRAKTY_DB_PATH", "TRACKTY_DB"])
def test_a_wrong_name_in_the_environment_is_refused_too(monkeypatch, name):
    monkeypatch.setenv(name, "a.db")
    with pytest.raises(SettingsError, match=f"{name} in the environment.*nearest is TRAKTY_DB"):
        load_settings()


def test_what_platforms_and_other_programs_set_is_no_mistake(monkeypatch):
    suffixes = "PORT PORT_80_TCP_ADDR SERVICE_HOST SERVICE_PORT_HTTP DB_PORT 1_NAME ENV_LANG"
    for name in ("DISCORD_TOKEN2", *(f"TRAKTY_{suffix}" for suffix in suffixes.split())):
        monkeypatch.setenv(name, "1")
    others = "LOG_LEVEL=1\nGITHUB_TOKEN=1\nCOMPOSE_PROJECT_NAME=1\nRUN_AS=1\nTRAKTY_UNSET="
    assert loaded(others).model_fields_set == set()


@pytest.mark.parametrize("mode", [0o644, 0o660, 0o600])
def test_only_its_owner_is_left_able_to_read_the_token(mode):
    Path(".env").touch()
    Path(".env").chmod(mode)
    loaded(f"DISCORD_TOKEN={TOKEN}\nTRAKTY_DB=trakty.db")
    assert Path(".env").stat().st_mode & 0o777 == 0o600


def test_a_virtual_environment_called_env_is_not_a_settings_file():
    Path(".env").mkdir()
    assert load_settings().token is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"DISCORD_TOKEN={TOKEN} oops", "DISCORD_TOKEN has spaces"),
        (f"DISCORD_TOKEN={TOKEN}\ndiscord_token=other", "DISCORD_TOKEN is set twice in .env"),
        (f"DISCORD_TOKEN=\n\n{TOKEN}", "Line 3 of .env"),
        (f"# mine\nDISCORD_TOKEN: {TOKEN}", "Line 2 of .env"),
        (f'DISCORD_TOKEN="{TOKEN}', "Line 1 of .env"),
        (f"TRAKTY_LOG_LEVEL={TOKEN}", "TRAKTY_LOG_LEVEL must be DEBUG"),
        (f"TRAKTY_BACKUPS_KEPT={TOKEN}", "TRAKTY_BACKUPS_KEPT must be a whole number"),
        ("TRAKTY_ALLOW_TEMPORARY_DISK=maybe", "must be yes or no"),
        ("TRAKTY_BACKUPS_KEPT=-1", "from 0 to 1000"),
        (f"TRAKTY_MOVE_TO_APPLICATION={TOKEN}", "must be a Discord application's id"),
        (f"TRAKTY_SECOND_BACKUP_DIR={TOKEN}", "nearest is TRAKTY_SECOND_BACKUP_FOLDER"),
        (f"SECOND_BACKUP_FOLDER={TOKEN}", "nearest is TRAKTY_SECOND_BACKUP_FOLDER"),
        (f"trakty_database={TOKEN}", "TRAKTY_DATABASE in .env.*nearest is TRAKTY_DB"),
        (f"TRACKTY_DB={TOKEN}", "nearest is TRAKTY_DB"),
        (f"TRAKTY-DB={TOKEN}", "nearest is TRAKTY_DB"),
        (f"TRAKTY_TOKEN={TOKEN}", "nearest is DISCORD_TOKEN"),
        (f"DISCORD_BOT_TOKEN={TOKEN}", "nearest is DISCORD_TOKEN"),
        (f"TRAKTY_TOKEN:{TOKEN}=1", "^TRAKTY_TOKEN in"),
        ("A=\0", "not text"),
        pytest.param("#" * 70_000, "limit of 64 KiB", id="too large"),
    ],
)
def test_a_refusal_names_the_cause_and_never_the_token(text, cause):
    with pytest.raises(SettingsError, match=cause) as caught:
        loaded(text)
    assert TOKEN not in "".join(traceback.format_exception(caught.value))


def test_a_hosts_own_set_is_loaded_or_its_fault_named():
    settings = loaded("TRAKTY_COMPONENTS=box.toml")
    with pytest.raises(SettingsError, match=r"box\.toml.*no such file"):
        settings.load_components()
    Path("box.toml").write_bytes(default_file().replace(b"gem1 = 7", b"gem1 = 9"))
    assert len(settings.load_components().tiles) == 94
    Path("box.toml").write_bytes(default_file().replace(b"any = 8", b"all = 8"))
    with pytest.raises(SettingsError, match=r'box\.toml.*card "c48"'):
        settings.load_components()


@however_saved
@pytest.mark.parametrize("path", ["Dąb ó ó.db", "gry.db", "ś", "Stół do gry/€.db"])
def test_a_file_of_one_short_line_is_not_misread(save, path):
    assert loaded(save(f"TRAKTY_DB={path}\n")).database == Path(path)
