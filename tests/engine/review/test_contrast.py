"""A reason is a claim about two turns, and the engine must bear it out."""

import random
from collections import Counter
from functools import reduce

import pytest

from engine import apply, legal_actions, start, view_of
from engine.model.actions import END_TURN, Discard, Fulfil
from engine.payment.payments import lack, pays
from engine.review.contrast import Contrast, contrast
from engine.rules.scoring import score, winners
from tests import kit


def any_turn(position, rng):
    actions = []
    while not position.over and (action := rng.choice(legal_actions(position))) != END_TURN:
        position = apply(position, action)
        actions.append(action)
    return actions


def named(turn, kind):
    cards = [
        a.cards if kind is Discard else [p.card for p in a.payments]
        for a in turn
        if type(a) is kind
    ]
    return {card for each in cards for card in each}


def holds(found, before, played, better):
    """Judged in the real position, with the real secrets."""
    seat, card = before.turn.seat, found.card
    bad, good = reduce(apply, played, before), reduce(apply, better, before)
    old, worse, new = (each.seats[seat] for each in (before, bad, good))

    def compared(count, sign=1):
        pair = count(new), count(worse)
        return pair == (found.better, found.played) and sign * pair[0] > sign * pair[1]

    def missing(each):
        return lack(card, each.tiles, each.privilege).missing

    claims = {
        "win": lambda: seat in winners(good) and seat not in winners(bad),
        "play-on": lambda: bad.over and seat not in winners(bad) and not good.over,
        "decree": lambda: set(new.decrees) - set(worse.decrees),
        "fulfil": lambda: card.id in named(better, Fulfil) - named(played, Fulfil),
        "fulfil-several": lambda: compared(lambda each: len(each.fulfilled) - len(old.fulfilled)),
        "amber": lambda: compared(lambda each: score(each).amber),
        "ready": lambda: (
            card in new.hand and pays(card, new.tiles, new.privilege) and missing(worse)
        ),
        "closer": lambda: not card.any_tiles and card in new.hand and compared(missing, -1),
        "closer-tiles": lambda: card.any_tiles and card in new.hand and compared(missing, -1),
        "keep": lambda: card in new.hand and card.id in named(played, Discard),
        "discard": lambda: card in worse.hand and card.id in named(better, Discard),
        "home": lambda: new.home and not worse.home,
        "further": lambda: new.steps - worse.steps == found.better > 0,
        "coins": lambda: compared(lambda each: each.coins),
        "tiles": lambda: compared(lambda each: len(each.tiles)),
        "market": lambda: new.tiles == worse.tiles and good.markets != bad.markets,
        "stay": lambda: old.steps == new.steps < worse.steps,
        "slower": lambda: old.steps < new.steps < worse.steps,
    }
    return claims[found.kind]()


def test_every_reason_is_true_of_random_pairs_of_turns():
    rng, seen = random.Random(1), Counter()
    for players in (2, 3, 4, 6):
        deal = kit.dealt(players, "reasons", privileges=players > 2, decrees=players > 2)
        before = start(deal)
        for played, after in kit.random_turns(deal, players):
            for better in (any_turn(before, rng), any_turn(before, rng)):
                if found := contrast(view_of(before, before.turn.seat), played, better):
                    assert holds(found, before, played, better), (found, played, better)
                    seen[found.kind] += 1
            before = after
    assert len(seen) >= 14, seen


@pytest.mark.parametrize(
    ("amber", "played", "better", "kind"),
    [
        ("amber2", "tax, tax", "buy 1", "win"),
        ("", "buy 1", "tax, tax", "play-on"),
    ],
)
def test_ending_the_game_outweighs_everything(amber, played, better, kind):
    position = kit.position(steps=14, tiles=amber, markets={0: "amber1 - - - - - -"})
    position = kit.with_seat(position, 1, tiles="amber2")
    turns = [list(map(kit.parse_action, turn.split(", "))) for turn in (played, better)]
    assert contrast(view_of(position, 0), *turns) == Contrast(kind)


def found(kind, better=0, played=0, card=None):
    return Contrast(kind, better, played, card and kit.CARDS[card])


PAID = {"hand": "c01 c02 c05", "tiles": "honey2 honey3 nuts2"}


@pytest.mark.parametrize(
    ("mover", "played", "better", "expected"),
    [
        ({"coins": 7, "decrees": "eight_coins"}, "buy 3, travel", "tax, travel", found("decree")),
        (PAID, "tax, tax", "fulfil c01=honey2 c02=nuts2, tax", found("fulfil-several", 2, 0)),
        (PAID, "tax, tax", "fulfil c01=honey2, buy 3", found("fulfil", card="c01")),
        (
            PAID,
            "fulfil c05=honey3, tax",
            "fulfil c05=honey3 c01=honey2, tax",
            found("fulfil", card="c01"),
        ),
        (
            PAID,
            "fulfil c02=nuts2, tax",
            "fulfil c01=honey2 c05=honey3, tax",
            found("fulfil", card="c05"),
        ),
        ({}, "buy 0, travel", "buy 3, tax", found("amber", 1, 0)),
        ({"tiles": "honey1"}, "tax, travel", "buy 0, tax", found("ready", 0, 1, "c01")),
        ({"hand": "c01 c13"}, "tax, tax", "buy 0, tax", found("closer", 1, 2, "c01")),
        ({"hand": "c01 c17"}, "tax, tax", "buy 0, tax", found("closer", 1, 2, "c17")),
        ({"hand": "c49"}, "tax, tax", "buy 1, tax", found("closer-tiles", 2, 3, "c49")),
        ({"hand": "c01 c13"}, "tax, discard c01 c13", "tax, tax", found("keep", card="c01")),
        ({"hand": "c01 c13"}, "tax, tax", "tax, discard c01 c13", found("discard", card="c13")),
        ({"steps": 13}, "tax, tax", "travel, tax", found("home")),
        ({}, "tax, travel", "travel, travel", found("further", 1)),
        ({}, "buy 1, travel", "tax, travel", found("coins", 4, 2)),
        ({"hand": "c02"}, "travel, travel", "buy 0, travel", found("tiles", 1, 0)),
        ({"privilege": "swap"}, "travel, travel", "swap 0 1, travel", found("slower")),
        ({"privilege": "swap"}, "tax, travel", "swap 0 1, tax", found("stay")),
        ({"privilege": "swap"}, "swap 1 2, tax", "swap 0 1, tax", found("market")),
        ({}, "tax, travel", "travel, tax", None),
    ],
)
def test_the_most_important_difference_is_given(mover, played, better, expected):
    market = {1: "honey1 wood1 cloth1 amber1"}
    position = kit.position(markets=market, **{"steps": 1, "hand": "c01"} | mover)
    turns = [list(map(kit.parse_action, turn.split(", "))) for turn in (played, better)]
    assert contrast(view_of(position, 0), *turns) == expected
