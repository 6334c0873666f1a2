"""The choices that several commands offer, and reading what was chosen."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from bot.options.declarations import Place, Value
from bot.options.keys import read_key, unpacked
from bot.storage.models.lobbies import Options
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.request import Request
from bot.ui.screens.screen import MENU_LIMIT, MenuOption
from bot.ui.screens.settings import NEXT_PAGE, changeable
from engine.formats.spelling import folded
from engine.model.pieces import MERCHANTS
from renderers.text import names

MERCHANT_NAMES = {each: partial(names.merchant_name, merchant=each) for each in MERCHANTS}


def matching(options: Iterable[MenuOption], typed: str) -> list[MenuOption]:
    wanted = folded(typed).split()
    found = (o for o in options if all(word in folded(o.label) for word in wanted))
    return list(islice(found, MENU_LIMIT))


def pressed_key(request: Request, key: str) -> str:
    """Return the key of a pressed button, or of what was chosen in a menu."""
    return request.values[0] if request.values else key


def setting_in(key: str, place: Place) -> dict[str, Value]:
    """Return the change that a panel's key asks for. Turning its page asks for none."""
    if key.startswith(NEXT_PAGE):
        return {}
    values = read_key(place, key)
    if values is None or not values.keys() <= {each.name for each in changeable(place)}:
        raise Refusal("unknown-choice")
    return values


def options_in(text: str, place: Place) -> Options:
    """Read the settings that a button carries."""
    if (values := unpacked(place, text)) is None:
        raise Refusal("unknown-choice")
    return Options.model_validate(values)


def chosen_ids(request: Request, most: int) -> list[int]:
    values = request.values
    if len(values) > most or not all(v.isascii() and v.isdigit() and len(v) < 20 for v in values):
        raise Refusal("unknown-choice")
    return list(dict.fromkeys(map(int, values)))


def chosen_number(request: Request) -> int:
    if not request.values:
        raise Refusal("unknown-choice")
    return chosen_ids(request, 1)[0]
