import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.model.pieces import MERCHANTS, TILES
from renderers.scene import Player
from renderers.text import names
from renderers.text.user_text import plain, plain_anywhere, shortened
from renderers.text.words import words_in
from tests.kit import CARDS, row

EN, PL = words_in("en"), words_in("pl")


@pytest.mark.parametrize(
    ("n", "text"),
    [
        (0, "0 monet"),
        (1, "1 moneta"),
        (2, "2 monety"),
        (5, "5 monet"),
        (12, "12 monet"),
        (22, "22 monety"),
    ],
)
def test_polish_plurals(n, text):
    assert names.coins_text(PL, n) == text


def test_polish_cases():
    assert names.place_name(PL, {}, 1, "to") == "do Czarnego Młyna"
    assert names.place_name(PL, {}, 7, "at") == "w Zatoce Północnej"
    assert names.tile_name(PL, "cloth1", as_object=True) == "1 tkaninę"


def test_cards():
    assert names.needs_text(EN, CARDS["c23"]) == "2 honey + 2 nuts"
    assert names.needs_text(EN, CARDS["c46"]) == "any 6 goods"
    assert names.needs_text(PL, CARDS["c50"]) == "4 dowolne żetony"
    assert names.reward_text(EN, CARDS["c50"]) == "4 amber + 1 coin"


def test_tiles_keep_their_sizes_apart_and_stay_short():
    tiles = row("nuts1 honey2 honey1 honey1")
    assert names.tiles_text(EN, tiles) == "2 tiles of 1 honey, 2 honey and 1 nut"
    assert names.tiles_text(EN, ()) == "no tiles"
    assert len(names.tiles_text(PL, TILES * 3)) < 500


def test_an_owners_place_names_are_not_declined_and_go_by_language():
    places = {"4": {"*": "Glade", "pl": "Polana"}, "5": {"pl": "Kładka"}}
    assert names.place_name(PL, places, 4, "to") == "do miejsca „Polana”"
    assert names.place_name(EN, places, 4, "at") == "at Glade"
    assert names.place_name(EN, places, 5) == "Ford"


def test_an_owners_place_name_is_inert_without_backslashes():
    name = names.place_name(EN, {"4": {"*": "**Oak**\n@everyone"}}, 4)
    assert name == "＊＊Oak＊＊ @\u200beveryone"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Żaneta 🦊", "Żaneta 🦊"),
        ("**a**_b_\\", r"\*\*a\*\*\_b\_\\"),
        ("<@1> @here", "\\<@\u200b1\\> @\u200bhere"),
        ("https://x.yz", "https:\u200b//x.\u200byz"),
        ("a\n# b\u2028c", r"a \# b c"),
        ("- a", r"\- a"),
        ("\u202egnp\u2066", "gnp"),
        ("שלום", "\u200eשלום\u200e"),
        ("x" + "\u0332" * 20, "x" + "\u0332" * 3),
    ],
)
def test_user_text_is_inert(typed, shown):
    assert plain(typed) == shown


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(st.sampled_from("*_~`|<>@#[]()\\:/.\n\r a1\u202e\u200d\ud800")))
def test_no_markup_survives(typed):
    for shown in (re.sub(r"\\.", "", plain(typed)), plain_anywhere(typed)):
        assert not re.search(r"[*_~`|<>\[\]#\\\n\r\u202e\ud800]|@(?!\u200b)|:/", shown)


def test_namesakes_differ_and_computers_are_marked():
    assert len({names.player_label(EN, Player(each, "Ann")) for each in MERCHANTS}) == 6
    assert names.player_label(EN, Player("camel", "\u3164\u200b")) == "🐫 **Camel**"
    assert names.player_label(PL, Player("mule", "", "hard")) == "🐎 **Muł** (komputer, trudny)"


def test_an_emoji_counts_as_two_and_is_never_halved():
    assert shortened("🦊🦊🦊", 6) == "🦊🦊🦊"
    assert shortened("🦊🦊🦊", 4) == "🦊…"


@pytest.mark.parametrize(
    ("tile", "copies", "text"),
    [
        ("wood1", 1, "1 drewno"),
        ("wood1", 2, "2 żetony po 1 drewnie"),
        ("cloth2", 5, "5 żetonów po 2 tkaniny"),
        ("amber1", 22, "22 żetony po 1 bursztynie"),
        ("storm", 2, "2 burze"),
        ("storm", 5, "5 burz"),
    ],
)
def test_polish_counts_copies_of_a_tile_in_words(tile, copies, text):
    assert names.tiles_text(PL, [tile] * copies) == text


def test_polish_says_that_one_price_is_for_several_tiles():
    tiles = names.tiles_text(PL, row("honey2 nuts1"), as_object=True)
    assert (
        PL("told-buy", tiles=tiles, price=1, n=2) == "kupuje 2 miody i 1 orzech, razem za 1 monetę"
    )
