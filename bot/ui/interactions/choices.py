"""The choices that several commands offer, and reading what was chosen."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from bot.tables.model import limits
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import Phrase
from bot.ui.screens.screen import MENU_LIMIT, MenuOption
from bot.ui.screens.wording import pace_name
from engine.formats.spelling import folded
from engine.model.pieces import MERCHANTS
from renderers.text import names
from renderers.text.words import Words, languages, words_in

PACE_NAMES: dict[int, Phrase] = {pace: partial(pace_name, pace=pace) for pace in limits.PACES}
MERCHANT_NAMES = {each: partial(names.merchant_name, merchant=each) for each in MERCHANTS}


def _own_name(language: str, _: Words) -> str:
    return words_in(language)("ui-language")


LANGUAGES: dict[str, Phrase] = {each: partial(_own_name, each) for each in languages()}


def matching(options: Iterable[MenuOption], typed: str) -> list[MenuOption]:
    wanted = folded(typed).split()
    found = (o for o in options if all(word in folded(o.label) for word in wanted))
    return list(islice(found, MENU_LIMIT))


def pace_in(text: str) -> int:
    if text not in map(str, limits.PACES):
        raise Refusal("unknown-choice")
    return int(text)


def chosen_ids(request: Request, most: int) -> list[int]:
    values = request.values
    if len(values) > most or not all(v.isascii() and v.isdigit() and len(v) < 20 for v in values):
        raise Refusal("unknown-choice")
    return list(dict.fromkeys(map(int, values)))


def chosen_number(request: Request) -> int:
    if not request.values:
        raise Refusal("unknown-choice")
    return chosen_ids(request, 1)[0]
