"""Declaring slash commands, with every name and description from the catalogue."""

import hashlib
import inspect
import json
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar

import discord
from discord import app_commands

from bot.options.declarations import Place, Setting, Value, settings_of
from bot.runtime import Runtime
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.request import Request
from bot.ui.interactions.respond import Completer, complete, respond
from bot.ui.interactions.which_game import run_or_ask
from bot.ui.screens.screen import Screen
from bot.ui.screens.settings import choice_name, text_of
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


def game_here(*, prefer: Callable[[Game], bool] | None = None) -> Subject:
    return partial(Request.game_here, prefer=prefer)


lobby_here: Final[Subject] = partial(Request.game_here, or_solo=False)


def phrase(key: str) -> Phrase:
    return lambda words: words(key)


def _localised(say: Phrase) -> app_commands.locale_str:
    return app_commands.locale_str(say(words_in(DEFAULT_LANGUAGE)), say=say)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (words := words_in(locale.value)).language == DEFAULT_LANGUAGE:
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
    settings: Place | None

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
        settings: Place | None = None,
        **options: Completer | Choices,
    ) -> Callable[[Command], Command]:
        """Declare a command, whose options are its handler's keyword-only parameters.

        `subject` supplies the first argument after the request, as a button's id would. Each of
        `options` gives the option of that name its choices or its autocomplete. The `settings` of a
        place become further options, which the handler gets together as its parameter `chosen`.
        """

        def declare(handler: Command) -> Command:
            self._declared.append(
                _Declared(path.split(), handler, subject, in_dms, options, settings)
            )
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


class _Option(NamedTuple):
    parameter: inspect.Parameter
    name: Phrase
    description: Phrase
    source: Completer | Choices | None


def _own_options(declared: _Declared, key: str) -> Iterator[_Option]:
    for name, parameter in inspect.signature(declared.handler).parameters.items():
        if parameter.kind is parameter.KEYWORD_ONLY and name != "chosen":
            texts = phrase(f"{key}.{name}-name"), phrase(f"{key}.{name}")
            yield _Option(parameter, *texts, declared.options.get(name))


def _setting_option(setting: Setting[Value], place: Place) -> _Option:
    kind = type(setting.choices[-1]) | None
    parameter = inspect.Parameter(
        setting.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind
    )
    name, description = (
        partial(text_of, setting=setting, part=part, place=place)
        for part in ("option", "description")
    )
    if setting.is_switch:
        return _Option(parameter, name, description, None)
    choices: dict[Any, Phrase] = {
        _as_sent(setting, each): partial(choice_name, setting=setting, value=each)
        for each in setting.choices
    }
    return _Option(parameter, name, description, choices)


def _as_sent(setting: Setting[Value], value: Value) -> Value:
    """Discord cannot send ``None`` as a choice, so a number or a word stands for it."""
    if value is not None:
        return value
    return "none" if isinstance(setting.choices[-1], str) else -1


def _with_chosen(given: Mapping[str, Any], place: Place) -> dict[str, Any]:
    """Gather the options that are a place's settings into the one argument `chosen`."""
    arguments, chosen = dict(given), {}
    for setting in settings_of(place):
        if (sent := arguments.pop(setting.name, None)) is not None:
            chosen[setting.name] = None if sent == _as_sent(setting, None) else sent
    return arguments | {"chosen": chosen}


def _build(
    declared: _Declared, runtime: Callable[[], Runtime]
) -> app_commands.Command[Any, ..., None]:
    key, place = "-".join(["cmd", *declared.path]), declared.settings
    listed = [*_own_options(declared, key)]
    listed += [_setting_option(each, place) for each in settings_of(place)] if place else []
    options = {each.parameter.name: each for each in listed}

    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        async def handle(request: Request) -> Screen:
            await request.refresh_names()
            for name, value in given.items():
                source = options[name].source
                if isinstance(source, Mapping) and value not in (None, *source):
                    raise Refusal("unknown-choice")
                if callable(source) and isinstance(value, str):
                    given[name] = await _value_of_label(request, source, value)
            arguments = _with_chosen(given, place) if place else given
            return await run_or_ask(request, partial(declared.run, given=arguments))

        await respond(runtime(), interaction, handle)

    first = next(iter(inspect.signature(declared.handler).parameters.values()))
    parameters = [first, *(each.parameter for each in listed)]
    callback.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    for name, option in options.items():
        app_commands.rename(**{name: _localised(option.name)})(callback)
        app_commands.describe(**{name: _localised(option.description)})(callback)
        if isinstance(source := option.source, Mapping):
            choices = [app_commands.Choice(name=_localised(s), value=v) for v, s in source.items()]
            app_commands.choices(**{name: choices})(callback)
        elif source:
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
