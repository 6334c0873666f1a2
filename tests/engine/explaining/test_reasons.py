"""A reason names a move that only the better turn makes, and what comes of it."""

from functools import reduce
from random import Random

import pytest

from engine import (
    Record,
    apply,
    choose_turn,
    legal_actions,
    parse_action,
    read_record,
    replay,
    start,
)
from engine.computer import hint, warm_up
from engine.computer.effects import effects_of
from engine.explaining import futures, weighing
from engine.explaining.explainer import explain
from engine.explaining.model import Clause, Reason
from engine.model.actions import END_TURN, Discard, Fulfil
from engine.model.privileges import PRIVILEGES
from engine.review.judging import judge_turn
from renderers.text import names
from renderers.text.reasons import reason_text
from renderers.text.words import languages, words_in
from tests import kit
from tests.engine.computer.games import movers_view, positions


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    warm_up()


def turn(text):
    return [parse_action(word) for word in text.split(", ") if word]


def any_turn(position, rng):
    actions = []
    while not position.over and (action := rng.choice(legal_actions(position))) != END_TURN:
        position = apply(position, action)
        actions.append(action)
    return actions


def discards(actions):
    return {card for action in actions if type(action) is Discard for card in action.cards}


def payments(actions):
    return {
        p.card: p.tiles for action in actions if type(action) is Fulfil for p in action.payments
    }


def is_true(move, before, better, other):
    """Judge a move in the real position, with its real secrets."""
    seat, ids = before.turn.seat, {card.id for card in move.cards}
    good, bad = reduce(apply, better, before), reduce(apply, other, before)
    new, worse = good.seats[seat], bad.seats[seat]
    paid = [tile for tiles in payments(better).values() for tile in tiles]
    paid_otherwise = [tile for tiles in payments(other).values() for tile in tiles]
    claims = {
        "travel": new.steps > worse.steps,
        "stay": new.steps < worse.steps,
        "coins": move.numbers == (new.coins, worse.coins) and new.coins > worse.coins,
        "buy": all(
            [*new.tiles, *paid].count(tile) > [*worse.tiles, *paid_otherwise].count(tile)
            for tile in move.tiles
        ),
        "fulfil": ids == set(payments(better)) - set(payments(other)),
        "wait": ids <= set(payments(other)) & {card.id for card in new.hand},
        "discard": ids == discards(better) - discards(other),
        "keep": ids == discards(other) - discards(better),
        "payment": {*move.tiles} <= {*paid} and {*move.other_tiles} <= {*paid_otherwise},
        "swap": good.markets != bad.markets,
        "leave": sum(map(bool, good.markets[0])) > sum(map(bool, bad.markets[0])),
    }
    claims["complete"] = claims["buy"] and claims["fulfil"]
    return claims.get("wait" if move.kind == "misspent" else move.kind, True)


def test_every_reason_is_true_of_strong_weak_and_random_turns_and_is_worded(monkeypatch):
    monkeypatch.setattr(futures, "_WORK", 0)
    monkeypatch.setattr(futures, "_WORLDS", range(6, 7))
    monkeypatch.setattr(weighing, "_WORK", 1000)
    rng, seen = Random(1), set()
    deal = kit.dealt(4, "reasons", privileges=True, decrees=True)
    at_random = [start(deal), *(after for _, after in kit.random_turns(deal, 1))][:-1][::6]
    for before in [*positions(2, 0), *at_random]:
        view = movers_view(before)
        strong = choose_turn(view, "normal", 1)
        for other in ((), any_turn(before, rng)):
            reason = explain(view, strong, other)
            assert is_true(reason.move, before, strong, other), (reason, strong, other)
            seen.add(reason.move.kind)
            for words in map(words_in, languages()):
                text = reason_text(words, reason)
                cards = reason.move.cards
                assert (
                    not cards
                    or (str(len(cards)) if cards[1:] else names.needs_text(words, *cards)) in text
                )
    assert {"travel", "buy", "fulfil", "keep", "coins", "pick"} <= seen


def reviewed(name, number):
    """The reason that a review gives for a turn of a kept game."""
    record = read_record((kit.DATA / "reviews" / f"{name}.json").read_bytes())
    view = movers_view(replay(Record(record.deal, record.turns[: number - 1])))
    played = record.turns[number - 1]
    return explain(view, judge_turn(view, played, 0).best, played)


def said(reason):
    return reason_text(words_in("en"), reason)


@pytest.mark.parametrize(("name", "number"), [("beginner", 1), ("beginner", 3), ("race", 39)])
def test_a_turn_that_loses_the_race_home_is_told_so_and_is_pointed_at_no_tile(name, number):
    reason = reviewed(name, number)
    assert reason.move.kind == "travel"
    assert reason.payoff.kind in ("first", "sooner")
    assert "travels on instead of" in said(reason)


def on_the_road(**mover):
    return movers_view(kit.with_seat(kit.position(steps=9, **mover), 1, steps=9))


def test_a_small_contract_paid_with_what_a_larger_needed_is_named_as_the_error():
    markets = dict.fromkeys(range(1, 8), "wood1 storm cloth1 nuts1") | {5: "storm storm honey1 -"}
    view = on_the_road(hand="c01 c13 c33", tiles="honey2 honey2", markets=markets)
    reason = explain(view, turn("buy 2, travel"), turn("fulfil c01=honey2, travel"))
    assert said(reason).startswith("The error was to fulfil “2 honey”.")
    assert kit.ids(reason.payoff.cards) == "c13"


def test_a_contract_that_is_nearly_paid_is_discarded_for_a_stated_reason():
    view = on_the_road(hand="c48", tiles="honey2 nuts2 wood2 cloth1")
    reason = explain(view, turn("discard c48, travel"), turn("tax, travel"))
    assert said(reason).endswith(
        "“any 8 goods” pays only 4 amber + 4 coins. "
        "The same goods and time earn more on new contracts."
    )


def test_a_purchase_is_credited_with_the_contract_that_it_completes():
    markets = dict.fromkeys(range(1, 8), "wood1 storm storm storm") | {5: "honey3 wood1 - -"}
    view = on_the_road(hand="c13 c33 c34", tiles="honey2", markets=markets)
    reason = explain(view, turn("buy 0, travel"), turn("buy 1, travel"))
    assert said(reason).startswith("The better turn buys 3 honey instead of 1 wood. “5 honey” then")


def test_a_fulfil_that_needs_this_turns_purchase_names_that_purchase():
    markets = dict.fromkeys(range(1, 8), "wood1 storm storm storm") | {5: "honey3 wood1 - -"}
    view = on_the_road(hand="c13 c33 c34", tiles="honey2", markets=markets)
    reason = explain(view, turn("buy 0, fulfil c13=honey2+honey3"), turn("tax, tax"))
    assert said(reason).startswith(
        "The better turn buys 3 honey to fulfil “5 honey” at once instead of taking Tax."
    )


def test_turns_with_one_outcome_have_no_cause():
    view = movers_view(kit.position())
    assert explain(view, turn("travel, tax"), turn("tax, travel")) == Reason(Clause("alike"))
    assert explain(view, (), ()) == Reason(Clause("done"))


def test_a_reason_rests_on_the_view_alone_and_is_the_same_each_time():
    position = kit.position(steps=9)
    stock = position.stock._replace(bag=position.stock.bag[::-1], deck=position.stock.deck[::-1])
    one, another = map(movers_view, (position, position._replace(stock=stock)))
    turns = turn("travel, travel"), turn("tax, tax")
    assert explain(one, *turns) == explain(another, *turns)


def last_tile(rival, tiles=""):
    position = kit.position(markets={0: "amber3 - - - - - -"}, steps=14, hand="c01", tiles=tiles)
    return movers_view(kit.with_seat(position, 1, tiles=rival))


@pytest.mark.parametrize(
    ("rival", "better", "other", "kind"),
    [
        ("amber2", "buy 1", "tax, tax", "win"),
        ("amber3", "tax, buy 1", "", "share"),
        ("amber3", "tax, buy 1", "buy 1", "share"),
        ("amber3 gem1", "tax, buy 1", "", "lost"),
        ("amber3 gem1", "tax, tax", "buy 1", "play-on"),
        ("amber3 gem1", "fulfil c01=honey2, buy 1", "buy 1", "win-not-lose"),
        ("amber3 amber3", "fulfil c01=honey2, buy 1", "buy 1", "final-score"),
    ],
)
def test_ending_the_game_outweighs_everything(rival, better, other, kind):
    view = last_tile(rival, "honey2" if "fulfil" in better else "")
    assert explain(view, turn(better), turn(other)).move.kind == kind


def test_a_hint_that_ends_a_hopeless_game_says_that_it_is_lost():
    view = last_tile("amber3 " * 9)
    advised = hint(view, 0).actions
    assert effects_of(view, advised).loses
    assert reason_text(words_in("en"), explain(view, advised, ()), "this").startswith(
        "You can no longer win."
    )


MOVES = "travel buy fulfil discard swap coins stay leave payment wait keep done unclear alike win"
ENDINGS = "misspent complete win-not-lose share final-score lost play-on"
PAYOFFS = (
    "card needed kept put-off first sooner hurry inn deny road stuck poor room new spread spend"
)
INSTEAD = ("travel", "buy", "other-tiles", "fulfil", "discard", "swap", "tax")


@pytest.mark.parametrize("language", languages())
def test_every_clause_has_words(language):
    def clause(kind, *privileges):
        return Clause(kind, (2, 1), kit.cards("c49"), ("gem1",), ("amber2",), privileges)

    travel = clause("travel")
    reasons = [Reason(clause(kind)) for kind in f"{MOVES} {ENDINGS}".split()]
    reasons += [Reason(travel, clause(kind)) for kind in PAYOFFS.split()]
    reasons += [Reason(travel, clause("decree", "reach_bay"))]
    reasons += [Reason(travel, None, clause(kind)) for kind in INSTEAD]
    reasons += [Reason(clause("pick-other", name, "swap")) for name in PRIVILEGES]
    for reason in reasons:
        text = reason_text(words_in(language), reason, "this")
        assert text.endswith(".")
        assert not any(word in text.lower() for word in ("{", "why-", "kafel", "ikon", " ,"))
