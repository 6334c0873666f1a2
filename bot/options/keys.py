"""Settings as they are written in the ids of buttons and the values of menus."""

from bot.options.chosen import Chosen
from bot.options.declarations import Place, Setting, Value, settings_of

_UNCHOSEN = "x"


def key_of(setting: Setting[Value], value: Value) -> str:
    """Name one choice, as ``pace-120`` or ``decrees-1``. A doubled press sets it twice, no more."""
    return f"{setting.name}-{int(value) if isinstance(value, bool) else str(value).lower()}"


def read_key(place: Place, key: str) -> dict[str, Value] | None:
    """Return the change that a key asks for, or ``None`` if the place has no such choice."""
    for setting in settings_of(place):
        for value in setting.choices:
            if key_of(setting, value) == key:
                return {setting.name: value}
    return None


def packed(place: Place, chosen: Chosen) -> str:
    """Write all of a place's settings in a few characters, for a button that must carry them."""
    values = chosen.values_in(place)
    return ".".join(
        str(each.choices.index(values[each.name])) if each.name in values else _UNCHOSEN
        for each in settings_of(place)
    )


def unpacked(place: Place, text: str) -> dict[str, Value] | None:
    """Read what `packed` wrote, or return ``None`` if it cannot have written that."""
    try:
        pairs = zip(settings_of(place), text.split("."), strict=True)
        return {each.name: each.choices[int(index)] for each, index in pairs if index != _UNCHOSEN}
    except (ValueError, IndexError):
        return None
