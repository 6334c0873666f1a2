"""An erasure stays done: after a restore, after a kill, and in the backups."""

import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from bot.storage.backups import all_backups, backup_folder, make_backup
from bot.storage.erasure_list import FILE_NAME
from bot.storage.models.erased import fingerprint
from bot.storage.schema import migrations, stored_version
from bot.tables.model.limits import DAY
from tests.bot.home.test_solo import start as start_solo
from tests.bot.lobbies.test_table_alerts import open_table, watch
from tests.bot.people.scenes import dump, erase, get_under_way
from tests.kit import DATA
from tests.standin.process import BotProcess


@pytest.fixture
def zenobia(club):
    return club.discord.add_user("Zenobia")


@pytest.fixture
async def second(club, tmp_path):
    (folder := tmp_path / "second").mkdir()
    club.settings |= {"backups_kept": 7, "second_backup_folder": folder}
    await club.restart()
    return folder


def files_naming(person, folder):
    traces = (person.name.encode(), str(person.id).encode(), person.id.to_bytes(8))
    files = (each for each in folder.rglob("*") if each.is_file())
    return [file.name for file in files if any(trace in file.read_bytes() for trace in traces)]


def games_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return [game_id for (game_id,) in connection.execute("SELECT id FROM games")]


async def test_after_a_restore_they_are_not_seated_named_pinged_or_written_to(club, zenobia):
    await get_under_way(club, zenobia, club.jan, club.ola)
    backup = club.back_up()
    await erase(club, zenobia)
    posted, written = len(club.channel.messages), len(zenobia.dm.messages)
    await club.restore(backup)
    since = str([(each.content, each.pinged) for each in club.channel.messages[posted:]])
    for text in (dump(club), since):
        assert ("Zenobia" in text, str(zenobia.id) in text) == (False, False)
    assert (len(zenobia.dm.messages), (await club.game()).waits_for) == (written, club.jan.id)


async def test_someone_who_comes_back_keeps_what_they_store_afterwards(club, zenobia):
    await zenobia.slash(zenobia.dm, "settings", time_zone="Tokyo")
    await erase(club, zenobia)
    await club.deal(zenobia, club.jan)
    await club.restore(club.back_up())
    assert (await club.game()).waits_for == zenobia.id
    backup = club.back_up()
    await erase(club, zenobia)
    await club.restore(backup)
    assert "Zenobia" not in dump(club)
    assert (backup_folder(club.database) / FILE_NAME).read_text().count("\n") == 2


async def test_no_file_of_the_bots_holds_them_and_every_game_stays(club, second, zenobia, tmp_path):
    await get_under_way(club, zenobia, club.jan)
    await start_solo(zenobia, zenobia.dm)
    await club.wait(DAY)
    only_copy = make_backup(club.database, "manual", club.clock.time, second)
    await club.restore(only_copy)
    assert len(files_naming(zenobia, tmp_path)) >= 5
    await erase(club, zenobia)
    assert files_naming(zenobia, tmp_path) == []
    with_games = [file for file in all_backups(club.database, second) if games_in(file)]
    assert [games_in(file) for file in with_games] == [["game1"]] * 6
    assert fingerprint(zenobia.id) in (backup_folder(club.database, second) / FILE_NAME).read_text()
    await club.wait(2 * DAY)
    await club.restore(only_copy)
    await club.good_turn()


async def test_a_second_folder_that_was_unplugged_catches_up(club, second, zenobia, errors):
    await club.deal(zenobia, club.jan, pace=0)
    await club.wait(DAY)
    unplugged = second.rename(second.with_name("unplugged"))
    await erase(club, zenobia)
    assert (second.exists(), bool(files_naming(zenobia, unplugged))) == (False, True)
    unplugged.rename(second)
    await club.wait(DAY / 2)
    assert files_naming(zenobia, second) == []
    errors.clear()


async def test_a_damaged_backup_is_kept_with_them_blanked_out(club, zenobia):
    await club.deal(zenobia, club.jan)
    damaged = make_backup(club.database, "manual", club.clock.time)
    damaged.write_bytes(bytes(100) + damaged.read_bytes()[100:])
    await erase(club, zenobia)
    folder = damaged.parent
    assert (files_naming(zenobia, folder), files_naming(club.jan, folder)) == ([], [damaged.name])


async def test_the_copy_from_before_an_upgrade_serves_for_three_weeks_and_is_then_cleared(club):
    _, people = await club.reopen(DATA / "release-3")
    (made,) = all_backups(club.database, None)
    stamp = time.strftime("%Y-%m-%d-%H%M%S", time.gmtime(club.clock.time))
    copy = made.rename(made.with_name(f"before-version-{stamp}.db"))
    games, jan = games_in(copy), people["Jan"]
    await erase(club, jan, jan.dm)
    assert stored_version(copy) == 9
    await club.restart(after=22 * DAY)
    assert stored_version(copy) == 9  # The date may be wrong.
    await club.wait(4 * DAY)
    assert (stored_version(copy), games_in(copy)) == (len(migrations()), games)
    assert str(jan.id).encode() not in copy.read_bytes()


async def test_a_new_machine_learns_of_it_from_the_second_folder(club, second, zenobia, tmp_path):
    await club.deal(zenobia, club.jan)
    old_copy = club.back_up()
    await erase(club, zenobia)
    await club.stop()
    (new_machine := tmp_path / "new").mkdir()
    shutil.copy(old_copy, backup_folder(club.database, second) / "manual-n99.db")
    host = BotProcess(club.discord, new_machine)
    code, output = await host.command(
        "restore", backup_folder(club.database, second) / "manual-n99.db"
    )
    assert code == 0, output
    assert (files_naming(zenobia, new_machine), games_in(host.database)) == ([], ["game1"])


async def test_a_lost_list_is_written_again_and_a_damaged_line_is_passed_over(club, zenobia):
    await club.deal(zenobia, club.jan)
    backup, listed = club.back_up(), backup_folder(club.database) / FILE_NAME
    await erase(club, zenobia)
    listed.write_bytes(b"\xff\x00 half a line")
    await club.restart()
    await club.restore(backup)
    assert "Zenobia" not in dump(club)


async def test_a_refusal_of_dms_outlasts_a_restore_and_nobody_elses_changes(club, zenobia):
    ewa = club.discord.add_user("Ewa")
    for person in (zenobia, ewa):
        await watch(club, person)
        await person.slash(person.dm, "settings", call="dm")
    backup = club.back_up()
    await zenobia.press(await zenobia.slash(club.channel, "game find"), "Stop telling me")
    await zenobia.slash(zenobia.dm, "settings", call="ping", hand_dm=False, reminders=0)
    await club.restore(backup)
    await open_table(club)
    await club.deal(zenobia, club.jan, pace=0)
    await club.wait(2 * DAY)
    assert (len(zenobia.dm.messages), len(ewa.dm.messages)) == (0, 1)


async def test_a_rematch_does_not_take_a_typed_name_back_from_its_thread(club, zenobia):
    await zenobia.slash(club.channel, "game new", name="Stół Zenobii", thread=True)
    (thread,) = club.discord.threads_of(club.channel)
    await club.ola.slash(thread, "game join")
    await zenobia.slash(thread, "game start")
    await club.play_out(thread)
    await erase(club, zenobia, zenobia.dm)
    await club.ola.press(thread.last, "Rematch")
    assert club.sql("SELECT status, instr(state, 'Zenobi') FROM games") == [
        ("finished", 0),
        ("lobby", 0),
    ]
