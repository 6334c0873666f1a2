"""A lesson on the real panel, its verdict, and the list of lessons."""

from bot.lessons.course import LESSONS
from bot.storage.models.lobbies import Options
from bot.storage.models.people import Person
from bot.ui.routes import lessons as routes
from bot.ui.screens.exercises import ExerciseContext, exercise_panel
from bot.ui.screens.screen import Button, Screen, lines
from bot.ui.screens.solo import start_button
from bot.ui.screens.turns import progress
from bot.ui.screens.widgets import home_button
from engine.rules.view import view_of
from renderers.text.reasons import reason_text
from renderers.text.words import Words


def _title(words: Words, name: str) -> str:
    return f"{[*LESSONS].index(name) + 1}/{len(LESSONS)} · {words(f'lesson-{name}.title')}"


def _list_button(words: Words) -> Button:
    return Button(words("ui-lessons"), routes.LESSONS())


def lesson_panel(context: ExerciseContext, notice: str = "") -> Screen:
    words = context.words
    goal = words(f"lesson-{context.name}")
    # One thing to read at a time: the lesson, then what went wrong, or how the turn stands.
    if notice:
        rest = notice
    elif context.draft.actions:
        rest = progress.standing(context)
    else:
        rest = words(f"lesson-{context.name}.how")
    number = f"{[*LESSONS].index(context.name) + 1}/{len(LESSONS)}"
    return exercise_panel(context, f"🎓 {number} **{goal}**", rest, _list_button(words))


def miss_text(context: ExerciseContext) -> str:
    words, lesson = context.words, context.exercise
    view = view_of(lesson.position, context.seat)
    reason = reason_text(words, view, context.draft.actions, lesson.answer, "unseen")
    how = words(f"lesson-{context.name}.how")
    return lines(f"❌ {reason} {words('ui-lesson-again')}", f"-# {how}")


def passed(context: ExerciseContext) -> Screen:
    """Say what a lesson showed, over the picture of its last position, and lead on."""
    words, order = context.words, [*LESSONS]
    if later := order[order.index(context.name) + 1 :]:
        onward = Button(words("ui-next-lesson"), routes.LESSON(later[0], ""), "success", "▶️")
    else:
        onward = start_button(words("ui-first-game"), Options())
    text = f"✅ {words(f'lesson-{context.name}.done')}"
    return Screen(text, [[onward, _list_button(words)]], placement="replace_text")


def lesson_list(words: Words, person: Person) -> Screen:
    buttons = [
        Button(_title(words, name), routes.LESSON(name, ""), emoji="✅" if done else "🎓")
        for name in LESSONS
        for done in [name in person.lessons_done]
    ]
    onward = [start_button(words("ui-first-game"), Options()), home_button(words)]
    return Screen(words("ui-lesson-list"), [buttons, onward])
