"""Hypothesis drives the real commands and buttons: any person, any order, any values."""

import asyncio
import json
import re
import tempfile
from itertools import product
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.ui.features import declare_all
from bot.ui.interactions.slash import slash
from engine import default_components
from engine.model.pieces import Contract
from renderers.text.names import needs_text
from renderers.text.words import words_in
from tests.club import Club, ManualClock
from tests.standin import StandIn, point_discord_py_at

declare_all()
COMMANDS = [" ".join(each.path) for each in slash._declared]
SECRET_PRIZES = range(40, 100)
"""Each card has its own prize and its own needs, so either half gives it away."""

pieces = st.sampled_from(
    [
        *("0", "1", "2", "1 2", "0 3", "9" * 30, "-1", "", " ", "²", "\ud800", "@everyone"),
        *("game1", "game2", "1.0", "1.1", "2.0", "1.0:buy-0", "1.1:pay-0.0", "camel", "donkey"),
        *("travel", "tax", "end", "undo", "buy-0", "pay-0", "pay-0.9-0", "fulfil-0-0", "discard-5"),
        *("0.0", "0.1", "0.2", "0.0:buy-0", "withdraw", "plan", "turn", "board", "recap"),
        *("swap-0-1", "pick-swap", "add-hard", "pace-0", "hints-1", "own", "discard", "2027-03-12"),
    ]
)
texts = pieces | st.text(max_size=12)
verbs = st.sampled_from(
    [
        "do",
        "menu",
        "play",
        "hand",
        "hint",
        "plan",
        "look",
        "next-game",
        "text",
        "log",
        "export",
        "join",
        "leave",
        "computer",
        "option",
        "start",
        "rematch",
        "cancel-yes",
        "pause",
        "resume",
        "resign",
        "back",
        "accept",
        "decline",
        "thread",
        "games",
        "history",
        "go",
        "zone",
        "topic",
        "merchant",
    ]
)
forged_ids = st.tuples(verbs, st.lists(pieces, max_size=3)).map(
    lambda parts: ":".join([parts[0], "game1", *parts[1]])
)
flags = st.booleans()
numbers = st.integers(0, 50)
options = st.lists(st.tuples(numbers, texts, st.booleans()), max_size=2)
commands = st.sampled_from(sorted(COMMANDS))
moves = st.one_of(
    st.tuples(st.just("command"), commands, options),
    st.tuples(st.just("complete"), commands, options),
    st.tuples(st.just("press"), numbers, numbers),
    st.tuples(st.just("press"), numbers, numbers),
    st.tuples(st.just("forge"), forged_ids | texts, st.lists(texts | forged_ids, max_size=2)),
    st.tuples(st.just("good turn"), st.none(), st.none()),
    st.tuples(st.just("plan"), st.lists(st.sampled_from(["tax", "travel"]), max_size=2), flags),
)

pytestmark = pytest.mark.players_stay


def marked(box):
    """No two cards ask for the same, and no card's needs lie within another's words."""
    needs = [goods for goods in product(range(4), repeat=4) if goods.count(0) == 1 and goods[0]]
    rows = zip(box.contracts, SECRET_PRIZES, sorted(needs, key=sum), strict=False)
    cards = (Contract(card.id, goods, 0, 0, 1, prize) for card, prize, goods in rows)
    return box._replace(contracts=tuple(cards))


def gives_away(card, text):
    # What Fulfil would gain is a sum, with any decree, and may equal another card's prize.
    text = re.sub(r"Fulfil [^:]+: \+\d+ 🔶", "", text)
    prize = re.search(rf"\b{card.amber} (amber \+|bursztyn\w* \+|🔶)", text)
    return bool(prize) or any(needs_text(words_in(each), card) in text for each in ("en", "pl"))


def declared(club, command):
    found = {"options": club.discord.commands}
    for name in command.split():
        found = next(each for each in found["options"] if each["name"] == name)
    return found.get("options", [])


class Party:
    def __init__(self, club):
        self.club, self.people = club, [club.ola, club.jan, club.discord.add_user("Guest")]
        self.pressable = []
        """Every control ever sent, kept as it was, so most are stale or someone else's."""

    def values(self, known, chosen):
        given = {}
        for number, text, flag in chosen if known else []:
            option = known[number % len(known)]
            by_type = {3: text, 4: number, 5: flag, 6: self.people[number % 3]}
            given[option["name"]] = by_type.get(option["type"], self.club.channel)
        return given

    async def move(self, person, where, kind, first, second):
        club = self.club
        if kind == "command":
            return await person.slash(where, first, **self.values(declared(club, first), second))
        if kind == "complete":
            completing = [each for each in declared(club, first) if each.get("autocomplete")]
            for name, typed in self.values(completing, second).items():
                return await person.complete(where, first, name, typed)
        if kind == "press":
            message, control = self.pressable[-1 - first % len(self.pressable)]
            values = [option["value"] for option in control.get("options", [])]
            chosen = [values[second % len(values)]] if values else []
            return await person.forge(message, control["custom_id"], *chosen)
        if kind == "plan":
            for command in ["plan", *first, *["end"] * second]:
                answer = await person.slash(where, command)
            return answer
        if kind == "forge":
            return await person.forge(club.channel.last, first, *second)
        return None

    async def step(self, who, in_dm, move):
        club, person = self.club, self.people[who]
        before = await club.bot.runtime.tables.load("game1")
        posted = len(club.channel.messages)
        if (
            move[0] == "good turn"
            and before.waits_for
            and before.table.channel_id == club.channel.id
        ):
            person, answer = club.discord.users[before.waits_for], await club.good_turn()
        else:
            answer = await self.move(person, person.dm if in_dm else club.channel, *move)
        after = await club.bot.runtime.tables.load("game1")
        for message in [club.channel.last, answer]:
            self.pressable += [(message, each) for each in getattr(message, "controls", [])]
        if before.waits_for not in (None, person.id):
            assert after.table.turn.draft == before.table.turn.draft
            assert after.table.turns == before.table.turns
        for old, new in zip(before.table.seats, after.table.seats, strict=True):
            if new.plan.actions and new.user_id != person.id:
                assert new.plan == old.plan
        if not await self.is_of_own_solo_game(person, answer):
            self.check_secrecy(after, person, answer)
        for message in club.channel.messages[posted:]:
            self.check_secrecy(after, None, message)

    async def is_of_own_solo_game(self, person, answer):
        """It is dealt from the same box, so its cards tell nothing of the table's."""
        named = set(re.findall(r"game\d+", json.dumps(getattr(answer, "components", []))))
        tables = await self.club.bot.runtime.tables.peek(list(named))
        return bool(tables) and all(t.solo and person.id in t.members for t in tables.values())

    def check_secrecy(self, game, reader, answer):
        if answer is None or not game.table.open:
            return
        shown = answer if isinstance(answer, list) else [answer.content, answer.components]
        text = json.dumps(
            [shown, [alt for *_, alt in getattr(answer, "files", [])]], ensure_ascii=False
        )
        position = game.history.position
        own = game.table.seat_of(reader.id) if reader else None
        hands = [c for seat, each in enumerate(position.seats) if seat != own for c in each.hand]
        # After a reshuffle, a secret card may be one that the log rightly shows as discarded.
        for card in [*hands, *position.stock.deck] * (not position.stock.reshuffles):
            assert not gives_away(card, text)


async def party(database, assign, variants, steps):
    clock = ManualClock()
    async with StandIn(clock.now) as standin:
        point_discord_py_at(standin.port, assign)
        club = Club(standin, clock, database)
        club.settings["components"] = marked(default_components())
        await club.start()
        try:
            club.without_pictures()
            board = await club.deal(privileges=variants, decrees=variants)
            table = Party(club)
            table.pressable = [(board, control) for control in board.controls]
            hand = (await club.ola.slash(club.channel, "hand")).content
            game = await club.game()
            for card in game.history.position.seats[0].hand:
                assert gives_away(card._replace(amber=999), hand)
                assert gives_away(card._replace(goods=(9, 9, 9, 9)), hand)
            table.check_secrecy(game, None, board)
            for step in steps:
                await table.step(*step)
        finally:
            await club.stop()
        assert standin.violations == []


@pytest.mark.parametrize("parties", [6, pytest.param(40, marks=pytest.mark.slow)])
def test_no_crash_no_secret_shown_and_no_action_by_the_wrong_person(errors, monkeypatch, parties):
    @settings(
        max_examples=parties,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(flags, st.lists(st.tuples(st.integers(0, 2), flags, moves), min_size=40))
    def hold(variants, steps):
        errors.clear()
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(party(Path(folder) / "trakty.db", monkeypatch.setattr, variants, steps))
        assert errors == []

    hold()
