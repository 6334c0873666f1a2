"""What a release stored and posted works in every later one. Never regenerate these files."""

import json
import shutil

import pytest

from engine import check_shuffle, read_components, read_record, replay
from tests.kit import DATA
from tests.standin.places import Channel, Guild, Message

RELEASES = sorted(DATA.glob("release-*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def posted(release):
    return json.loads((release / "discord.json").read_text())


def test_its_record_and_component_file_open(release):
    record = read_record((release / "record.json").read_bytes())
    assert (replay(record).over, check_shuffle(record)) == (True, True)
    box = read_components((release / "components.toml").read_bytes())
    assert sorted(box.contracts) == sorted(record.deal.deck)


async def test_its_commands_and_options_are_still_there(club, posted):
    for command, options in posted["commands"].items():
        found = {"options": club.discord.commands}
        for name in command.split():
            (found,) = [each for each in found["options"] if each["name"] == name]
        assert set(options) <= {each["name"] for each in found.get("options", [])}


async def test_its_games_go_on_by_the_buttons_that_it_posted(club, release, posted):
    await club.stop()
    shutil.copy(release / "trakty.db", club.database)
    discord, club.chance.games = club.discord, iter(range(100, 200))
    guild = discord.guilds[posted["server"]] = Guild(id=posted["server"])
    channels = {name: Channel(name, guild, id=id_) for name, id_ in posted["channels"].items()}
    discord.channels |= {channel.id: channel for channel in channels.values()}
    people = {name: discord.add_user(name, id=id_) for name, id_ in posted["people"].items()}
    ((club.clock.time,),) = club.sql("SELECT 0 + value FROM facts WHERE name = 'last_seen'")
    await club.start()

    assert "paused" in channels["paused"].last.content  # Still owed when the copy was made.
    await people[posted["mover"]].forge(Message(channels["running"]), posted["tax"])
    assert await club.draft(channels["running"]) == ["tax", "tax"]
    await people["Ewa"].forge(Message(channels["lobby"]), posted["start"])
    assert "Gra się zaczyna" in channels["lobby"].last.content
    assert "Europe/Warsaw" in (await people["Jan"].slash(people["Jan"].dm, "settings")).content
    exported = await people["Jan"].slash(channels["finished"], "game export")
    assert read_record(exported.files[0][1]) == read_record((release / "record.json").read_bytes())
    await people["Jan"].forge(Message(channels["finished"]), posted["rematch"])
    assert "Rematch" in channels["finished"].last.content
    await club.play_out(channels["running"])
    assert "🏆" in channels["running"].last.content
