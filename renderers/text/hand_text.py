"""A player's contracts in words."""

from typing import Final

from engine.model.pieces import GOODS, Contract
from engine.payment.payments import lack
from engine.rules.view import View
from renderers.scene import Scene
from renderers.text import names
from renderers.text.board_text import ALT_LIMIT
from renderers.text.user_text import shortened
from renderers.text.words import Words
from renderers.wants import Want, Wants, is_here, net_amber, own_seat, ready_together, wants

_LONGEST_LINE: Final = 170


def hand_lines(scene: Scene, words: Words) -> list[str]:
    """Write a line for each card: its needs and reward, what it lacks and where that is sold."""
    return [_card_line(scene, words, card) for card in scene.view.hand]


def _net_note(words: Words, view: View, card: Contract) -> str:
    net = net_amber(view, card)
    return "" if net == card.amber else f" {words('hand-net', net=names.signed(net))}"


def hand_alt(scene: Scene, words: Words) -> str:
    seat = own_seat(scene.view)
    cards = []
    for number, card in enumerate(scene.view.hand, 1):
        missing = lack(card, seat.tiles, seat.privilege).missing
        instead = not missing and card not in ready_together(scene.view)
        key = "hand-alt-instead" if instead else "hand-alt-card"
        told = words(key, missing=missing, **_terms(words, card))
        cards.append(f"({number}) {told}{_net_note(words, scene.view, card)}")
    coins, tiles = names.coins_text(words, seat.coins), names.tiles_text(words, seat.tiles)
    parts = [words("hand-alt"), *cards]
    parts.append(words("hand-alt-held", coins=coins, tiles=tiles))
    return shortened(" ".join(parts), ALT_LIMIT)


def _where_sold(scene: Scene, words: Words, want: Want, most: int) -> str:
    """Name the nearest places that sell what is wanted."""
    places = [
        words("hand-here")
        if is_here(scene.view, place)
        else names.place_name(words, scene.places, place)
        for place in want.places[:most]
    ]
    return ", ".join(places) or words("hand-nowhere")


def _terms(words: Words, card: Contract) -> dict[str, str]:
    return {"needs": names.needs_text(words, card), "reward": names.reward_text(words, card)}


def _card_line(scene: Scene, words: Words, card: Contract) -> str:
    lacking = wants(scene.view, card)
    if not lacking.missing:
        key = "hand-ready" if card in ready_together(scene.view) else "hand-instead"
        key = "hand-at-a-loss" if net_amber(scene.view, card) < 0 else key
        return words(key, **_terms(words, card)) + _net_note(words, scene.view, card)
    key = "hand-lacks-some" if lacking.has_choice else "hand-lacks"
    # Ever terser until it fits a phone: fewer places, then emoji for the goods.
    for places, spelled in ((2, True), (1, True), (1, False)):
        parts = _parts(scene, words, lacking, places, spelled)
        line = words(key, n=lacking.missing, parts=parts, **_terms(words, card))
        if len(line) <= _LONGEST_LINE:
            break
    return shortened(line, _LONGEST_LINE + 10)


def _parts(scene: Scene, words: Words, lacking: Wants, places: int, spelled: bool) -> str:
    by_place: dict[str, list[str]] = {}
    for want in lacking.parts:
        if spelled or want.kind not in GOODS:
            what = words(f"name-{want.kind}.lacked", n=want.missing)
        else:
            what = names.EMOJI[want.kind] * want.missing
        by_place.setdefault(_where_sold(scene, words, want, places), []).append(what)
    groups = [f"{names.listed(words, what)} ({where})" for where, what in by_place.items()]
    return names.listed(words, groups)
