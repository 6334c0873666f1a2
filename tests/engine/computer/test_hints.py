"""Each reason is held to what the engine does with the turn."""

from functools import reduce
from random import Random

import pytest

from engine import apply, choose_turn, parse_action, play_turn
from engine.computer import Hint, Reason, explain, hint
from engine.computer.searcher import Searcher
from engine.model.actions import END_TURN, Discard, Swap
from engine.model.privileges import PRIVILEGES
from engine.payment.payments import lack, pays
from engine.rules.scoring import score, winners
from renderers.text.hints import hint_reason
from renderers.text.words import words_in
from tests.engine.computer.games import movers_view, positions
from tests.kit import CARDS, play, position, with_seat

pytestmark = pytest.mark.usefixtures("quick_search")


def claims(before, actions, reason):
    """What each kind of reason tells the player."""
    seat, after = before.turn.seat, reduce(apply, actions, before)
    old, new, won = before.seats[seat], after.seats[seat], winners(after)
    gain, done = score(new).amber - score(old).amber, new.fulfilled[len(old.fulfilled) :]
    meant = [card for card in new.hand if card.amber == reason.amber]
    moved = new.steps > old.steps

    def short(card, *extra):
        return lack(card, (*new.tiles, *extra), new.privilege).missing

    def closer(in_tiles):
        return any(
            short(card) == reason.missing < lack(card, old.tiles, old.privilege).missing
            for card in meant
            if bool(card.any_tiles) == in_tiles
        )

    on_sale = set(after.markets[new.place]) - {None, "storm"}
    return {
        "done": lambda: not actions,
        "pick": lambda: new.privilege == reason.privilege,
        "win": lambda: won == (seat,),
        "share": lambda: seat in won and len(won) > 1,
        "lose": lambda: won and seat not in won,
        "decree": lambda: len(new.decrees) > len(old.decrees),
        "fulfil": lambda: (gain, sum(card.coins for card in done)) == reason[1:3] and done,
        "clear": lambda: done and gain <= 0,
        "amber": lambda: gain == reason.amber > 0 and not done,
        "ready": lambda: any(pays(card, new.tiles, new.privilege) for card in meant),
        "closer": lambda: closer(False),
        "closer-tiles": lambda: closer(True),
        "discard": lambda: (
            Discard in map(type, actions)
            and len(apply(after, END_TURN).seats[seat].hand) == len(old.hand)
        ),
        "stock": lambda: len(new.tiles) > len(old.tiles),
        "swap": lambda: Swap in map(type, actions) and after.markets != before.markets,
        "save": lambda: new.coins == reason.coins > old.coins,
        "home": lambda: moved and new.home,
        "market": lambda: moved and any(short(c, t) < short(c) for c in meant for t in on_sale),
        "homeward": lambda: moved and 7 <= new.steps < 14,
        "onward": lambda: moved and new.steps < 7,
        "set-out": lambda: moved and old.steps == 0,
    }


@pytest.mark.parametrize(
    ("games", "rare"), [(5, {"swap", "home"}), pytest.param(20, set(), marks=pytest.mark.slow)]
)
def test_every_reason_for_any_turn_is_true_and_an_ending_is_always_told(games, rare):
    seen = set()
    for seed in range(games):
        for current in positions(2 + seed % 3, seed):
            view = movers_view(current)
            searcher = Searcher(view)
            turns = searcher.ranked_turns()
            for actions in map(searcher.actions, turns[:2] + Random(seed).sample(turns, 2)):
                reason = explain(view, actions)
                told = claims(current, actions, reason)
                assert told[reason.kind](), (reason, actions)
                assert play_turn(current, actions).over == (reason.kind in ("win", "share", "lose"))
                seen.add(reason.kind)
    assert set(told) - seen <= {"done", "share", "clear", "set-out", "lose", *rare}


def reason_for(current, *words):
    return explain(movers_view(current), [parse_action(word) for word in words])


@pytest.mark.parametrize(
    ("mover", "turn", "reason"),
    [
        ({"coins": 7, "decrees": "eight_coins"}, "tax, buy 0", Reason("decree")),
        ({"tiles": "honey2"}, "fulfil c01=honey2, buy 3", Reason("fulfil", 2, 3)),
        ({}, "buy 3, buy 0", Reason("amber", 1)),
        ({"tiles": "honey1"}, "buy 0, tax", Reason("ready", 1)),
        ({"hand": "c01 c13"}, "buy 0, tax", Reason("closer", 1, missing=1)),
        ({"hand": "c01 c17"}, "buy 0, tax", Reason("closer", 2, missing=1)),
        ({"hand": "c49"}, "buy 1, tax", Reason("closer-tiles", 2, missing=2)),
        ({}, "buy 1, discard c01", Reason("discard")),
        ({}, "buy 1, travel", Reason("stock")),
        ({"privilege": "swap"}, "swap 0 1, tax", Reason("swap")),
        ({}, "tax, tax", Reason("save", coins=5)),
        ({"steps": 13}, "travel, tax", Reason("home")),
        ({"steps": 0, "hand": "c01 c13"}, "travel, tax", Reason("market", 4)),
        ({"steps": 0, "hand": "c02"}, "travel, tax", Reason("set-out")),
        ({"steps": 5}, "travel, tax", Reason("onward")),
        ({"steps": 6}, "travel, tax", Reason("homeward")),
    ],
)
def test_the_most_important_reason_is_given(mover, turn, reason):
    markets = dict.fromkeys(range(2, 8), "storm wood1 - -") | {1: "honey1 wood1 cloth1 amber1"}
    current = position(markets=markets, **{"steps": 1, "hand": "c01"} | mover)
    assert reason_for(current, *turn.split(", ")) == reason


def test_amber_tiles_that_pay_for_a_card_are_not_counted_as_earned():
    assert (CARDS["c51"].amber, CARDS["c49"].amber) == (5, 2)
    current = position(hand="c49 c51", tiles="amber1 amber1 honey1 honey1 honey1")
    paid = "amber1+amber1+honey1"
    assert reason_for(current, "tax", f"fulfil c51={paid}+honey1+honey1") == Reason("fulfil", 3, 2)
    assert reason_for(current, "tax", f"fulfil c49={paid}") == Reason("clear")


@pytest.mark.parametrize(
    ("tiles", "kind", "told"),
    [("amber2", "win", "you win"), ("amber3", "share", "share"), ("amber3 gem1", "lose", "lose")],
)
def test_ending_the_game_says_who_wins(tiles, kind, told):
    current = position(markets={0: "amber3 - - - - - -"}, steps=14)
    reason = reason_for(with_seat(current, 1, tiles=tiles), "tax", "buy 1")
    assert reason.kind == kind
    assert hint_reason(words_in("en"), Hint((), reason, 0.5)).endswith((f"{told}.", "the win."))


def test_a_hint_is_masters_turn_with_its_chance():
    behind = with_seat(position(steps=10), 1, steps=12, tiles="amber3 amber3 amber3 amber3")
    found = hint(movers_view(behind), 4)
    assert found.actions == choose_turn(movers_view(behind), "master", 4)
    assert found.chance < 0.2 < hint(movers_view(position()), 4).chance
    assert hint(movers_view(play(behind, "tax", "tax")), 0).reason.kind == "done"


@pytest.mark.parametrize(("language", "chance"), [("en", "about 99%"), ("pl", "około 99%")])
def test_every_reason_has_words(language, chance):
    kinds = set(claims(position(), (), Reason("done"))) - {"pick"}
    reasons = [Reason(kind, n, n, n) for kind in kinds for n in (1, 2, 5)]
    for reason in reasons + [Reason("pick", privilege=name) for name in PRIVILEGES]:
        text = hint_reason(words_in(language), Hint((), reason, 1.0))
        assert (chance in text) == (reason.kind not in ("win", "share", "lose"))
        assert not any(word in text.lower() for word in ("{", "hint-", "kafel", "ikon"))
