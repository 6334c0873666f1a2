"""Slash commands that take an action. Each goes to the panel that is in front of its person."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from zlib import crc32

from bot.tables.model.refusals import Refusal
from bot.tasks.locks import Locks
from bot.ui.interactions import in_front, last_panel
from bot.ui.interactions.buttons import as_if_pressed
from bot.ui.interactions.choices import matching
from bot.ui.interactions.exercises import reopened
from bot.ui.interactions.handlers.turns import typed_choices
from bot.ui.interactions.handlers.turns.hints import hint
from bot.ui.interactions.handlers.turns.playing import Reader, context_of, perform
from bot.ui.interactions.handlers.turns.typed_choices import OFFERED, key_of_typed
from bot.ui.interactions.request import Request
from bot.ui.interactions.respond import Completer
from bot.ui.interactions.slash import slash
from bot.ui.screens.exercises import ExerciseContext
from bot.ui.screens.screen import MenuOption, Screen, lines
from bot.ui.screens.turns.choices import Choices
from bot.ui.screens.wording import refusal_text
from engine.model.errors import IllegalAction

_typing = Locks[int]()


def _tag(panel: str) -> str:
    return f"{crc32(panel.encode()):08x}"


def _stale(_: Choices) -> str:
    raise Refusal("stale")


async def _act(request: Request, choice: str | Reader, typed: str = "") -> Screen:
    """Take an action. A value from autocomplete says itself which panel it is for."""
    # A lesson's or a puzzle's turn so far is known only from its last panel.
    async with _typing[request.user_id]:
        screen = await _act_on_panel(request, choice, typed)
        await last_panel.note(request, screen)
    return screen


async def _act_on_panel(request: Request, choice: str | Reader, typed: str) -> Screen:
    panels, value = await in_front.candidates(request), OFFERED.fullmatch(typed)
    named = [each for each in panels if value and _tag(each) == value["tag"]]
    panel = await in_front.only_one(request, named or panels)
    choice = _stale if value and not named else choice
    if exercise := await reopened(request, panel):
        return await _act_on_exercise(request, exercise, choice)
    return await perform(request, panel, choice, value["revision"] if value and named else None)


async def _act_on_exercise(
    request: Request, exercise: ExerciseContext, choice: str | Reader
) -> Screen:
    try:
        meant = choice if isinstance(choice, str) else choice(exercise.choices)
        key = meant if isinstance(meant, str) else typed_choices.as_key(meant, exercise.choices)
        return await as_if_pressed(request, exercise.do(key))
    except (Refusal, IllegalAction) as refusal:
        return await _refused_on_exercise(request, exercise, refusal)


async def _refused_on_exercise(
    request: Request, exercise: ExerciseContext, refusal: Refusal | IllegalAction
) -> Screen:
    screen, why = await as_if_pressed(request, exercise.back), refusal_text(request.words, refusal)

    def in_words(reason: str) -> Screen:
        plain = screen.without_pictures(reason) if screen.without_pictures else screen
        return replace(plain, text=lines(plain.text, why))

    return replace(screen, text=lines(screen.text, why), without_pictures=in_words)


async def _offered(
    request: Request, typed: str, options_in: Callable[[Choices], Iterable[MenuOption]]
) -> list[MenuOption]:
    """List what each panel that may be meant allows, under its name if there are several."""
    panels, found = await in_front.candidates(request), []
    for panel in panels:
        try:
            context = await reopened(request, panel) or context_of(
                request, await request.tables.load(panel)
            )
            options = list(options_in(context.choices))
        except (Refusal, IllegalAction):
            continue
        name = f"{(await in_front.option_for(request, panel)).label}: " if panels[1:] else ""
        value = f"{_tag(panel)}:{context.revision}:"
        found += [MenuOption(name + each.label, value + each.value) for each in options]
    return matching(found, typed)


def _completer(verb: str) -> Completer:
    async def complete(request: Request, typed: str) -> list[MenuOption]:
        return await _offered(request, typed, partial(typed_choices.offered, verb))

    return complete


async def _complete_payment(request: Request, typed: str) -> list[MenuOption]:
    contracts = str(request.interaction.namespace.contracts or "")
    return await _offered(request, typed, partial(typed_choices.payments, contracts=contracts))


async def _act_on_text(request: Request, verb: str, typed: str) -> Screen:
    return await _act(request, partial(key_of_typed, verb, typed), typed)


def _declare_without_options(key: str) -> None:
    @slash(key)
    async def command(request: Request) -> Screen:
        return await _act(request, key)


for _key in ("travel", "tax", "undo", "end"):
    _declare_without_options(_key)


@slash("buy", tile=_completer("buy"))
async def buy(request: Request, *, tile: str) -> Screen:
    return await _act_on_text(request, "buy", tile)


@slash("fulfil", contracts=_completer("fulfil"), payment=_complete_payment)
async def fulfil(request: Request, *, contracts: str = "", payment: str = "") -> Screen:
    if payment and not OFFERED.fullmatch(payment):
        read = partial(typed_choices.typed_payment, contracts=contracts, payment=payment)
        return await _act(request, read, contracts)
    return await _act_on_text(request, "fulfil", payment or contracts)


@slash("discard", contracts=_completer("discard"))
async def discard(request: Request, *, contracts: str = "") -> Screen:
    return await _act_on_text(request, "discard", contracts)


@slash("swap", tiles=_completer("swap"))
async def swap(request: Request, *, tiles: str = "") -> Screen:
    return await _act_on_text(request, "swap", tiles)


@slash("pick", privilege=_completer("pick"))
async def pick(request: Request, *, privilege: str = "") -> Screen:
    return await _act_on_text(request, "pick", privilege)


@slash("hint")
async def typed_hint(request: Request) -> Screen:
    panel = await in_front.only_one(request, await in_front.candidates(request))
    if exercise := await reopened(request, panel):
        return await _refused_on_exercise(request, exercise, Refusal("no-hints-in-exercises"))
    return await hint(request, panel)
