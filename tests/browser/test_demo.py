"""A stranger's way from the greeting to the end of a game, in Chromium."""

import re
from statistics import median

import pytest
from playwright.sync_api import expect

from engine.puzzles.file import shipped_puzzles
from renderers.text import guide
from tests.bot.home.test_lessons import presses
from tests.browser.visitor import DESKTOP, PHONE, visit

PANEL, SCREEN = 560, 680
"""The most pixels for a usual turn, and for anything."""
PUZZLES = [("en", 2, "denial"), ("pl", 6, "contract")]
SAME_DEAL = """
from bot import cli
from bot.tables.model import table_names
from bot.tables.model.environment import Randomness
table_names.TOWNS = ["Mombasa"]  # The widest, since a name can wrap a line.
Randomness.seed = lambda _: "phone"
Randomness.search_seed = Randomness.first_player = lambda *_: 0
raise SystemExit(cli.main())
"""
IMPATIENT = """
from bot import cli
from bot.tables.model import limits
limits.AUTO_END = 3
raise SystemExit(cli.main())
"""
ON_DAY = """
from bot import cli
from bot.puzzles import days
import time
days._FIRST_DAY = days.day_at(int(time.time())) - {index}
raise SystemExit(cli.main())
"""


def pass_the_lessons(visitor):
    visitor.press(visitor.button("ui-learn"))
    for number, labels in enumerate(presses(visitor.words), 1):
        assert visitor.height(f"lesson-{number}") <= PANEL
        for key in ("ui-tax", "ui-tax", "ui-end-turn"):
            visitor.press(visitor.button(key))
        assert visitor.height(f"lesson-{number}-missed") <= SCREEN
        for label in [*labels, visitor.words("ui-end-turn")]:
            at_the_inn = number == 5 and label == "slot 1"  # Its slots are priced from 1.
            visitor.press(visitor.labelled("slot 0" if at_the_inn else label))
        assert visitor.height(f"lesson-{number}-passed") <= PANEL
        visitor.press(visitor.button("ui-next-lesson" if number < 5 else "ui-first-game"))


@pytest.mark.parametrize("language", ["en", "pl"])
def test_from_the_greeting_through_the_lessons_to_a_games_end_on_a_phone(tmp_path, language):
    with visit(tmp_path, language, PHONE, "phone", SAME_DEAL) as visitor:
        assert visitor.height("greeting") <= SCREEN
        pass_the_lessons(visitor)
        visitor.play_to_the_end()
        print(f"Median {median(visitor.heights):.0f} px, most {max(visitor.heights):.0f} px")
        assert median(visitor.heights) <= PANEL
        assert max(visitor.heights) <= SCREEN
        assert visitor.height("results") <= SCREEN
        expect(visitor.latest.get_by_role("img", name=re.compile(".{40}"))).to_have_count(1)
        print(pages := visitor.read_the_review())
        assert max(pages["ui-review-chart"], pages["ui-replay"]) <= SCREEN
        assert max(pages.values()) <= PHONE["height"]  # A turn's page grows with what was played.
        visitor.press(visitor.button("ui-results"))
        visitor.press(visitor.button("ui-rematch"))
        expect(visitor.button("ui-travel")).to_be_enabled()


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_home_screen_and_every_page_behind_it_fit_a_phone(tmp_path, language):
    with visit(tmp_path, language, PHONE, "home") as visitor:
        visitor.press(visitor.button("ui-home"))
        heights = {"home": visitor.height("home")}
        for key in ("ui-play-computer", "ui-play-people", "ui-home-settings", "ui-home-commands"):
            visitor.press(visitor.button(key))
            heights[key] = visitor.height(key)
            visitor.press(visitor.button("ui-home"))
        visitor.press(visitor.button("ui-rules"))
        for topic in reversed(guide.TOPICS):
            visitor.choose(0, title := guide.topic_title(visitor.words, topic))
            expect(visitor.latest.locator(".message-content")).to_contain_text(title)
            heights[topic] = visitor.height(f"rules-{topic}")
        print(heights)
        assert {page: height for page, height in heights.items() if height > SCREEN} == {}


@pytest.mark.parametrize(("language", "players", "theme"), PUZZLES)
def test_a_puzzle_with_all_its_pages_and_the_next_one_fit_a_phone(
    tmp_path, language, players, theme
):
    kinds = [(len(puzzle.position.seats), puzzle.theme) for puzzle in shipped_puzzles()]
    script = ON_DAY.format(index=kinds.index((players, theme)))
    with visit(tmp_path, language, PHONE, f"puzzle-{theme}", script) as visitor:
        for key in ("ui-home", "ui-puzzle"):
            visitor.press(visitor.button(key))
        places = pytest.approx(visitor.look_at_panel(), abs=3)
        heights = {"panel": visitor.height("panel")}
        visitor.press(visitor.button("ui-look-board"))
        heights["board"] = visitor.height("board")
        visitor.press(visitor.button("ui-back"))
        while visitor.button("ui-end-turn").is_disabled():
            visitor.act()
            assert visitor.look_at_panel() == places
        visitor.press(visitor.button("ui-end-turn"))
        heights["answer"] = visitor.height("answer")
        visitor.button("ui-share").click()
        expect(visitor.button("ui-puzzle")).to_be_visible()
        heights["post"] = visitor.height("post")
        for key in ("ui-puzzle", "ui-another-puzzle"):
            visitor.press(visitor.button(key))
        heights["another"] = visitor.height("another")
        print(heights)
        assert {page: height for page, height in heights.items() if height > SCREEN} == {}


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_box_and_what_is_not_seen_yet_fit_a_phone(tmp_path, language):
    with visit(tmp_path, language, PHONE, "box", SAME_DEAL) as visitor:
        heights = {}
        for name, keys in (
            ("box", ("ui-home", "ui-box")),
            ("unseen", ("ui-home", "ui-play-computer", "ui-start", "ui-look-board", "ui-unseen")),
        ):
            for key in keys:
                visitor.press(visitor.button(key))
            heights[f"{name}-tiles"] = visitor.height(f"{name}-tiles")
            visitor.press(visitor.button("ui-next"))
            heights[f"{name}-contracts"] = visitor.height(f"{name}-contracts")
        print(heights)
        assert {page: height for page, height in heights.items() if height > SCREEN} == {}


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_game_of_six_with_both_variants_keeps_its_buttons_in_place(tmp_path, language):
    with visit(tmp_path, language, PHONE, "crowded", SAME_DEAL) as visitor:
        visitor.press(visitor.button("ui-play-computer"))
        visitor.choose(1, visitor.words("setting-rivals.choice", value=5))
        for key in ("setting-privileges", "setting-decrees", "ui-start"):
            visitor.press(visitor.button(key))
        visitor.play_to_the_end()
        assert visitor.height("results") <= SCREEN
        print(f"Most {max(visitor.heights):.0f} px", pages := visitor.read_the_review())
        assert max(*visitor.heights, pages["ui-review-chart"], pages["ui-replay"]) <= SCREEN


def test_at_a_table_each_look_leads_back_and_the_page_moves_without_a_press(tmp_path):
    with visit(tmp_path, "en", DESKTOP, "desktop", IMPATIENT) as visitor:
        for key in ("ui-play-people", "ui-new-table", "ui-host-options"):
            visitor.press(visitor.button(key))
            visitor.photograph(key)
        for key in ("ui-add-computer", "ui-start"):
            visitor.press(visitor.button(key))
        expect(visitor.button("ui-travel")).to_be_enabled()  # The panel comes by itself.
        panel = visitor.latest.locator(".component-button").all_inner_texts()
        for look in ("ui-look-board", "ui-look-rivals", "ui-more"):
            visitor.press(visitor.button(look))
            visitor.photograph(look)
            visitor.press(visitor.button("ui-back"))
            assert visitor.latest.locator(".component-button").all_inner_texts() == panel
        for _ in range(2):
            visitor.press(visitor.button("ui-tax"))
        expect(visitor.latest).to_contain_text("Round 2: choose")
        visitor.press(visitor.page.locator(".component-button", has_text="My hand").last)
        expect(visitor.latest).to_contain_text("Your hand as")
