"""``python -m benchmarks.first_sight FOLDER``: can a stranger read the turn panel?

It writes ten panels in each language, 330 px wide and with tips off, the greeting and the
questions, and beside them a key. Give one language's folder to a reader who has seen neither the
rules nor the code, and mark the answers against the key. It needs Chromium and an emoji font.
"""

import asyncio
import html
import re
import shutil
import tempfile
from base64 import b64encode
from pathlib import Path

import typer
from playwright.async_api import async_playwright

from benchmarks.in_process import club_in
from engine.model.actions import Buy
from engine.model.state import Position
from engine.payment.payments import lack
from engine.rules.legal import legal_actions
from engine.rules.scoring import score
from renderers.text.words import words_in
from tests.club import Club
from tests.standin.places import Message

WIDTH = 330
LOCALES = {"en": "en-US", "pl": "pl"}
TABLES = [(2, 2), (3, 4), (4, 3), (5, 6), (6, 5), (2, 6), (3, 7), (4, 8), (5, 3), (6, 7)]
"""The players, and the rounds that are played before the panel is taken."""
QUESTIONS = """Of each panel:
1. Which merchant are you?
2. Who leads?
3. What does the second tile here give, and what does it cost?
4. What does the first contract still lack?
5. Which button buys that second tile? Give its row and its place in the row.
"""
_SECOND = 1
_NAMES = ("Ola", "Jan", "Ewa", "Piotr", "Zosia", "Marek")
_STYLE = f"""
body {{ margin: 0; background: #313338; color: #dbdee1; font: 15px/1.35 sans-serif }}
img {{ width: {WIDTH}px; display: block; margin: 4px 0 }}
span {{ display: inline-block; margin: 2px; padding: 6px 10px; border-radius: 6px;
        background: #4e5058; color: white; font-size: 13px }}
.style1 {{ background: #5865f2 }} .style3 {{ background: #248046 }} .off {{ opacity: .5 }}
"""


def _can_be_asked_about(position: Position) -> bool:
    seat = position.seats[position.turn.seat]
    lacks = lack(seat.hand[0], seat.tiles, seat.privilege).missing
    return Buy((_SECOND,)) in legal_actions(position) and bool(lacks)


async def _panel(club: Club, number: int, language: str, seed: str) -> tuple[Message, str]:
    """Play a game up to a turn of which all five questions can be asked. Also gives the key."""
    players, rounds = TABLES[number]
    channel = club.discord.add_channel(f"table-{number}")
    people = [club.discord.add_user(name) for name in _NAMES[:players]]
    for person in people:
        person.locale = LOCALES[language]
        await club.bot.runtime.store.people.store(person.id, tips=False)
    club.chance.deal = f"{seed}:{language}:{number}"
    club.without_pictures(channel)
    await club.deal(*people, channel=channel, decrees=number % 3 == 2, privileges=number % 4 == 3)
    turns = 0
    while True:
        game = await club.game(channel)
        position = game.history.position
        if turns >= players * rounds + number and _can_be_asked_about(position):
            break
        await club.direct_turn(game.table.id)
        turns += 1
    await club.settle()
    club.discord.deny(channel)
    await club.settle()
    mover = club.discord.users[game.waits_for]
    merchants = [str(seat.merchant) for seat in game.table.seats]
    return await mover.slash(channel, "play"), _key(position, merchants)


def _key(position: Position, merchants: list[str]) -> str:
    seat, slot = position.seats[position.turn.seat], _SECOND
    amber = {
        name: score(each).standing[0] for name, each in zip(merchants, position.seats, strict=True)
    }
    card = seat.hand[0]
    return (
        f"you: {merchants[position.turn.seat]}; amber: {amber};"
        f" tile: {position.markets[seat.place][slot]} in slot {slot} of place {seat.place};"
        f" privilege: {seat.privilege}; {lack(card, seat.tiles, seat.privilege)}"
        f" of goods {card.goods}, any {card.any_goods}, tiles {card.any_tiles}"
    )


def _as_page(panel: Message) -> str:
    text = re.sub(r"<#\d+>", "#table", re.sub(r"<t:\d+:R>", "…", panel.content))
    text = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", html.escape(text))
    text = re.sub(r"(?m)^-# (.*)", r"<small>\1</small>", text).replace("\n", "<br>")
    ((_, picture, _),) = panel.files
    rows = "".join(
        f"<div>{''.join(map(_as_button, row['components']))}</div>" for row in panel.components
    )
    image = f'<img src="data:image/png;base64,{b64encode(picture).decode()}">'
    return f"<style>{_STYLE}</style>{text}{image}{rows}"


def _as_button(button: dict) -> str:
    look = f"style{button.get('style')} {'off' * button.get('disabled', False)}"
    emoji = (button.get("emoji") or {}).get("name", "")
    return f'<span class="{look}">{emoji} {html.escape(button.get("label") or "")}</span>'


async def _write(folder: Path, seed: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with club_in(Path(scratch)) as club, async_playwright() as playwright:
            club.discord.keeps_files = True
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = await browser.new_page(viewport={"width": WIDTH, "height": 300})
            for language in LOCALES:
                (sheet := folder / language).mkdir(parents=True, exist_ok=True)
                greeting, keys = words_in(language)("post-greeting"), []
                (sheet / "questions.txt").write_text(f"{greeting}\n\n{QUESTIONS}", "utf-8")
                for number in range(len(TABLES)):
                    panel, key = await _panel(club, number, language, seed)
                    keys.append(f"{number + 1}. {key}\n")
                    await page.set_content(_as_page(panel))
                    await page.screenshot(path=sheet / f"{number + 1:02}.png", full_page=True)
                (folder / f"key-{language}.txt").write_text("".join(keys), "utf-8")


def main(folder: Path, seed: str = "1") -> None:
    asyncio.run(_write(folder, seed))


if __name__ == "__main__":
    typer.run(main)
