"""Declaring slash commands, with every name and description from the catalogue."""

import hashlib
import inspect
import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, Final, TypeAlias, TypeVar

import discord
from discord import app_commands

from bot.runtime import Runtime
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.request import Request
from bot.ui.interactions.respond import Completer, complete, respond
from bot.ui.interactions.which_game import run_or_ask
from bot.ui.screens.screen import Screen
from engine.formats.spelling import folded
from engine.model.errors import IllegalAction
from renderers.text.user_text import shortened
from renderers.text.words import DEFAULT_LANGUAGE, Words, words_in

Phrase: TypeAlias = Callable[[Words], str]
Choices: TypeAlias = Mapping[str, Phrase] | Mapping[int, Phrase]
Subject: TypeAlias = Callable[[Request], Awaitable[str | Screen]]
"""Finds the id of the game or league that a command means, or gives a screen to show instead."""
Command = TypeVar("Command", bound=Callable[..., Awaitable[Screen]])

_LONGEST_LABEL: Final = 100


def game_here(
    *, or_finished: bool = False, prefer: Callable[[Game], bool] | None = None
) -> Subject:
    return partial(Request.game_here, or_finished=or_finished, prefer=prefer)


lobby_here: Final[Subject] = partial(Request.game_here, or_solo=False)


def phrase(key: str) -> Phrase:
    return lambda words: words(key)


def _localised(say: Phrase) -> app_commands.locale_str:
    return app_commands.locale_str(say(words_in(DEFAULT_LANGUAGE)), say=say)


@cache
def _translations() -> dict[discord.Locale, Words]:
    served = {locale: words_in(locale.value) for locale in discord.Locale}
    return {locale: w for locale, w in served.items() if w.language != DEFAULT_LANGUAGE}


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (words := _translations().get(locale)) is None:
            return None
        say: Phrase | None = string.extras.get("say")
        return say(words) if say else None


@dataclass
class _Declared:
    path: list[str]
    handler: Callable[..., Awaitable[Screen]]
    subject: Subject | None
    in_dms: bool
    options: Mapping[str, Completer | Choices]

    async def run(self, request: Request, given: Mapping[str, Any]) -> Screen:
        if self.subject is None:
            return await self.handler(request, **given)
        found = await self.subject(request)
        return found if isinstance(found, Screen) else await self.handler(request, found, **given)


@dataclass
class Commands:
    """The declared commands.

    In the catalogue, ``cmd-game-new`` is a description, ``.name`` the name, ``.pace`` an option's
    description and ``.pace-name`` that option's name.
    """

    _declared: list[_Declared] = field(default_factory=list)

    def __call__(
        self,
        path: str,
        subject: Subject | None = None,
        /,
        *,
        in_dms: bool = True,
        **options: Completer | Choices,
    ) -> Callable[[Command], Command]:
        """Declare a command, whose options are its handler's keyword-only parameters.

        `subject` supplies the first argument after the request, as a button's id would. Each of
        `options` gives the option of that name its choices or its autocomplete.
        """

        def declare(handler: Command) -> Command:
            self._declared.append(_Declared(path.split(), handler, subject, in_dms, options))
            return handler

        return declare

    def add_to(self, tree: app_commands.CommandTree[Any], runtime: Callable[[], Runtime]) -> None:
        groups: dict[str, app_commands.Group] = {}
        for declared in self._declared:
            command = _build(declared, runtime)
            if len(declared.path) == 1:
                tree.add_command(command)
                continue
            name = declared.path[0]
            if name not in groups:
                groups[name] = app_commands.Group(**_titles(f"cmd-{name}"))
                tree.add_command(groups[name])
            groups[name].add_command(command)


slash = Commands()


def _titles(key: str) -> dict[str, Any]:
    return {"name": _localised(phrase(f"{key}.name")), "description": _localised(phrase(key))}


def _build(
    declared: _Declared, runtime: Callable[[], Runtime]
) -> app_commands.Command[Any, ..., None]:
    key = "-".join(["cmd", *declared.path])
    choices = {name: each for name, each in declared.options.items() if isinstance(each, Mapping)}

    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        async def handle(request: Request) -> Screen:
            if any(given.get(name) not in (None, *each) for name, each in choices.items()):
                raise Refusal("unknown-choice")
            await request.refresh_names()
            for name, source in declared.options.items():
                if callable(source) and isinstance(given.get(name), str):
                    given[name] = await _value_of_label(request, source, given[name])
            return await run_or_ask(request, partial(declared.run, given=given))

        await respond(runtime(), interaction, handle)

    first, *rest = inspect.signature(declared.handler).parameters.values()
    options = [each for each in rest if each.kind is each.KEYWORD_ONLY]
    callback.__signature__ = inspect.Signature([first, *options])  # type: ignore[attr-defined]
    for name in (each.name for each in options):
        app_commands.rename(**{name: _localised(phrase(f"{key}.{name}-name"))})(callback)
        app_commands.describe(**{name: _localised(phrase(f"{key}.{name}"))})(callback)
    for name, source in declared.options.items():
        if isinstance(source, Mapping):
            listed = [app_commands.Choice(name=_localised(s), value=v) for v, s in source.items()]
            app_commands.choices(**{name: listed})(callback)
        else:
            app_commands.autocomplete(**{name: _autocomplete(source, runtime)})(callback)
    contexts = (
        None
        if declared.in_dms
        else app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
    )
    return app_commands.Command(callback=callback, allowed_contexts=contexts, **_titles(key))


async def _value_of_label(request: Request, completer: Completer, text: str) -> str:
    """Turn an autocomplete label into its value, since a phone may send the label."""
    if not 0 < len(text) <= _LONGEST_LABEL:
        return text
    with suppress(Refusal, IllegalAction):
        offered = await completer(request, text.removesuffix("…"))
        values = {
            option.value
            for option in offered
            if option.value == text
            or folded(shortened(option.label, _LONGEST_LABEL)) == folded(text)
        }
        if len(values) == 1:
            return values.pop()
    return text


def _autocomplete(completer: Completer, runtime: Callable[[], Runtime]) -> Any:
    async def callback(interaction: discord.Interaction, typed: str) -> Any:
        return await complete(runtime(), interaction, completer, str(typed))

    return callback


async def fingerprint(tree: app_commands.CommandTree[Any]) -> str:
    """Hash the commands, to tell when Discord needs to be sent them again."""
    translator = tree.translator or Translator()
    payload = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    text = json.dumps([tree.client.application_id, payload], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()
