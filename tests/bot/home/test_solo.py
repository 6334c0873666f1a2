import json

import pytest

from bot.tables.model.limits import DAY
from engine import choose_turn, view_of
from tests.kit import with_seat
from tests.typing_turns import command_for


async def setup(person, place):
    return await person.press(await person.slash(place, "help"), "Play a computer")


async def start(person, place):
    return await person.press(await setup(person, place), "Start")


async def idle_turn(person, panel):
    for label in ("Tax", "Tax", "End turn"):
        panel = await person.press(panel, label)
    return panel


async def load(club, game_id="game1"):
    return await club.bot.runtime.tables.load(game_id)


async def play_out(club, person, place, level="normal"):
    while (game := await load(club)).table.open:
        position = game.history.position
        for command, options in map(
            command_for, choose_turn(view_of(position, position.to_move), level, 0)
        ):
            await person.slash(place, command, **options)
        answer = await person.slash(place, "end")
    return answer


def nothing_was_posted(club):
    return not any(channel.messages for channel in club.discord.channels.values())


@pytest.mark.parametrize("where", ["channel", "dm"])
async def test_two_presses_reach_the_first_turn_and_the_computers_come_back_in_that_panel(
    club, where
):
    ola = club.ola
    panel = await start(ola, ola.dm if where == "dm" else club.channel)
    assert "Round 1" in panel.content
    assert "Hint" in panel.labels
    await ola.slash(ola.dm, "settings", tips=False)
    after = await idle_turn(ola, panel)
    assert after is panel
    assert "Round 2" in panel.content
    assert "🫏 travels" in panel.content
    assert nothing_was_posted(club)


async def test_it_takes_no_channel_and_nobody_else_can_find_it(club):
    ola, moderator = club.ola, club.discord.add_user("Ewa", manager=True, moderator=True)
    panel = await start(ola, club.channel)
    assert "no game" in (await moderator.slash(club.channel, "board")).content
    for custom_id in ("board:game1", "play:game1", "join:game1", "cancel-yes:game1", "log:game1"):
        assert "cannot find" in (await moderator.forge(panel, custom_id)).content
    assert await moderator.complete(club.channel, "game cancel", "game") == []
    assert "Round 1" in (await club.deal()).content


async def test_the_level_rivals_and_variants_can_be_chosen(club):
    ola = club.ola
    screen = await setup(ola, club.channel)
    await ola.press(screen, "Level", "level-hard")
    await ola.press(screen, "One rival", "rivals-5")
    for switch in ("Privileges", "Decrees"):
        await ola.press(screen, switch)
    assert "Choose a privilege" in (await ola.press(screen, "Start")).content
    game = await load(club)
    assert [seat.computer for seat in game.table.seats] == [None, *["hard"] * 5]
    assert (game.table.turns, len(game.history.position.decrees)) == (5, 4)


async def test_it_waits_through_a_month_a_holiday_a_restart_and_a_restore_without_a_word(club):
    ola = club.ola
    panel = await start(ola, club.channel)
    for label in ("Tax", "Tax"):
        await ola.press(panel, label)
    await ola.slash(club.channel, "away", until="20 March", meanwhile="computer")
    await club.restore(club.back_up(), after=60)
    assert "All done" in (await ola.slash(club.channel, "play")).content
    await club.wait(40 * DAY)
    await club.restart()
    listed = await ola.slash(club.channel, "games")
    panel = await ola.press(listed, "1. 🤖")
    assert "Round 2" in (await ola.press(panel, "End turn")).content
    assert nothing_was_posted(club)


async def test_it_is_neither_the_next_game_nor_in_a_reminder(club):
    await start(club.ola, club.channel)
    await club.deal()
    await club.wait(DAY + 60)
    assert [label for label in club.ola.dm.last.labels if "🤖" in label] == []
    for command in ("tax", "tax", "end"):
        answer = await club.ola.slash(club.channel, command)
    assert not any(label.startswith("Next game") for label in answer.labels)
    elsewhere = await club.ola.slash(club.discord.add_channel("general"), "tax")
    assert "no game in this channel" in elsewhere.content


async def test_a_doubled_start_deals_once_and_three_open_games_are_the_limit(club):
    ola = club.ola
    screen = await setup(ola, club.channel)
    start_id = screen.control("Start")["custom_id"]
    for _ in range(2):
        await ola.forge(screen, start_id)
    assert club.sql("SELECT count(*) FROM games") == [(1,)]
    for _ in range(3):
        answer = await start(ola, club.channel)
    assert "You can have 3" in answer.content
    await ola.press(await ola.press(answer, "Cancel the game"), "Cancel the game")
    assert "Round 1" in (await start(ola, club.channel)).content
    assert club.sql("SELECT * FROM results") == []


async def test_a_win_offers_the_next_level_a_review_and_a_rematch_and_shows_only_on_ones_own_card(
    club,
):
    ola, place = club.ola, club.channel
    club.without_pictures()
    await start(ola, place)
    rich = with_seat((await load(club)).history.position, 0, fulfilled="c29 c30 c31 c32 c33 c34")
    club.chance.openings["game1"] = rich
    results = await play_out(club, ola, place)
    assert results.labels[-6:-3] == ["Next level: normal", "Rematch", "Review"]
    assert "#2" in results.content
    pictured = await ola.forge(await ola.slash(ola.dm, "help"), "board:game1")
    assert (len(pictured.files), pictured.content.count("🏆")) == (1, 1)
    assert pictured.labels == ["Next level: normal", "Rematch", "Review", "More…", "Menu"]
    assert "#2" not in pictured.content  # The picture has the scores.
    assert (await setup(ola, place)).control("Level")["placeholder"] == "Level: easy"
    assert "easy" in (await ola.slash(place, "stats")).content
    assert "easy" not in (await club.jan.slash(place, "stats", person=ola)).content
    assert "yours alone" in (await ola.forge(results, "share-page:game1:replay")).content
    assert json.loads((await ola.slash(ola.dm, "game export")).files[0][1])["game"] == "game1"
    for _ in range(2):
        panel = await ola.forge(results, "rematch:game1")
    assert "Round 1" in panel.content
    assert [(await load(club, "game2")).table.seat_of(ola.id)] == [1]
    await ola.press(await ola.forge(await ola.slash(place, "help"), "board:game1"), "Next level")
    assert (await load(club, "game3")).table.seats[1].computer == "normal"
    assert nothing_was_posted(club)


@pytest.mark.parametrize("variant", ["Privileges", "Decrees"])
async def test_a_rematch_keeps_its_variant_and_adds_no_other(club, variant):
    ola, place = club.ola, club.channel
    club.without_pictures()
    screen = await setup(ola, place)
    await ola.press(screen, variant)
    await ola.press(screen, "Start")
    await ola.press(await play_out(club, ola, place), "Rematch")
    deal = (await load(club, "game2")).history.dealt.deal
    dealt = {"Privileges": deal.privileges, "Decrees": deal.decrees}
    assert [name for name, cards in dealt.items() if cards] == [variant]


async def test_erasure_deletes_it(club):
    ola = club.ola
    await start(ola, club.channel)
    data = await ola.press(await ola.slash(ola.dm, "privacy"), "Download")
    assert [game["game"] for game in json.loads(data.files[0][1])["games"]] == ["game1"]
    await ola.forge(data, "erase-yes")
    assert club.sql("SELECT id FROM games") == []
