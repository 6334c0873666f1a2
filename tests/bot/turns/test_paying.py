"""Choosing what to fulfil, and with which tiles."""

from itertools import count

import pytest

from engine.model.pieces import TILES
from engine.payment import ways
from engine.payment.ways import ways_to_pay
from renderers.text.words import words_in
from tests.kit import CARDS


@pytest.mark.parametrize("locale", ["en-GB", "pl"])
async def test_thirty_tiles_and_six_contracts_leave_every_payment_reachable(club, locale):
    club.ola.locale, words = locale, words_in(locale)
    await club.deal()
    hand = sorted(CARDS.values(), key=lambda card: (-card.any_goods, -sum(card.goods)))
    hand = sorted([hand[0], *[card for card in hand if not card.any_goods][:5]])
    kinds = [f"{good}{n}" for good in ("honey", "nuts", "wood", "cloth") for n in (1, 2, 3)]
    tiles = [*kinds, *kinds, *["gem1", "gem2", "amber1"] * 2]
    ids = " ".join(card.id for card in hand)
    await club.arrange(steps=1, privilege="big_hand", hand=ids, tiles=" ".join(tiles))
    assert len(await club.ola.complete(club.channel, "fulfil", "contracts")) == 25
    assert len(await club.ola.complete(club.channel, "discard", "contracts")) == 25
    number, card = max(enumerate(hand), key=lambda pair: pair[1].any_goods)
    panel = await club.ola.slash(club.channel, "fulfil")
    while f"pay-{number}" not in [o["value"] for o in panel.controls[1]["options"]]:
        await club.ola.press(panel, words("ui-next"))
    await club.ola.press(panel, words("ui-choose-own-payment"), f"pay-{number}")
    labels = [option["label"] for option in panel.controls[0]["options"]]
    while words("ui-more-payments") in panel.labels:
        await club.ola.press(panel, words("ui-more-payments"))
        labels += [option["label"] for option in panel.controls[0]["options"]]
    assert len(set(labels)) == len([*ways_to_pay(card, tiles)]) > 25


async def test_one_press_takes_the_better_of_two_sets_with_the_same_amber(club):
    await club.deal()
    await club.arrange(hand="c05 c10 c51", tiles="honey1 honey2 nuts1 nuts1 nuts2")
    panel = await club.ola.slash(club.channel, "play")
    await club.ola.press(panel, "Pay…")
    labels = [option["label"] for option in panel.controls[0]["options"]]
    assert labels[:2] == ["1+2: 3 honey; 4 nuts → +5 🔶 +6 🪙", "3: any 5 tiles → +5 🔶 +2 🪙"]
    await club.ola.press(panel, "Back")
    assert "+5 🔶 +6 🪙" in (await club.ola.press(panel, "Fulfil")).content


async def test_a_choice_shows_its_net_reward_and_what_was_chosen_before(club):
    await club.deal()
    await club.arrange(hand="c01 c49", tiles="honey2 gem2 wood1 nuts1 amber1")
    panel = await club.ola.slash(club.channel, "fulfil")
    await club.ola.press(panel, "Fulfil, and choose", "pay-0-1")
    await club.ola.press(panel, "Payment for 1", "pay-0.0-1")
    assert "✔ 1: 2 honey · pay 2 honey" in panel.content
    best, *_, worst = panel.controls[0]["options"]
    assert (best["description"], worst["description"]) == (
        "In all: +3 🔶 +5 🪙",
        "In all: +2 🔶 +5 🪙",
    )
    assert "1-amber tile" in worst["label"]


@pytest.mark.parametrize(
    ("key", "values", "made"),
    [
        ("own", ["pay-0-1"], "fulfil c01=honey2 c02=nuts2"),
        ("own", ["pay-1"], "fulfil c02=nuts2"),
        ("swap", [], "swap 0 1"),
    ],
)
async def test_a_menu_with_one_option_is_skipped(club, key, values, made):
    board = await club.deal()
    seat = {"steps": 1, "hand": "c01 c02", "tiles": "honey2 nuts2", "privilege": "swap"}
    await club.arrange(markets={1: "wood1 gem1 - -"}, **seat)
    await club.ola.forge(board, f"do:game1:1.0:{key}", *values)
    assert await club.draft() == [made]


@pytest.mark.parametrize(
    "needs", [{"any_tiles": 12}, {"any_goods": 12}, {"goods": (3, 3, 3, 3)}], ids=str
)
@pytest.mark.parametrize("privilege", [None, "all_wild"])
async def test_a_hoard_costs_no_more_work_than_the_page_that_is_shown(
    club, monkeypatch, needs, privilege
):
    card = CARDS["c01"]._replace(**{"goods": (0, 0, 0, 0)} | needs)
    monkeypatch.setitem(CARDS, "c01", card)
    club.without_pictures()
    await club.deal()
    await club.arrange(hand="c01", tiles=" ".join((TILES * 3)[:40]), privilege=privilege)
    built, join = count(), ways._joined
    monkeypatch.setattr(ways, "_joined", lambda parts: (next(built), join(parts))[1])
    panel = await club.ola.press(await club.ola.slash(club.channel, "play"), "Pay another way")
    assert len(panel.controls[0]["options"]) == 25
    assert next(built) < 2000
