"""Putting a box in, from Discord."""

from io import BytesIO

from openpyxl import load_workbook

from bot.tables.model.limits import DAY
from engine import default_components
from tests.bot.boxes.owners import CARDS, ambers, owner_of, put_in, upload
from tests.bot.home.test_solo import load, start
from tests.standin.people import Upload

SHIPPED = {1, 2, 3, 4, 5}


async def test_an_owner_downloads_corrects_and_sends_it_and_the_next_game_has_their_cards(club):
    ewa = owner_of(club)
    page = await ewa.slash(club.channel, "box")
    assert "These are stand-ins." in page.content
    ((name, data, _),) = (await ewa.press(page, "Download")).files
    book, saved = load_workbook(BytesIO(data)), BytesIO()
    book["Contracts"]["H2"], book["Tiles"]["C2"], book["Places"]["B5"] = 9, 11, "@everyone *x*"
    book.save(saved)
    preview = await upload(club, ewa, saved.getvalue(), name)
    for told in ("Contracts, Tiles and Places", "×10 → ×11", "➕ 2 honey → 9 amber", "has 93"):
        assert told in preview.content
    assert ("@everyone" in preview.content, club.sql("SELECT * FROM boxes")) == (False, [])
    used = await ewa.press(await ewa.press(preview, "See it all"), "Use this box")
    assert ("own box" in used.content, "stand-ins**: 51." in used.content) == (True, True)
    await club.restart()
    await club.deal()
    assert 9 in ambers(await club.game())


async def test_anyone_can_page_through_it_in_pictures_or_words_but_not_change_it(club):
    await put_in(club, owner_of(club), "tile,icons,count\nwood,1,40")
    page = await club.ola.press(await club.ola.slash(club.channel, "help"), "Box")
    assert ("still the same" in page.content, "1 wood ×40" in page.files[0][2]) == (True, True)
    assert not any(label.startswith("Use") for label in page.labels)
    page, seen = await club.ola.press(page, "As text"), ""
    while not page.control("Next")["disabled"]:
        seen += (await club.ola.press(page, "Next")).content
    assert (seen.count("→"), "any 6 goods → 3 amber + 3 coins (×2)" in seen) == (49, True)
    assert "Manage Server" in (await upload(club, club.ola)).content
    assert "Manage Server" in (await club.ola.forge(page, "box-use:abc")).content


async def test_the_previous_box_and_the_shipped_one_are_one_press_away(club):
    ewa = owner_of(club)
    page = await ewa.press(await put_in(club, ewa), "Use the stand-ins")
    assert "comes with the bot" in page.content
    page = await put_in(club, ewa, CARDS.replace("9", "8"))
    previous = page.control("Use the previous")["custom_id"]
    for _ in range(2):
        await ewa.forge(page, previous)
    await club.deal()
    assert ambers(await club.game()) == {9}


async def test_a_preview_is_refused_after_a_restart_or_once_the_box_under_it_has_changed(club):
    ewa = owner_of(club)
    places = await upload(club, ewa, "place,name\n4,Dąb")
    cards = await upload(club, ewa)
    await ewa.press(cards, "Use this box")
    assert "out of date" in (await ewa.press(places, "Use this box")).content
    places = await upload(club, ewa, "place,name\n4,Dąb")
    await club.restart()
    assert "out of date" in (await ewa.press(places, "Use this box")).content


async def test_faults_come_in_the_uploaders_language_all_of_them_and_change_nothing(club):
    ewa = owner_of(club)
    ewa.locale = "pl"
    answer = await upload(club, ewa, "miód;monety;bursztyn\n1;1;1\n**x**;1;1", "karty.csv")
    assert "karty.csv, wiersz 3: W kolumnie „miód” musi" in answer.content.replace("\u200b", "")
    assert "**x**" not in answer.content
    many = await upload(club, ewa, "miód;monety;bursztyn\n" + "x;1;1\n" * 60)
    assert len(many.files[0][1].splitlines()) == 60
    assert club.sql("SELECT * FROM boxes") == []


async def test_a_large_file_or_a_photograph_is_not_even_fetched(club):
    ewa = owner_of(club)
    for name, size, told in (("box.xlsx", 256 * 1024 + 1, "256 KiB"), ("box.jpg", 10**6, ".xlsx")):
        file = Upload(club.discord, name, b"x" * size)
        assert told in (await ewa.slash(club.channel, "box", file=file)).content
        assert file.fetched == 0


async def test_a_running_game_another_server_a_dm_and_a_puzzle_keep_their_box(club):
    await club.deal()
    puzzle = (await club.ola.slash(club.channel, "puzzle")).files
    await put_in(club, owner_of(club))
    elsewhere = club.discord.add_channel(guild=club.discord.add_guild())
    await club.settle()
    for place in (club.channel, elsewhere, club.ola.dm):
        await start(club.ola, place)
    games = [await load(club, f"game{n}") for n in range(1, 5)]
    assert [ambers(game) for game in games] == [SHIPPED, {9}, SHIPPED, SHIPPED]
    assert (await club.ola.slash(club.channel, "puzzle")).files == puzzle


async def test_a_servers_box_comes_before_the_hosts_and_that_before_the_shipped_one(club):
    box = default_components()
    club.settings["components"] = box._replace(
        contracts=tuple(c._replace(amber=7) for c in box.contracts)
    )
    await club.restart()
    ewa = owner_of(club)
    assert "bot's host" in (await ewa.slash(club.channel, "box")).content
    await start(club.ola, club.channel)
    await ewa.press(await ewa.slash(club.channel, "box"), "Use the stand-ins")
    await start(club.ola, club.channel)
    await ewa.press(await put_in(club, ewa), "Use the host's box")
    await start(club.ola, club.channel)
    assert [ambers(await load(club, f"game{n}")) for n in (1, 2, 3)] == [{7}, SHIPPED, {7}]


async def test_a_lobby_names_a_custom_box_and_a_game_from_another_is_pointed_out(club):
    ewa = owner_of(club)
    page = await put_in(club, ewa)
    await club.deal()
    assert "a custom box" in club.channel.messages[0].content
    assert "another box" not in (await club.jan.slash(club.channel, "box")).content
    await ewa.press(page, "Use the stand-ins")
    assert "dealt from another box" in (await club.jan.slash(club.channel, "box")).content


async def test_for_people_in_a_lobby_it_is_a_change_of_terms(club):
    await club.ola.slash(club.channel, "game new")
    await club.jan.slash(club.channel, "game join")
    await put_in(club, owner_of(club))
    notice = club.channel.last
    assert ("a different box" in notice.content, {*notice.pinged}) == (
        True,
        {club.ola.id, club.jan.id},
    )
    await club.ola.press(notice, "Stay")
    await club.ola.slash(club.channel, "game start")
    game = await club.game()
    assert (ambers(game), [seat.agreed is None for seat in game.table.seats]) == (
        {9},
        [True, False],
    )


async def test_a_league_tells_its_sign_up_and_keeps_one_box_for_its_season(club):
    ewa = owner_of(club)
    await ewa.slash(club.channel, "league new", table=2, rounds=2)
    for person in (club.ola, club.jan):
        await person.slash(club.channel, "league join")
    await put_in(club, ewa)
    assert any("a different box" in message.content for message in club.channel.messages)
    await ewa.slash(club.channel, "league start")
    await ewa.press(await ewa.slash(club.channel, "box"), "Use the stand-ins")
    first_round = club.sql("SELECT id FROM games")
    for (game_id,) in first_round:
        while (await load(club, game_id)).table.open:
            await club.direct_turn(game_id)
    await club.wait(DAY)
    assert [ambers(await load(club, each)) for (each,) in club.sql("SELECT id FROM games")] == [
        {9}
    ] * 2 * len(first_round)


async def test_a_box_is_restored_and_purged_with_its_servers_data(club):
    ewa = owner_of(club)
    page = await put_in(club, ewa)
    backup = club.back_up()
    await ewa.press(page, "Use the stand-ins")
    await club.restore(backup)
    assert "own box" in (await ewa.slash(club.channel, "box")).content
    club.discord.remove_bot(club.discord.guild)
    await club.wait_weeks(31 * DAY)
    assert club.sql("SELECT * FROM boxes") == []


async def test_a_damaged_box_stops_no_game(club):
    await put_in(club, owner_of(club))
    club.sql("UPDATE boxes SET in_use = '[1'")
    await club.deal()
    assert ambers(await club.game()) == SHIPPED
