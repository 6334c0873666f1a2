"""Playing a lesson."""

from collections.abc import Sequence

from bot.lessons.course import LESSONS
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.request import Request
from bot.ui.routes import lessons as routes
from bot.ui.screens import lessons
from bot.ui.screens.lessons import LessonContext
from bot.ui.screens.screen import Screen
from bot.ui.screens.turns import panel
from bot.ui.screens.turns.choices import Choices
from bot.ui.screens.turns.menus import Question, chosen_key, meaning_of
from engine.model.errors import ActionsOwed
from engine.rules.apply import apply


def _context(request: Request, name: str, keys: Sequence[str]) -> LessonContext:
    """Play the keys that a button carries. The rules refuse any that were never offered."""
    if name not in LESSONS:
        raise Refusal("unknown-choice")
    lesson, actions = LESSONS[name], []
    position = lesson.position
    for key in keys:
        action = meaning_of(key, Choices(request.words, position))
        if isinstance(action, Question):
            raise Refusal("unknown-choice")
        position = apply(position, action)
        actions.append(action)
    game = lesson.as_game(request.actor(), actions)
    return LessonContext(request, game, lesson.position.turn.seat, name=name, keys=tuple(keys))


def _keys(text: str) -> list[str]:
    return text.split(",") if text else []


@answers(routes.LEARN)
async def learn(request: Request) -> Screen:
    """Open the first lesson that this person has yet to pass."""
    left = [name for name in LESSONS if name not in request.person.lessons_done]
    return await (show(request, left[0], "") if left else list_lessons(request))


@answers(routes.LESSONS)
async def list_lessons(request: Request) -> Screen:
    return lessons.lesson_list(request.words, request.person)


@answers(routes.LESSON)
async def show(request: Request, name: str, keys: str) -> Screen:
    return lessons.lesson_panel(_context(request, name, _keys(keys)))


@answers(routes.LESSON_DO)
async def press(request: Request, name: str, keys: str, key: str, page: str | None) -> Screen:
    context = _context(request, name, _keys(keys))
    if key == "undo":
        return lessons.lesson_panel(_context(request, name, context.keys[:-1]))
    if key == "end":
        return await _judge(request, context)
    key = chosen_key(key, request.values)
    if isinstance(meant := meaning_of(key, context.choices), Question):
        return panel.menu_panel(context, meant, int(page or 0))
    return lessons.lesson_panel(_context(request, name, [*context.keys, key]))


async def _judge(request: Request, context: LessonContext) -> Screen:
    lesson, turn = LESSONS[context.name], context.draft
    if not turn.can_end:
        raise ActionsOwed(turn.position.turn.actions_left)
    if miss := lesson.judge(lesson.position, turn):
        again = _context(request, context.name, [])
        return lessons.lesson_panel(again, lessons.miss_text(request.words, miss))
    done = sorted({*request.person.lessons_done, context.name})
    await request.runtime.store.people.store(request.user_id, lessons_done=done)
    return lessons.passed(context)
