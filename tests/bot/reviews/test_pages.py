import json
from io import BytesIO

import pytest
from PIL import Image

from bot.storage.models.reviews import StoredReview
from engine.review.model import Draw
from tests.standin.places import Message


async def test_one_press_shows_the_costliest_turn_and_one_more_its_answer(judged):
    results = await judged.ola.slash(judged.channel, "board")
    page = await judged.ola.press(results, "Review")
    assert page.content.splitlines()[1:3] == [
        "**Your costliest turn** · Round 4",
        "❌ Big mistake: a better turn gave 65% to win, not 40%.",
    ]
    assert ("💡" in page.content, "Better" in page.files[0][2]) == (False, False)
    page = await judged.ola.press(page, "Show the answer")
    assert page.content.splitlines()[-1].startswith("💡 ")
    ((name, picture, alt),) = page.files
    assert (name, Image.open(BytesIO(picture)).format) == ("review-game1-7.png", "PNG")
    assert "Better: Tax: 2 coins." in alt
    assert page.labels[2:4] == ["Round 3", "Round 5"]
    assert "third costliest" in (await judged.ola.press(page, "Round 5")).content


async def test_a_reader_without_mistakes_is_told_so_above_the_chart(judged):
    page = await judged.jan.slash(judged.channel, "review")
    assert "You made no real mistakes." in page.content
    assert "excellent play (accuracy 100%), unlucky (−20)" in page.content
    assert "**2** · Round 4: 🐫 65→40%, big mistake" in page.content
    assert [name for name, *_ in page.files] == ["chart-game1.png"]


async def test_it_speaks_the_readers_language_and_needs_no_pictures(club, judged):
    club.without_pictures(judged.channel)
    judged.ola.locale = "pl"
    page = await judged.ola.slash(judged.channel, "review")
    assert "Poważny błąd: lepsza tura dawała 65% szans" in page.content
    page = await judged.ola.press(page, "Pokaż odpowiedź")
    assert ("**Lepiej:** Podatek: 2 monety" in page.content, page.files) == (True, [])
    assert "Wykres" in page.labels


async def test_a_reader_who_prefers_text_gets_both_turns_in_words(judged):
    await judged.ola.slash(judged.channel, "settings", text_panel=True)
    page = await judged.ola.slash(judged.channel, "review")
    assert ("**Played:**" in page.content, "Better" in page.content) == (True, False)
    page = await judged.ola.press(page, "Show the answer")
    assert ("**Better:** Tax: 2 coins" in page.content, page.files) == (True, [])


async def test_the_chart_names_only_its_reader_unless_it_is_in_words(judged):
    page = await judged.jan.slash(judged.channel, "review")
    assert ("Jan" in page.content, "Ola" in page.content) == (True, False)
    await judged.jan.slash(judged.channel, "settings", text_panel=True)
    page = await judged.jan.slash(judged.channel, "review")
    assert (page.content.count("(accuracy"), page.files) == (2, [])


async def test_stepping_goes_both_ways_and_stops_at_the_ends(club, judged):
    club.without_pictures(judged.channel)
    jan = judged.jan
    page = await jan.press(await jan.slash(judged.channel, "review"), "Every turn")
    assert "◀" not in page.labels
    for label, turn in (("▶", 2), ("⏩", 4), ("◀", 3), ("⏪", 1)):
        page = await jan.press(page, label)
        assert page.control(f"Turn {turn} of 39")
    page = await jan.press(page, "Turn 1 of 39", "step:game1:39")
    assert ("the game ends" in page.content, "▶" in page.labels) == (True, False)
    assert (await jan.forge(page, "step:game1:9999999")).control("Turn 39 of 39")


async def test_a_turn_that_a_computer_played_is_not_the_persons(club, judged):
    ((state,),) = club.sql("SELECT state FROM games WHERE id = 'game1'")
    table, own = json.loads(state), {"user_id": judged.ola.id, "name": "Ola"}
    stints = [own | {"first_turn": n, "by_computer": n == 3} for n in (1, 3, 11)]
    table["seats"][0]["stints"] = stints
    club.sql("UPDATE games SET state = ? WHERE id = 'game1'", json.dumps(table))
    page = await judged.ola.slash(judged.channel, "review")
    assert "You made no real mistakes." in page.content
    assert page.files[0][2].count("accuracy 100%") == 2
    assert "computer" in (await judged.ola.forge(page, "step:game1:7")).content


@pytest.mark.parametrize(
    ("custom_id", "file"),
    [
        ("review:game1", "review-game1-7.png"),
        ("chart:game1", "chart-game1.png"),
        ("replay:game1", "replay-game1.gif"),
    ],
)
async def test_a_page_is_private_until_it_is_shared_and_is_shared_once(judged, custom_id, file):
    page = await judged.ola.forge(Message(judged.channel), custom_id)
    assert (page.files[0][0], judged.channel.messages) == (file, [])
    assert "Shared in" in (await judged.ola.press(page, "Share")).content
    assert "already" in (await judged.ola.press(page, "Share")).content
    (shared,) = judged.channel.messages
    assert (shared.files[0][0], shared.labels) == (file, ["Review"])
    assert "**Ola** shares this" in shared.content


async def test_only_players_share_and_nobody_shares_anothers_turn(judged):
    page = await judged.ewa.slash(judged.channel, "review")
    assert ("Share" in page.labels, "You " in page.content) == (False, False)
    for person, name in ((judged.ewa, "chart"), (judged.jan, "7"), (judged.ola, "999")):
        assert "their own turns" in (await person.forge(page, f"share-page:game1:{name}")).content
    assert judged.channel.messages == []


@pytest.mark.parametrize(
    "custom_id",
    [
        *("review:{}", "step:{}:3", "replay:{}", "share-page:{}:chart", "answer:{}:1"),
        *("retry:{}-3:", "retry-do:{}-3::tax", "retry-board:{}-3:", "play-on-from:{}:3"),
    ],
)
async def test_a_running_game_or_one_out_of_sight_shows_nothing(judged, custom_id):
    for person, game_id in ((judged.ola, "game2"), (judged.ewa, "game1")):
        answer = await person.forge(Message(judged.running), custom_id.format(game_id))
        assert (answer.content[0], answer.files) == ("⚠", [])
    assert "No game has been finished" in (await judged.ola.slash(judged.running, "review")).content


async def test_a_review_asked_for_during_a_rematch_says_which_game_it_is(club, judged):
    ended = (await club.bot.runtime.tables.load("game1")).table.ended_at
    await club.deal(judged.ola, judged.jan, channel=judged.channel)
    for person in (judged.ola, judged.jan):
        assert f"finished · <t:{ended}:D>" in (await person.slash(judged.channel, "review")).content


def with_verdict(club, turn, **changes):
    ((stored,),) = club.sql("SELECT review FROM reviews")
    review = json.loads(stored)
    review["verdicts"][turn - 1] |= changes | {"best": ["tax", "tax"]}
    club.sql("UPDATE reviews SET review = ?", json.dumps(review))


async def test_a_small_loss_of_amber_lowers_accuracy_and_can_be_found(club, judged):
    with_verdict(club, 4, chance=0.99, amber_loss=2.5)
    page = await judged.jan.slash(judged.channel, "review")
    assert "👏 You made no real mistakes." in page.content
    assert "🔹 Nearly the best: the win was all but safe, but a better" in page.content
    assert "worth about 2.5 more amber" in page.content
    assert "accuracy 99%" in page.content
    judged.jan.locale = "pl"
    assert "2,5 bursztynu" in (await judged.jan.forge(page, "step:game1:4")).content


async def test_many_small_losses_are_not_applauded(club, judged):
    for turn in range(2, 40, 2):
        with_verdict(club, turn, amber_loss=0.6, stake=0.036)
    page = await judged.jan.slash(judged.channel, "review")
    assert ("👏" in page.content, "weak play (accuracy 0%)" in page.content) == (False, True)


async def test_a_turning_point_is_named_on_its_page_and_in_the_menu(judged):
    page = await judged.ola.forge(Message(judged.channel), "step:game1:7")
    told = "Turning point: 🐫 65→40%, big mistake"
    (menu,) = [each for each in page.controls if "options" in each]
    assert told in page.content
    assert [each["description"] for each in menu["options"]].count(told) == 1


async def test_a_turning_point_says_whose_draw_it_was(club, judged):
    ((stored,),) = club.sql("SELECT review FROM reviews")
    review = StoredReview.model_validate_json(stored).review()
    draws = [Draw((0.3, 0.7) if n < 20 else (0.6, 0.4), (0, 0)) for n in range(40)]
    draws[20] = Draw((0.6, 0.4), (0.3, 0))
    changed = StoredReview.of(review._replace(draws=tuple(draws)))
    club.sql("UPDATE reviews SET review = ?", changed.model_dump_json())
    chart = await judged.ola.forge(Message(judged.channel), "chart:game1")
    assert "🐫 30→60%, 🫏's draw" in chart.content
