"""Tips, warnings and hints: true, and there when they are needed."""

from random import Random

import pytest

from bot.storage.models.people import Person
from bot.ui.screens.turns.choices import Choices
from bot.ui.screens.turns.tips import may_be_last_turn, tip_for
from bot.workers.pool import Priority
from engine.model.actions import END_TURN, TAX, TRAVEL, Buy, Fulfil
from engine.model.pieces import HOME, INN, INN_TILES, STORM
from engine.model.privileges import PRIVILEGES
from engine.payment.payments import pays
from engine.rules.apply import apply
from engine.rules.legal import legal_actions
from renderers.text.words import words_in
from tests.kit import position, with_seat
from tests.renderers.scenes import random_game

EN = words_in("en")
START = "the most 🔶"


def is_true(tip, now):
    seat, legal = now.seats[now.turn.seat], legal_actions(now)

    def after(action):
        return apply(now, action).seats[now.turn.seat]

    match tip:
        case "start":
            return TRAVEL in legal and seat.place == INN and Buy((1,)) not in legal
        case "market":
            return TAX in legal and Buy((0,)) in legal and after(Buy((0,))).coins >= seat.coins
        case "storm":
            return STORM in now.markets[seat.place]
        case "payable":
            return any(isinstance(action, Fulfil) for action in legal)
        case "bay":
            return TRAVEL in legal and after(TRAVEL).place == 6
        case "completes":
            return any(
                pays(card, (*seat.tiles, tile), seat.privilege)
                for card in seat.hand
                for tile in now.markets[seat.place]
                if tile and tile != STORM
            )
        case "decrees":
            return bool(now.decrees)
        case "discount":
            return seat.privilege == "discount"
    return tip == "home" and (Buy((1,)) in legal or not seat.coins) and TRAVEL not in legal


def test_every_tip_is_true_where_it_is_shown():
    given = set()
    for now, _ in [*random_game(2), *random_game(3, True), *random_game(6, True)]:
        person = Person()
        while tip := tip_for(person, Choices(EN, now)):
            assert is_true(tip, now), tip
            person.tips_seen = [*person.tips_seen, tip]
            given.add(tip)
    assert given >= {"start", "market", "storm", "payable", "bay", "home", "completes", "decrees"}


def can_end_the_game(now):
    """By any play of the rivals, before seat 0 moves again."""
    if now.over or now.turn.seat == 0:
        return now.over
    useful = (a for a in legal_actions(now) if isinstance(a, Buy) or a in (TRAVEL, TAX, END_TURN))
    return any(can_end_the_game(apply(now, action)) for action in useful)


def test_the_last_turn_is_never_unannounced_and_seldom_a_false_alarm():
    rng, outcomes = Random(0), []
    for _ in range(150):
        left = rng.randint(1, 4)
        now = position(3, markets={INN: " ".join([*INN_TILES[-left:], *"-" * (7 - left)])})
        for seat in (1, 2):
            facts = {"steps": rng.randint(HOME - 3, HOME), "coins": rng.randint(0, 6)}
            now = with_seat(now, seat, privilege=rng.choice(PRIVILEGES), **facts)
        ended = apply(apply(apply(now, TAX), TAX), END_TURN)
        outcomes.append((may_be_last_turn(now), can_end_the_game(ended)))
    assert (False, True) not in outcomes
    assert outcomes.count((True, True)) > 5 * outcomes.count((True, False))


async def test_the_warning_takes_the_tips_place(club):
    await club.deal()
    await club.arrange(seat=1, steps=HOME, markets={INN: "amber3 - - - - - -"})
    text = (await club.ola.slash(club.channel, "play")).content
    assert ("may be your last turn" in text, "💡" in text) == (True, False)


async def test_a_tip_outlasts_a_hint(club):
    panel = await club.ola.press(await club.deal(hints=True), "Play")
    assert START in panel.content
    await club.ola.press(panel, "Hint")
    assert ("**Hint:**" in panel.content, START in panel.content) == (True, False)
    assert START in (await club.ola.slash(club.channel, "play")).content


async def test_the_first_tip_comes_after_the_draft(club):
    await club.deal(club.ola, computers=["easy"], privileges=True)
    panel = await club.ola.slash(club.channel, "play")
    await club.ola.press(panel, panel.labels[0])
    await club.ola.press(panel, "End turn")
    assert START in (await club.ola.press(club.channel.last, "Play")).content


@pytest.mark.parametrize("games", [1, 2])
async def test_one_persons_hints_run_one_at_a_time_and_after_turns(club, monkeypatch, games):
    channels = [club.channel, club.discord.add_channel("second")][:games]
    for number, channel in enumerate(channels):
        club.chance.deal = f"deal {number}"
        club.without_pictures(channel)
        await club.deal(channel=channel, hints=True)
    search_workers, asked = club.bot.runtime.search_workers, []
    run = search_workers.run

    async def watched(*job, priority):
        asked.append((search_workers.jobs, priority))
        return await run(*job, priority=priority)

    monkeypatch.setattr(search_workers, "run", watched)
    presses = [club.ola.slash(channel, "hint") for channel in channels for _ in range(5)]
    assert all(["**Hint:**" in (await press).content for press in presses])
    assert set(asked) == {(0, Priority.REPLY)}
    assert games > 1 or len(asked) == 2, "one hint and its reason"


@pytest.mark.parametrize("rival_steps", [0, HOME])
async def test_a_fulfil_that_lowers_the_score_is_not_green_and_no_tip_hides_that(club, rival_steps):
    club.without_pictures()
    await club.deal()
    await club.arrange(1, steps=rival_steps, markets={0: "amber3 - - - - - -"})
    await club.arrange(steps=3, hand="c50", tiles="amber1 amber1 amber2 amber2")
    panel = await club.ola.slash(club.channel, "play")
    assert "⚠️ Fulfil 1: −2 🔶" in panel.content
    assert (
        "Only at a loss. After paying with amber tiles, your score changes by −2." in panel.content
    )
    assert ("💡" in panel.content, "Ready!" in panel.content) == (False, False)
    buttons = [each for row in panel.components for each in row["components"]]
    assert [each["label"] for each in buttons if each["style"] == 3] == []


async def test_in_a_solo_game_the_rivals_move_is_always_told_and_no_tip_comes_twice(club):
    ola, tips = club.ola, []
    setup = await ola.press(await ola.slash(ola.dm, "help"), "Play a computer")
    panel = await ola.press(setup, "Start")
    for _ in range(6):
        tips += [line for line in panel.content.splitlines() if line.startswith("💡")]
        for label in ("Hint", "Play it", "End turn"):
            await ola.press(panel, label)
        assert "🫏 " in panel.content.splitlines()[0]
    assert len(tips) == len(set(tips)) > 1
