"""What a release stored and posted works in every later one. Never regenerate these files."""

import json

import pytest

from bot.host.files import read_box
from bot.options.declarations import TIDY
from engine import check_shuffle, read_components, read_record, replay
from tests.kit import DATA
from tests.standin.places import Message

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


async def test_its_games_go_on_by_the_buttons_that_it_posted(club, release, posted):
    channels, people = await club.reopen(release)

    assert "paused" in channels["paused"].last.content  # Still owed when the copy was made.
    await people[posted["mover"]].forge(Message(channels["running"]), posted["tax"])
    assert await club.draft(channels["running"]) == ["tax", "tax"]
    answer = await people["Ewa"].forge(Message(channels["lobby"]), posted["start"])
    if answer and answer.content.startswith("⚠️"):
        await people["Ewa"].press(answer, answer.labels[0])  # A seat was kept for a guest.
    assert "Gra się zaczyna" in channels["lobby"].last.content
    assert "Europe/Warsaw" in (await people["Jan"].slash(people["Jan"].dm, "settings")).content
    exported = await people["Jan"].slash(channels["finished"], "game export")
    assert read_record(exported.files[0][1]) == read_record((release / "record.json").read_bytes())
    await people["Jan"].forge(Message(channels["finished"]), posted["rematch"])
    assert "Rematch" in channels["finished"].last.content
    await club.play_out_by_commands(channels["running"])
    assert "🏆" in channels["running"].last.content


async def test_release_2s_plan_league_settings_ratings_and_review_are_whole(club):
    channels, people = await club.reopen(DATA / "release-2")
    running, runtime = channels["running"], club.bot.runtime
    for command in ("tax", "end"):
        await people["Ola"].slash(running, command)
    game = await club.game(running)
    planned = game.history.steps[-1].actions
    assert (game.table.turns, list(map(str, planned))) == (22, ["tax", "tax"])
    assert not game.table.seats[1].plan.armed
    standings = await people["Merchant 0"].slash(channels["league"], "league standings")
    assert "Winter" in standings.content
    assert (await runtime.store.servers.settings(running.guild.id))[TIDY]
    assert club.sql("SELECT game_id FROM reviews") == [("game1",)]
    assert await runtime.reviews.store.find("game1") is None
    assert "accuracy" in (await people["Ola"].slash(channels["finished"], "review")).content
    assert len((await runtime.reviews.store.find("game1")).verdicts) == 39
    assert "895" in (await people["Jan"].slash(running, "stats")).content


async def test_schema_8s_solo_game_lessons_alerts_break_and_plan_go_on(club):
    channels, people = await club.reopen(DATA / "schema-8")
    ola, jan, running = people["Ola"], people["Jan"], channels["running"]
    assert "Round 2" in (await ola.forge(Message(ola.dm), "play:game1")).content
    assert "Learn to play · 1/5" in (await jan.slash(running, "help")).labels
    assert "Stop telling me" in (await jan.slash(running, "game find")).labels
    await club.wait(15 * 60)
    for command, options in (("travel", {}), ("buy", {"tile": "0"}), ("end", {})):
        await ola.slash(running, command, **options)
    assert club.sql("SELECT json_extract(actions, '$[1]') FROM turns WHERE game_id = 'game2'") == [
        ("buy 0",),
        ("buy 1",),
    ]


async def test_release_3s_streak_hint_review_and_league_are_whole(club):
    channels, people = await club.reopen(DATA / "release-3")
    posted = json.loads((DATA / "release-3" / "discord.json").read_text("utf-8"))
    ola, running, league = people["Ola"], channels["running"], channels["league"]
    await ola.forge(Message(league), posted["share_puzzle"])
    assert "Streak: 2 days" in league.last.content
    assert "❌" in (await people["Jan"].slash(league, "puzzle")).content
    panel = await ola.forge(Message(running), posted["play_it"])
    assert (len(await club.draft(running)), "End turn" in panel.labels) == (2, True)
    assert "accuracy" in (await ola.slash(channels["finished"], "review")).content
    assert "Winter" in (await people["Merchant 0"].slash(league, "league standings")).content


async def test_schema_14s_claim_head_start_roll_call_request_and_erasure_go_on(club):
    channels, people = await club.reopen(DATA / "schema-14")
    ola, jan = people["Ola"], people["Jan"]
    exported = (await jan.slash(channels["claimed"], "game export")).files[0][1]
    assert (
        json.loads(exported).items()
        >= json.loads((DATA / "schema-14" / "record.json").read_bytes()).items()
    )
    assert (read_record(exported).deal.head_start, check_shuffle(read_record(exported))) == (
        (0, 2),
        True,
    )
    assert "**Jan** wins" in (await jan.slash(channels["claimed"], "board")).content
    await ola.forge(Message(channels["asking"]), "join:game3")
    assert (await club.game(channels["asking"])).table.status == "playing"
    await jan.forge(Message(channels["fast"]), "slow:game2")
    game = await club.game(channels["fast"])
    assert (game.pace, len(game.table.bonds)) == (48 * 3600, 1)
    assert "Streak: 1 day" in (await ola.slash(channels["fast"], "puzzle")).content


async def test_release_4s_boxes_practice_and_solo_games_are_whole(club):
    folder = DATA / "release-4"
    channels, people = await club.reopen(folder)
    person, runtime, place = people["Merchant 3"], club.bot.runtime, channels["finished"]
    in_use, previous = await runtime.store.boxes.of_server(place.guild.id)
    assert ({c.amber for c in in_use.contracts}, previous.contracts[0].amber) == ({9}, 8)
    assert read_box(folder / "box.xlsx") == in_use
    assert (await runtime.store.people.find(person.id)).practice_solved == [0]
    played_on, taken_back = [(await runtime.tables.load(f"game{n}")).table for n in (50, 51)]
    assert (played_on.copied_turns, taken_back.take_backs, taken_back.turns) == (7, 1, 2)
    assert "Take back" in (await person.forge(Message(place), "play:game51")).labels
    assert len((await runtime.reviews.store.find("game1")).verdicts) == 40
