"""The message catalogue. A language is a folder of Fluent files under ``locales/``."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Final

from fluent.runtime import FluentBundle, FluentResource

DEFAULT_LANGUAGE: Final = "en"
_LOCALES = files("renderers").joinpath("locales")


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir()))


def language_for(locale: str | None) -> str:
    """Return the language that serves a locale such as ``pl`` or ``en-GB``."""
    for candidate in (locale or "", (locale or "").split("-")[0]):
        if candidate in languages():
            return candidate
    return DEFAULT_LANGUAGE


class Words:
    """One language's messages. Call it with ``message`` or ``message.attribute`` and arguments."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks would break Discord's mentions and draw as boxes in pictures.
        self._bundle = FluentBundle([language], use_isolating=False)
        for source in sorted(_LOCALES.joinpath(language).iterdir(), key=lambda file: file.name):
            if source.name.endswith(".ftl"):
                self._bundle.add_resource(FluentResource(source.read_text("utf-8")))
        # Fluent takes tens of microseconds a message, and a turn repeats the same few hundred.
        self._cached = lru_cache(maxsize=4096)(self._format)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return words_in, (self.language,)

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return False
        message = self._bundle.get_message(name)
        return attribute in message.attributes if attribute else message.value is not None

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        return self._cached(key, **arguments)

    def _format(self, key: str, /, **arguments: str | int) -> str:
        if not self.has(key):
            if self.language == DEFAULT_LANGUAGE:
                raise KeyError(key)
            return words_in(DEFAULT_LANGUAGE)(key, **arguments)
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, problems = self._bundle.format_pattern(pattern, dict(arguments))
        if problems:
            raise ValueError(f"{self.language}/{key}: {problems[0]}")
        return str(text)


@cache
def words_in(language: str) -> Words:
    known = language_for(language)
    return Words(language) if known == language else words_in(known)
