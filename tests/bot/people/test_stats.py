import asyncio
from io import BytesIO

import pytest
from PIL import Image

from renderers.pictures.stats_card import Card, Rival, draw_card
from renderers.text.words import languages, words_in
from tests.bot.people.scenes import (
    cancel,
    duels,
    reach_the_bay,
    resign,
    stats,
    store_finished,
)


async def with_history(club, people, count, start=0):
    games = duels(people, count, club.channel.guild.id, start, club.clock.now())
    await store_finished(club.bot.runtime.store.database, games)


async def test_the_card_names_rivals_and_is_shared_once(club):
    await reach_the_bay(club)
    await resign(club, club.jan)
    await cancel(club, club.ola)
    assert "Head to head, won–lost: Jan 1–0" in await stats(club, club.ola)
    club.discord.deny(club.channel)
    assert (await club.jan.slash(club.channel, "stats", person=club.ola)).labels == []
    card, posted = await club.ola.slash(club.channel, "stats"), len(club.channel.messages)
    await asyncio.gather(*(club.ola.press(card, "Share") for _ in range(2)))
    assert "just shared" in (await club.ola.forge(card, "share")).content
    (shared,) = club.channel.messages[posted:]
    assert (shared.private, shared.pinged) == (False, ())
    assert f"<@{club.ola.id}>" in shared.content
    assert "Jan 1–0" in shared.files[0][2]


async def test_the_best_computer_beaten_is_kept(club):
    club.without_pictures()
    await club.deal(club.ola, computers=["easy"])
    await club.arrange(steps=12, tiles="amber3 " * 30)
    await club.play_out()
    told = await stats(club, club.ola)
    assert "With computers: games 1, wins 1" in told
    assert "Best computer beaten: easy" in told


async def test_the_leaderboards_pages_hold_everyone_once_in_order(club):
    await with_history(club, range(1, 24), 70)
    page, entries = await club.ola.press(await club.ola.slash(club.channel, "stats"), "Whole"), []
    while True:
        entries += [line.split() for line in page.content.splitlines() if "<@" in line]
        if "Next" not in page.labels:
            break
        page = await club.ola.press(page, "Next")
    assert sorted(entry[1] for entry in entries) == sorted(f"<@{n}>" for n in range(1, 24))
    shown = [("?" not in entry[2], int(entry[2].strip("*?"))) for entry in entries]
    assert shown == sorted(shown, reverse=True)
    assert [entry[0] for entry in entries] == [f"**{shown.index(each) + 1}.**" for each in shown]
    marked = {("?" in entry[2], int(entry[7]) < 5) for entry in entries}
    assert marked == {(True, True), (False, False)}


@pytest.mark.parametrize("command", ["stats", "games"])
async def test_the_databases_work_does_not_grow_with_finished_games(club, command):
    async def steps_taken():
        steps = []
        database = club.bot.runtime.store.database
        await database._reader.set_progress_handler(lambda: steps.append(1), 1)
        database._direct_reader.set_progress_handler(lambda: steps.append(1), 1)
        assert "⚠️" not in (await club.ola.slash(club.channel, command)).content
        return len(steps)

    club.without_pictures()
    await club.deal()
    people = [club.ola.id, *range(1, 6)]
    await with_history(club, people, 100)
    few = await steps_taken()
    await with_history(club, people, 1500, start=100)
    assert await steps_taken() < 1.2 * few


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("ratings", [(), (1000, 1000), (1000, -40, 2400), tuple(range(900, 931))])
def test_any_card_draws(language, ratings):
    rivals = (Rival("太郎", 1, 0, 1), Rival("", 400, 1, 399), Rival("W" * 32, 3, 3, 0))
    card = Card("@everyone " * 9, ratings, True, 999, 1234, 1000, 12, "hard", rivals)
    assert Image.open(BytesIO(draw_card(card, words_in(language)))).width == 900
