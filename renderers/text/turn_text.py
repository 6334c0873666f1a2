"""All that a turn's picture shows besides the hand, in words."""

from engine.model.pieces import AMBER, BAY, HOME, INN, PLACE_AT
from engine.model.privileges import ON_OFFER
from renderers.scene import Scene
from renderers.text import names
from renderers.text.board_text import ALT_LIMIT, decree_lines, market_text
from renderers.text.hand_text import hand_alt
from renderers.text.user_text import shortened
from renderers.text.words import Words
from renderers.wants import own_seat

MARKETS_SHOWN = 3


def name_on_panel(words: Words, name: str, *, own: bool) -> str:
    """Call the reader "You", and leave nameless a rival who calls themselves that."""
    you = words("picture-you")
    return you if own else "" if name.strip().casefold() == you.casefold() else name


def race_text(scene: Scene, words: Words) -> str:
    """Give each merchant's score and place, and what the Inn has left."""
    view, seats = scene.view, []
    for index, (player, seat) in enumerate(zip(scene.players, view.seats, strict=True)):
        name = name_on_panel(words, shortened(player.name, 12), own=index == view.seat)
        name = names.plain(name) or names.merchant_name(words, player.merchant)
        seats.append(
            words(
                "turn-seat",
                player=f"{names.EMOJI[player.merchant]} {name}",
                amber=f"{seat.score.amber} {names.EMOJI[AMBER]}",
                place=names.place_name(words, scene.places, seat.place),
                heading="back" if BAY <= seat.steps < HOME else "out",
            )
        )
    return f"{'; '.join(seats)}. {words('turn-inn', n=sum(map(bool, view.markets[INN])))}"


def variant_lines(scene: Scene, words: Words) -> list[str]:
    labels = [names.EMOJI[player.merchant] for player in scene.players]
    return list(decree_lines(scene, words, labels))


def offer_lines(scene: Scene, words: Words) -> list[str]:
    """List the privileges on offer; or else this market and the next two."""
    view, seat = scene.view, own_seat(scene.view)
    if view.drafting:
        return [
            f"{names.privilege_name(words, each)}: {names.privilege_text(words, each)}"
            for each in view.privileges[: 0 if seat.privilege else ON_OFFER]
        ]
    steps = () if view.over else range(max(seat.steps, 1), HOME + 1)[:MARKETS_SHOWN]
    return [
        words("turn-here" if step == seat.steps else "turn-ahead", market=market)
        for step in steps
        for market in [market_text(scene, words, PLACE_AT[step])]
    ]


def turn_alt(scene: Scene, words: Words) -> str:
    """Describe the picture, with what decides a turn first, in case a crowded one must be cut."""
    first, *further = offer_lines(scene, words) or [""]
    privilege = own_seat(scene.view).privilege
    parts = [hand_alt(scene, words), first, race_text(scene, words), *further]
    parts += [names.privilege_text(words, privilege)] if privilege else []
    return shortened(" ".join([*parts, *variant_lines(scene, words)]), ALT_LIMIT)
