"""Someone who uses the demo by clicking alone. Set SCREENSHOTS to a folder to keep pictures."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from renderers.text.words import words_in

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 1000}
MOST_TURNS = 60
SCREENSHOTS = os.environ.get("SCREENSHOTS")
expect.set_options(timeout=60_000)


@contextmanager
def visit(folder, language, screen, name, script=None):
    """Runs `trakty demo`, or a script that changes something and then does the same."""
    environment = os.environ | {"TRAKTY_DB": str(folder / "real.db")}
    start = [sys.executable, "-c", script] if script else [Path(sys.executable).with_name("trakty")]
    command = [*start, "demo", "--no-browser", "--lang", language]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stdout if line.startswith("http://127.0.0.1:"))
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(
                    viewport=screen, device_scale_factor=2 if SCREENSHOTS else 1
                )
                page.goto(address.strip())
                visitor = Visitor(page, words_in(language), f"{language}-{name}")
                expect(visitor.button("ui-learn")).to_be_visible()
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

    def labelled(self, label):
        """A button by its label; or a tile's by its place in the row, as ``slot 2``."""
        if label.startswith("slot "):
            return self.latest.locator(".component-button").nth(int(label[5:]))
        return self.latest.locator(".component-button", has_text=re.compile(re.escape(label)))

    def button(self, key):
        return self.labelled(self.words(key))

    def press(self, button):
        before = self.latest.inner_text()
        button.click()
        self._await_change(before)

    def choose(self, menu, label):
        before = self.latest.inner_text()
        self.latest.get_by_role("combobox").nth(menu).click()
        self.page.get_by_role("option", name=label).first.click()
        self._await_change(before)

    def _await_change(self, before):
        expect(self.latest).not_to_have_text(before, use_inner_text=True)
        expect(self.page.locator("#preview-app")).to_have_attribute("aria-busy", "false")
        expect(self.latest).to_be_in_viewport(ratio=0.3)

    def photograph(self, moment):
        if SCREENSHOTS:
            self.page.mouse.move(0, 0)
            self.page.wait_for_timeout(500)
            self.page.screenshot(path=Path(SCREENSHOTS) / f"{self.name}-{moment}.png")

    def height(self, moment):
        """Of the latest message, once its picture is there."""
        for picture in self.latest.locator("img.attachment-image").all():
            expect(picture).not_to_have_js_property("naturalWidth", 0)
        self.photograph(moment)
        return self.latest.bounding_box()["height"]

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
        tiles = [self.labelled("slot 0"), self.labelled("slot 1")]
        wishes = [self.button("ui-fulfil"), tiles[0], self.button("ui-travel"), tiles[1]]
        wishes += [self.button("ui-tax"), self.latest.locator(".component-button:enabled").first]
        if not self.button("ui-travel").count():  # It is the draft.
            wishes = wishes[-1:]
        self.press(next(each for each in wishes if each.is_enabled()))

    def take_turn(self, number):
        places = pytest.approx(self.look_at_panel(), abs=3)
        if number % 4 == 0:
            self.photograph(f"turn-{number}")
        if number == 4:
            self.press(self.button("ui-hint"))
            self.photograph("hint")
            assert self.look_at_panel() == places
            self.press(self.button("ui-play-hint"))
            self.photograph("hint-played")
            expect(self.button("ui-end-turn")).to_be_enabled()
        while self.button("ui-end-turn").is_disabled():
            self.act()
            assert self.look_at_panel() == places
        self.press(self.button("ui-end-turn"))

    def play_to_the_end(self):
        for number in range(MOST_TURNS):
            either = self.button("ui-rematch").or_(self.button("ui-end-turn"))
            expect(either).to_be_visible()  # The computers may still be thinking.
            if self.button("ui-rematch").count():
                break
            self.take_turn(number)
        expect(self.latest).to_contain_text("🏆")

    def read_the_review(self):
        """One press after the game shows the costliest turn, and the rest is a press away.

        Returns each page's height.
        """
        heights = {}
        pages = {
            "ui-review": self.words("ui-review-your-costly", rank=1),
            "ui-review-steps": self.words("ui-review-jump", turn="|", turns="|").split("|")[-1],
            "ui-review-chart": self.words("ui-review-explained"),
            "ui-replay": self.words("ui-review-replay", rounds=9).partition("9")[0],
        }
        for key, text in pages.items():
            self.button(key).click()
            expect(self.latest).to_contain_text(text, timeout=300_000)
            picture = self.latest.locator("img.attachment-image")
            expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=60_000)
            heights[key] = self.height(key)
            if key == "ui-review":
                heights |= self._try_again()
        return heights

    def _try_again(self):
        """From the costliest turn to its answer, through another try, and back."""
        heights, onward = {}, self.words("ui-retry-next", round="").strip()
        for key in ("ui-review-answer", "ui-retry"):
            self.press(self.button(key))
            heights[key] = self.height(key)
        while self.button("ui-end-turn").is_disabled():
            self.act()
        self.press(self.button("ui-end-turn"))
        heights["retried"] = self.height("retried")
        self.press(self.latest.locator(".component-button", has_text=onward))
        return heights
