"""Choosing what to fulfil, and with which tiles."""

import pytest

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
