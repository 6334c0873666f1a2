"""Narration, and the text forms of the board, the hand, the results and the rules."""

import pytest

from engine.model.actions import Buy, Fulfil, Payment, Swap, Tax, Travel
from engine.model.privileges import PRIVILEGES
from engine.rules.events import play_turn_with_events
from renderers.pictures.rules_pages import PICTURED
from renderers.text import guide, names
from renderers.text.board_text import board_alt, board_text, market_text
from renderers.text.hand_text import hand_alt, hand_lines
from renderers.text.narration import narrate_own, narrate_turn
from renderers.text.results_text import results_alt, results_text
from renderers.text.words import languages, words_in
from tests.kit import CARDS, position, with_seat
from tests.renderers.scenes import AWKWARD_NAMES, random_game, scene_of

EN, PL = words_in("en"), words_in("pl")
STORMS = dict.fromkeys(range(1, 8), "storm storm storm storm")
MILL = {1: "honey1 cloth1 storm gem2"}


def told(before, *actions, words=EN):
    after, turn = play_turn_with_events(before, actions)
    return narrate_turn(scene_of(after), words, turn)


def test_repeated_actions_merge():
    assert told(position(), Travel(), Travel()) == "🐫 **Ann** travels to Waterside."
    assert told(position(), Tax(), Tax(), words=PL) == "🐫 **Ann** pobiera 2 monety podatku."


def test_a_purchase_and_its_refill():
    before = position(markets=MILL, bag="storm")
    assert told(before, Travel(), Buy((1,)), words=PL).splitlines() == [
        "🐫 **Ann** jedzie do Czarnego Młyna i kupuje 1 tkaninę za 1 monetę.",
        "-# Nowości w Czarnym Młynie: burza ⛈️.",
    ]


def test_a_trip_round_the_bay_does_not_read_as_standing_still():
    assert "turns round at the North Bay" in told(position(steps=6), Travel(), Travel())


def test_a_swap_and_a_decree():
    before = position(markets=MILL, steps=1, coins=7, privilege="swap", decrees="eight_coins")
    assert told(before, Swap(0, 2), Tax()) == (
        "🐫 **Ann** swaps 1 honey (slot 0) with a storm (slot 2), takes 1 coin in tax"
        " and claims the decree “8 coins” for **2 amber**."
    )


def test_a_draft_is_told_action_by_action_without_upkeep():
    before = position(markets=MILL, steps=1, hand="c01", tiles="honey1")
    pay = Fulfil((Payment("c01", ("honey1", "honey1")),))
    after, turn = play_turn_with_events(before, [Buy((0,)), pay])
    assert narrate_own(scene_of(after, 0), EN, turn.events) == [
        "You buy 1 honey for free.",
        "You fulfil a contract (2 honey) for 1 amber + 3 coins, paying 2 tiles of 1 honey.",
    ]


def test_a_market_shows_the_viewers_prices_and_its_gaps():
    bargain = position(markets={1: "storm - wood2 wood1"}, privilege="bargain")
    row = "Black Mill: storm; empty slot; 2 wood for 2 coins; 1 wood for {}."
    assert market_text(scene_of(bargain, 0), EN, 1) == row.format("1 coin")
    assert market_text(scene_of(bargain), EN, 1) == row.format("3 coins")


@pytest.mark.parametrize(
    ("seat", "ending"),
    [
        ({"hand": "c01", "tiles": "gem2"}, "Ready!"),
        ({"hand": "c01", "steps": 2}, "Lacks 2 honey (here, Ford)."),
        ({"hand": "c01", "steps": 10}, "Lacks 2 honey (Waterside)."),
        ({"hand": "c01", "steps": 13}, "Lacks 2 honey (none ahead)."),
        (
            {"hand": "c17", "tiles": "gem1", "steps": 10},
            "just 1 of: 1 honey (Waterside) and 1 nut (Camp).",
        ),
        ({"hand": "c23", "tiles": "gem2 nuts1", "steps": 10}, "Lacks 1 nut (Camp)."),
        ({"hand": "c23", "tiles": "wood3", "privilege": "all_wild"}, "2 goods (Waterside, Camp)."),
        ({"hand": "c49", "tiles": "amber1", "steps": 13}, "Lacks 2 tiles (Inn)."),
    ],
)
def test_what_a_card_lacks_and_where_ahead_it_is_sold(seat, ending):
    markets = STORMS | {2: "honey1 - - -", 3: "nuts1 - - -", 5: "honey3 - - -"}
    [line] = hand_lines(scene_of(position(markets=markets, **seat), 0), EN)
    assert line.endswith(ending)


@pytest.mark.parametrize("language", languages())
def test_every_card_fits_a_phone_uncut(language):
    markets = STORMS | {1: "honey1 - - -", 2: "nuts1 - - -", 6: "wood1 - - -", 7: "cloth1 - - -"}
    scene = scene_of(position(markets=markets, hand=" ".join(CARDS), tiles="gem1"), 0)
    assert all(
        len(line) <= 180 and "…" not in line for line in hand_lines(scene, words_in(language))
    )


@pytest.mark.parametrize(
    ("rival", "first", "last"),
    [
        ({"tiles": "amber2"}, "🫏 **Bob** wins with 2 amber!", "3 coins and 1 tile left."),
        ({"tiles": "amber1", "coins": 2}, "🐫 **Ann** wins", "coins decide: 3 to 2."),
        ({"tiles": "amber1 wood1"}, "🫏 **Bob** wins", "tiles held decide: 2 to 1."),
        ({"tiles": "amber1"}, "🐫 **Ann** and 🫏 **Bob** share the win", "place 1 is shared."),
    ],
)
def test_results_name_the_winner_and_the_tie_break(rival, first, last):
    over = with_seat(position(tiles="amber1"), 1, **rival)._replace(over=True)
    text = results_text(scene_of(over), EN)
    assert text.startswith(f"🏆 {first}")
    assert text.endswith(last)


def units(text):
    return len(text.encode("utf-16-le")) // 2


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("players", "variants"), [(2, False), (6, True)])
@pytest.mark.parametrize("every", [5, pytest.param(1, marks=pytest.mark.slow)])
def test_a_whole_game_stays_within_discords_limits(language, players, variants, every):
    words = words_in(language)
    places = {str(place): {"*": "Long " * 30} for place in range(8)}
    for after, turn in random_game(players, variants)[::-every][::-1]:
        scene = scene_of(after, turn.seat, AWKWARD_NAMES, places=places)
        assert units(narrate_turn(scene, words, turn)) < 700
        assert max(map(units, board_text(scene, words).splitlines())) < 1000
        assert max(units(alt(scene, words)) for alt in (board_alt, hand_alt, results_alt)) <= 1024
    assert units(results_text(scene, words)) < 1800


def test_the_text_board_has_the_draft_row_and_the_decrees():
    after, _ = random_game(6, True)[0]
    text = board_text(scene_of(after), EN)
    assert all(names.privilege_name(EN, privilege) in text for privilege in PRIVILEGES)
    assert text.count("On offer") == 3
    assert text.count("Open decree") == 4


@pytest.mark.parametrize("language", languages())
def test_every_guide_page_fits_a_message(language):
    words = words_in(language)
    assert all(100 < units(guide.topic_text(words, topic)) < 1800 for topic in guide.TOPICS)
    assert len({guide.topic_title(words, topic) for topic in guide.TOPICS}) == len(guide.TOPICS)
    assert all(units(guide.topic_alt(words, topic)) <= 1024 for topic in PICTURED)
