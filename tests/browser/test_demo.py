"""A first game by clicking alone, in Chromium. Set SCREENSHOTS to a folder to keep pictures."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from renderers.text.words import words_in

SCREENS = {"desktop": {"width": 1280, "height": 1000}, "phone": {"width": 390, "height": 844}}
MOST_TURNS = 60


@pytest.fixture
def demo(language, tmp_path):
    environment = os.environ | {"TRAKTY_DB": str(tmp_path / "real.db")}
    command = [Path(sys.executable).with_name("trakty"), "demo", "--no-browser", "--lang", language]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(line for line in process.stdout if line.startswith("http://127.0.0.1:"))
        finally:
            process.terminate()
    assert process.returncode == 0
    assert list(tmp_path.iterdir()) == []


class Visitor:
    def __init__(self, page, words, name):
        self.page, self.words, self.name = page, words, name

    @property
    def latest(self):
        return self.page.locator("#channel-message-list [data-message-id]:has(button)").last

    def button(self, label):
        return self.latest.get_by_role("button", name=label)

    def press(self, button):
        before = self.latest.inner_text()
        button.click()
        expect(self.latest).not_to_have_text(before, use_inner_text=True, timeout=60_000)
        expect(self.page.locator("#preview-app")).to_have_attribute("aria-busy", "false")
        expect(self.latest).to_be_in_viewport(ratio=0.3)

    def photograph(self, moment):
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.wait_for_timeout(1000)
            self.page.screenshot(path=Path(folder) / f"{self.name}-{moment}.png")

    def act(self):
        """Fulfil if possible, take what is free, travel on, and at home buy what there is."""
        words = self.words
        wishes = [words("ui-fulfil", cards="", gain=0, amber=0).partition(":")[0]]
        wishes += [words("told-price", price=0), words("ui-travel", to="")]
        wishes += [words("told-price", price=1), words("ui-tax", n=1)]
        for wish in wishes:
            button = self.latest.get_by_role("button", name=wish.strip(), disabled=False)
            if button.count():
                return self.press(button.first)
        raise AssertionError(f"nothing to press in: {self.latest.inner_text()}")

    def take_turn(self, number):
        play = self.button(self.words("ui-play"))
        self.press(play)
        end = self.button(self.words("ui-end-turn"))
        while end.is_disabled():
            if number in (0, 4):
                self.photograph(f"turn-{number}")
            self.act()
        self.press(end)


@pytest.mark.parametrize(("language", "screen"), [("en", "desktop"), ("pl", "phone")])
def test_a_visitor_finishes_a_game_by_clicking(demo, language, screen):
    words = words_in(language)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport=SCREENS[screen])
        page.goto(demo.strip())
        visitor = Visitor(page, words, f"{language}-{screen}")
        expect(visitor.button(words("ui-play"))).to_be_visible(timeout=30_000)
        visitor.photograph("arrival")
        for number in range(MOST_TURNS):
            if visitor.button(words("ui-rematch")).count():
                break
            visitor.take_turn(number)
        visitor.photograph("results")
        expect(visitor.latest).to_contain_text("🏆")
        expect(visitor.latest.get_by_role("img", name=re.compile(".{40}"))).to_have_count(2)
        visitor.press(visitor.button(words("ui-rematch")))
        expect(visitor.button(words("ui-start"))).to_be_enabled()
