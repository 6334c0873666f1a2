"""A reason is a claim about two turns, and the engine must bear out each thing that it quotes."""

import re
from collections import Counter
from functools import reduce
from random import Random

import pytest

from engine import apply, choose_turn, legal_actions, parse_action, start
from engine.computer.reasons import Reason, explain
from engine.model.actions import END_TURN, Discard, Fulfil, Pick
from engine.model.pieces import AMBER_POINTS, first_slot
from engine.model.privileges import PRIVILEGES
from engine.payment.payments import lack
from engine.rules.scoring import score, winners
from renderers.text import names
from renderers.text.reasons import reason_text, sentence
from renderers.text.words import languages, words_in
from tests import kit
from tests.engine.computer.games import movers_view, positions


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


def outcome(position):
    seat = position.seats[position.turn.seat]
    rest = seat._replace(fulfilled=(), decrees=())
    return rest, set(seat.fulfilled), set(seat.decrees), position.markets


def claims(reason, before, better, other):
    """What each kind of reason tells, judged in the real position with its real secrets."""
    seat, numbers, ids = before.turn.seat, reason.numbers, {card.id for card in reason.cards}
    good, bad = reduce(apply, better, before), reduce(apply, other, before)
    old, new, worse = (each.seats[seat] for each in (before, good, bad))
    more, fewer = (
        Counter(new.tiles) - Counter(worse.tiles),
        Counter(worse.tiles) - Counter(new.tiles),
    )

    def compared(count):
        return numbers == (count(new), count(worse)) and numbers[0] != numbers[1]

    def lacks(holder, *extra):
        return lack(reason.cards[0], (*holder.tiles, *extra), holder.privilege).missing

    def closer():
        return ids <= {c.id for c in new.hand} and compared(lacks) and numbers[0] < numbers[1]

    def lost():
        return ids == discards(other) - discards(better)

    def fulfils(spent):
        paid = [tile for card in ids for tile in payments(better)[card]]
        return (
            ids == set(payments(better)) - set(payments(other))
            and numbers[:2]
            == tuple(map(sum, zip(*[(c.amber, c.coins) for c in reason.cards], strict=True)))
            and spent == sum(AMBER_POINTS[tile] for tile in paid)
        )

    def helpful(position, holder):
        row = position.markets[holder.place] if holder.steps else ()
        return {t for t in row if t not in (None, "storm") and lacks(holder, t) < lacks(holder)}

    def paid_only(these, those):
        these, those = (Counter(t for p in payments(a).values() for t in p) for a in (these, those))
        return these - those

    def in_slot():
        return any(
            dict(enumerate(row, first_slot(place))).get(numbers[0]) == reason.tiles[0]
            and bad.markets[place][numbers[0] - first_slot(place)] != reason.tiles[0]
            for place, row in enumerate(good.markets)
        )

    return {
        "done": lambda: not better and not other,
        "same": lambda: outcome(good) == outcome(bad),
        "pick": lambda: [*better] == [Pick(*reason.names)] and not other,
        "pick-other": lambda: [*better, *other] == [Pick(name) for name in reason.names],
        "win": lambda: winners(good) == (seat,) != winners(bad),
        "win-not-lose": lambda: (
            winners(good) == (seat,)
            and bad.over
            and seat not in winners(bad)
            and numbers == (score(new).amber, score(worse).amber)
        ),
        "share": lambda: seat in winners(good) and len(winners(good)) > 1,
        "lose": lambda: good.over and seat not in winners(good),
        "play-on": lambda: bad.over and seat not in winners(bad) and not good.over,
        "keep": lost,
        "keep-ready": lambda: lost() and not lacks(old),
        "decree": lambda: set(reason.names) <= set(new.decrees) - set(worse.decrees),
        "fulfil": lambda: fulfils(0),
        "fulfil-net": lambda: fulfils(numbers[2]) and numbers[2] > 0,
        "amber": lambda: compared(lambda each: score(each).amber) and numbers[0] > numbers[1],
        "ready": lambda: closer() and numbers[0] == 0,
        "closer": lambda: closer() and numbers[0] > 0,
        "discard": lambda: ids and ids <= discards(better) - discards(other),
        "payment": lambda: (
            (Counter(reason.tiles), Counter(reason.other_tiles))
            == (paid_only(better, other), paid_only(other, better))
            and Counter(reason.other_tiles) <= Counter(new.tiles)
        ),
        "inn": lambda: (
            numbers == tuple(sum(map(bool, each.markets[0])) for each in (good, bad))
            and numbers[0] != numbers[1]
        ),
        "home": lambda: new.home and not worse.home,
        "market": lambda: reason.tiles[0] in helpful(good, new) and not helpful(bad, worse),
        "further": lambda: compared(lambda each: 14 - each.steps) and numbers[0] < numbers[1],
        "coins": lambda: compared(lambda each: each.coins),
        "wait": lambda: ids and ids <= set(payments(other)) & {card.id for card in new.hand},
        "tiles": lambda: Counter(reason.tiles) == more and more and not fewer,
        "other-tiles": lambda: (
            (Counter(reason.tiles), Counter(reason.other_tiles)) == (more, fewer)
        ),
        "fewer-tiles": lambda: Counter(reason.tiles) == fewer and fewer,
        "slower": lambda: numbers == (worse.steps - new.steps,) and numbers[0] > 0,
        "slot": in_slot,
    }


def games(count):
    """Yield the positions of games among easy merchants with made-up boxes, and of random play."""
    for seed in range(count):
        yield from positions(2 + seed % 3, seed)
        deal = kit.dealt(2 + seed % 5, f"reasons {seed}", privileges=True, decrees=True)
        yield from [start(deal), *(after for _, after in kit.random_turns(deal, seed))][:-1][::3]


@pytest.mark.parametrize("count", [3, pytest.param(40, marks=pytest.mark.slow)])
def test_every_reason_is_true_of_strong_weak_and_random_turns_and_its_sentence_quotes_it(count):
    rng, seen = Random(1), Counter()
    for before in games(count):
        view = movers_view(before)
        strong, weak = (choose_turn(view, level, 1) for level in ("hard", "easy"))
        one, another = any_turn(before, rng), any_turn(before, rng)
        for better, other in (strong, ()), (one, ()), (strong, weak), (strong, one), (one, another):
            reason = explain(view, better, other)
            told = claims(reason, before, better, other)
            assert told[reason.kind](), (reason, better, other)
            seen[reason.kind] += 1
            for words in map(words_in, languages()):
                text = reason_text(words, view, other, better)
                quoted = [names.needs_text(words, card) for card in reason.cards[:3]]
                assert all(needs in text for needs in quoted), text
                assert set(filter(None, reason.numbers)) <= set(map(int, re.findall(r"\d+", text)))
    rare = {"done", "share", "win-not-lose", "payment", "fewer-tiles", "fulfil-net", "play-on"}
    assert set(told) - set(seen) <= rare


def found(kind, *numbers, cards="", tiles="", other="", names=""):
    return Reason(kind, numbers, kit.cards(cards), kit.row(tiles), kit.row(other), kit.row(names))


PAID = {"hand": "c01 c02 c05", "tiles": "honey2 honey3 nuts2"}
THREE = {"hand": "c01 c13 c49", "tiles": "honey2"}
DEAD = {"hand": "c01 c13", "steps": 14}
SWAPPER = {"privilege": "swap", "hand": "c02"}


@pytest.mark.parametrize(
    ("mover", "better", "other", "expected"),
    [
        (
            {"coins": 7, "decrees": "eight_coins"},
            "tax, travel",
            "",
            found("decree", names="eight_coins"),
        ),
        (
            PAID,
            "fulfil c01=honey2 c02=nuts2, tax",
            "tax, tax",
            found("fulfil", 2, 6, cards="c01 c02"),
        ),
        (PAID, "fulfil c01=honey2, buy 3", "", found("fulfil", 1, 3, cards="c01")),
        (
            PAID,
            "fulfil c05=honey3 c01=honey2",
            "fulfil c05=honey3",
            found("fulfil", 1, 3, cards="c01"),
        ),
        (PAID, "fulfil c05=honey3", "fulfil c02=nuts2", found("fulfil", 2, 3, cards="c05")),
        (
            THREE,
            "fulfil c01=honey2, tax",
            "discard c01 c13 c49, tax",
            found("keep-ready", cards="c01 c49 c13"),
        ),
        (THREE, "buy 3, tax", "discard c13 c49, tax", found("keep", cards="c49 c13")),
        (
            THREE,
            "fulfil c01=honey2, tax",
            "discard c13 c49, tax",
            found("fulfil", 1, 3, cards="c01"),
        ),
        (THREE, "buy 0, tax", "discard c13, tax", found("closer", 1, 2, cards="c49")),
        (THREE, "tax, tax", "discard c13, tax", found("keep", cards="c13")),
        (THREE, "tax, discard c13 c49", "tax, tax", found("discard", cards="c13 c49")),
        ({}, "buy 3, tax", "buy 0, travel", found("amber", 1, 0)),
        ({"tiles": "honey1"}, "buy 0, tax", "tax, travel", found("ready", 0, 1, cards="c01")),
        ({"hand": "c01 c17"}, "buy 0, tax", "", found("closer", 1, 2, cards="c17")),
        (
            {"tiles": "honey2 gem2"},
            "fulfil c01=honey2, tax",
            "fulfil c01=gem2, tax",
            found("payment", tiles="honey2", other="gem2"),
        ),
        (
            {"tiles": "gem1 gem1"},
            "fulfil c01=gem1+gem1, tax",
            "buy 0, fulfil c01=honey1+gem1",
            found("coins", 7, 6),
        ),
        (DEAD, "buy 1, tax", "discard c01 c13, tax", found("amber", 1, 0)),
        (DEAD, "discard c01, tax", "discard c01 c13, tax", found("keep", cards="c13")),
        ({"steps": 14}, "tax, tax", "", found("coins", 5, 3)),
        ({"steps": 13}, "travel, tax", "tax, tax", found("home")),
        ({"steps": 0}, "travel, tax", "", found("market", cards="c01", tiles="honey1")),
        ({}, "tax, tax", "travel, tax", found("market", cards="c01", tiles="honey1")),
        ({"steps": 2}, "travel, travel", "tax, travel", found("further", 10, 11)),
        ({}, "tax, travel", "buy 1, travel", found("coins", 4, 2)),
        ({"hand": "c02"}, "buy 0, tax", "buy 0, buy 1", found("coins", 4, 2)),
        (
            {"hand": "c02"},
            "buy 0, travel",
            "travel, buy 0",
            found("other-tiles", tiles="honey1", other="cloth1"),
        ),
        (SWAPPER, "buy 0, tax", "swap 2 3, tax", found("tiles", tiles="honey1")),
        (SWAPPER, "swap 0 1, travel", "travel, buy 0", found("slot", 0, tiles="wood1")),
        (SWAPPER, "swap 0 1, tax", "tax, travel", found("slower", 1)),
        ({}, "travel, tax", "tax, travel", found("same")),
        ({}, "", "", found("done")),
    ],
)
def test_the_most_important_difference_is_given(mover, better, other, expected):
    markets = dict.fromkeys(range(2, 8), "cloth1 storm - -") | {1: "honey1 wood1 cloth1 amber1"}
    position = kit.position(markets=markets, **{"steps": 1, "hand": "c01"} | mover)
    assert explain(movers_view(position), turn(better), turn(other)) == expected


def said(position, better, other=""):
    return reason_text(words_in("en"), movers_view(position), turn(other), turn(better))


def test_a_tile_bought_after_fulfilling_is_not_counted_as_the_contracts_amber():
    home = kit.position(steps=14, coins=7, tiles="cloth3", hand="c08")
    told = said(home, "fulfil c08=cloth3, buy 1")
    assert told == "The better turn fulfils “3 cloth”, for 2 amber + 3 coins."


def test_amber_tiles_that_pay_for_a_card_are_set_against_its_reward():
    holding = kit.position(hand="c49", tiles="amber1 amber2 honey1")
    told = said(holding, "tax, fulfil c49=amber1+amber2+honey1")
    assert told.endswith("less the 3 amber in the tiles paid.")


def test_leaving_a_tile_at_the_inn_is_told():
    home = kit.position(steps=14, markets={0: "amber1 amber1 amber2 - - - -"})
    assert "the Inn with 2 tiles, not 1" in said(home, "tax, buy 3", "buy 1, buy 2")


@pytest.mark.parametrize(
    ("rival", "better", "other", "kind"),
    [
        ("amber2", "buy 1", "tax, tax", "win"),
        ("amber3", "tax, buy 1", "", "share"),
        ("amber3", "tax, buy 1", "buy 1", "share"),
        ("amber3 gem1", "tax, buy 1", "", "lose"),
        ("amber3 gem1", "tax, tax", "buy 1", "play-on"),
        ("amber3 gem1", "fulfil c01=honey2, buy 1", "buy 1", "win-not-lose"),
    ],
)
def test_ending_the_game_outweighs_everything(rival, better, other, kind):
    tiles = "honey2" if "fulfil" in better else ""
    position = kit.position(markets={0: "amber3 - - - - - -"}, steps=14, hand="c01", tiles=tiles)
    view = movers_view(kit.with_seat(position, 1, tiles=rival))
    assert explain(view, turn(better), turn(other)).kind == kind


@pytest.mark.parametrize("language", languages())
def test_every_reason_has_words(language):
    kinds = set(claims(Reason("done"), kit.position(), (), ())) - {"pick", "pick-other", "decree"}
    reasons = [
        found(kind, n, n, n, cards=cards, tiles="gem1", other="amber2")
        for kind in kinds
        for n, cards in ((1, "c01"), (2, "c49 c01"), (5, "c01"))
    ]
    reasons += [found("pick-other", names=f"{name} swap") for name in PRIVILEGES]
    for reason in reasons:
        text = sentence(words_in(language), reason, "this")
        assert text.endswith(".")
        assert not any(word in text.lower() for word in ("{", "why-", "kafel", "ikon"))
