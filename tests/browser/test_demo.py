"""A first game by clicking alone, in Chromium. Set SCREENSHOTS to a folder to keep pictures."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import pytest
from playwright.sync_api import expect, sync_playwright

from renderers.text.words import words_in

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 1000}
MOST_TURNS = 60
expect.set_options(timeout=60_000)
CROWDED = """
from functools import partial
from bot import cli, demo
demo.RIVALS = ("easy",) * 5
demo.Options = partial(demo.Options, privileges=True, decrees=True)
raise SystemExit(cli.main())
"""


@contextmanager
def visit(folder, language, screen, name, crowded=False):
    environment = os.environ | {"TRAKTY_DB": str(folder / "real.db")}
    start = (
        [sys.executable, "-c", CROWDED] if crowded else [Path(sys.executable).with_name("trakty")]
    )
    command = [*start, "demo", "--no-browser", "--lang", language]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stdout if line.startswith("http://127.0.0.1:"))
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport=screen, device_scale_factor=2)
                page.goto(address.strip())
                visitor = Visitor(page, words_in(language), f"{language}-{name}")
                expect(visitor.button("ui-play")).to_be_visible(timeout=60_000)
                yield visitor
        finally:
            process.terminate()
    assert process.returncode == 0
    assert list(folder.iterdir()) == []


class Visitor:
    def __init__(self, page, words, name):
        self.page, self.words, self.name = page, words, name
        self.heights = []

    @property
    def latest(self):
        return self.page.locator("#channel-message-list [data-message-id]:has(button)").last

    def button(self, key):
        return self.latest.locator(".component-button", has_text=self.words(key))

    def press(self, button):
        before = self.latest.inner_text()
        button.click()
        expect(self.latest).not_to_have_text(before, use_inner_text=True)
        expect(self.page.locator("#preview-app")).to_have_attribute("aria-busy", "false")
        expect(self.latest).to_be_in_viewport(ratio=0.3)

    def photograph(self, moment):
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.wait_for_timeout(500)
            self.page.screenshot(path=Path(folder) / f"{self.name}-{moment}.png")

    def look_at_panel(self):
        """Notes its height, and returns where on the screen each button is."""
        expect(self.latest.locator("img.attachment-image")).to_have_js_property("naturalWidth", 900)
        for part in (".message-content", ".message-components"):
            expect(self.latest.locator(part)).to_be_in_viewport(ratio=0.99)
        self.heights.append(self.latest.bounding_box()["height"])
        return self.latest.locator(".component-button").evaluate_all(
            "all => all.map(each => each.getBoundingClientRect()).flatMap(box => [box.x, box.y])"
        )

    def act(self):
        """Fulfil if possible, take what is free, travel on, and at home buy what there is."""
        words = self.words
        wishes = [words("ui-fulfil"), words("ui-price", price=0), words("ui-travel")]
        wishes += [words("ui-price", price=1), words("ui-tax"), ""]
        usable = self.latest.locator(".component-button:enabled")
        labels = usable.all_inner_texts()
        self.press(usable.nth(next(i for w in wishes for i, it in enumerate(labels) if w in it)))

    def take_turn(self, number):
        self.press(self.button("ui-play"))
        places = pytest.approx(self.look_at_panel(), abs=3)
        if number % 4 == 0:
            self.photograph(f"turn-{number}")
        if number == 4:
            self.press(self.button("ui-hint"))
            self.photograph("hint")
            assert self.look_at_panel() == places
        while self.button("ui-end-turn").is_disabled():
            self.act()
            assert self.look_at_panel() == places
        self.press(self.button("ui-end-turn"))

    def play_to_the_end(self):
        for number in range(MOST_TURNS):
            if self.button("ui-rematch").count():
                break
            self.take_turn(number)
        self.photograph("results")
        expect(self.latest).to_contain_text("🏆")
        print(f"{self.name}: median {median(self.heights):.0f} px, most {max(self.heights):.0f} px")

    def read_the_review(self):
        """One press after the game shows the costliest turn, and the rest is a press away."""
        pages = {
            "ui-review": self.words("ui-review-your-costly", rank=1),
            "ui-review-steps": self.words("ui-review-as-seen"),
            "ui-review-chart": self.words("ui-review-title"),
            "ui-replay": self.words("ui-review-replay", rounds=9).partition("9")[0],
        }
        for key, text in pages.items():
            self.button(key).click()
            expect(self.latest).to_contain_text(text, timeout=300_000)
            picture = self.latest.locator("img.attachment-image")
            expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=60_000)
            self.photograph(key)


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_whole_game_fits_a_phone_and_its_buttons_keep_their_places(tmp_path, language):
    with visit(tmp_path, language, PHONE, "phone") as visitor:
        visitor.photograph("arrival")
        visitor.play_to_the_end()
        assert median(visitor.heights) <= 560
        assert max(visitor.heights) <= 680
        expect(visitor.latest.get_by_role("img", name=re.compile(".{40}"))).to_have_count(1)
        visitor.read_the_review()
        rematch = visitor.page.locator(".component-button", has_text=visitor.words("ui-rematch"))
        visitor.press(rematch)
        expect(visitor.button("ui-start")).to_be_enabled()


def test_so_does_one_with_six_players_and_both_variants(tmp_path):
    with visit(tmp_path, "pl", PHONE, "crowded", crowded=True) as visitor:
        visitor.play_to_the_end()
        assert max(visitor.heights) <= 800


def test_each_look_leads_back_and_older_messages_stay_within_reach(tmp_path):
    with visit(tmp_path, "en", DESKTOP, "desktop") as visitor:
        visitor.take_turn(1)
        visitor.press(visitor.button("ui-play"))
        panel = visitor.latest.locator(".component-button").all_inner_texts()
        for look in ("ui-look-board", "ui-look-recap", "ui-rules"):
            visitor.press(visitor.button(look))
            visitor.photograph(look)
            visitor.press(visitor.button("ui-back"))
            assert visitor.latest.locator(".component-button").all_inner_texts() == panel
        visitor.press(visitor.page.locator(".component-button", has_text="My hand").first)
