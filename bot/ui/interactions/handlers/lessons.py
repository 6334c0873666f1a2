"""Playing a lesson."""

from bot.lessons.course import LESSONS
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.exercises import answer_press, open_lesson
from bot.ui.interactions.request import Request
from bot.ui.routes import lessons as routes
from bot.ui.screens import lessons
from bot.ui.screens.exercises import ExerciseContext
from bot.ui.screens.screen import Screen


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
    return lessons.lesson_panel(open_lesson(request, name, keys))


@answers(routes.LESSON_DO)
async def press(request: Request, name: str, keys: str, key: str, page: str | None) -> Screen:
    context = open_lesson(request, name, keys)
    return await answer_press(request, context, key, page, lessons.lesson_panel, _judge)


async def _judge(request: Request, context: ExerciseContext) -> Screen:
    if context.draft.actions != context.exercise.answer:
        return lessons.lesson_panel(open_lesson(request, context.name), lessons.miss_text(context))
    done = sorted({*request.person.lessons_done, context.name})
    await request.runtime.store.people.store(request.user_id, lessons_done=done)
    return lessons.passed(open_lesson(request, context.name))
