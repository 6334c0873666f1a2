"""The values that have been chosen for some settings."""

from typing import Self, cast

from pydantic import BaseModel, ConfigDict

from bot.options.declarations import Kind, Place, Setting, Value, settings_of


class Chosen(BaseModel):
    """Read it as ``options[PACE]``. Each value is stored under its setting's name."""

    model_config = ConfigDict(extra="allow", hide_input_in_errors=True)

    def __getitem__(self, setting: Setting[Kind]) -> Kind:
        value = (self.model_extra or {}).get(setting.name)
        is_sound = type(value) is type(setting.choices[-1])  # A damaged one stops no game.
        return cast(Kind, value) if is_sound else setting.default

    def has_chosen(self, setting: Setting[Value]) -> bool:
        return (self.model_extra or {}).get(setting.name) is not None

    def changed(self, **values: object) -> Self:
        return self.model_copy(update=values)

    def values_in(self, place: Place) -> dict[str, Value]:
        """Return those chosen values that are also among that place's choices."""
        return {
            setting.name: self[setting]
            for setting in settings_of(place)
            if self.has_chosen(setting) and self[setting] in setting.choices
        }

    def terms_in(self, place: Place) -> tuple[Value, ...]:
        """Return what people agree to when they join."""
        return tuple(self[setting] for setting in settings_of(place) if setting.term)
