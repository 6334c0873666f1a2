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
from renderers.text.narration import narrate_own
from renderers.text.words import Words


def _title(words: Words, name: str) -> str:
    return f"{[*LESSONS].index(name) + 1}/{len(LESSONS)} · {words(f'lesson-{name}.title')}"


def _list_button(words: Words) -> Button:
    return Button(words("ui-lessons"), routes.LESSONS())


def lesson_panel(context: ExerciseContext, miss: str = "") -> Screen:
    """Show the goal and how to reach it, which stay until the turn ends; or what went amiss."""
    words, key = context.words, f"lesson-{context.name}"
    number = f"{[*LESSONS].index(context.name) + 1}/{len(LESSONS)}"
    done = progress.done_in_brief(context, only_last=True)
    ready = progress.standing(context) if context.draft.can_end else done
    text = lines(miss or words(f"{key}.how"), ready)
    return exercise_panel(context, f"🎓 {number} **{words(key)}**", text, [_list_button(words)])


def miss_text(context: ExerciseContext) -> str:
    words = context.words
    deeds = " ".join(narrate_own(context.scene, words, context.draft.events, merged=True))
    return lines(words("ui-lesson-missed", deeds=deeds), words(f"lesson-{context.name}.try"))


def passed(context: ExerciseContext) -> Screen:
    """Say what a lesson showed, over the picture of its last position, and lead on."""
    words, order = context.words, [*LESSONS]
    if later := order[order.index(context.name) + 1 :]:
        onward = Button(words("ui-next-lesson"), routes.LESSON(later[0], ""), "success", "▶️")
    else:
        onward = start_button(words("ui-first-game"), Options())
    text = lines(f"✅ {words(f'lesson-{context.name}.done')}", f"-# {context.label}")
    rows = [[onward, _list_button(words)]]
    return Screen(text, rows, placement="replace_text", panel_of=context.panel_id, finished=True)


def lesson_list(words: Words, person: Person) -> Screen:
    buttons = [
        Button(_title(words, name), routes.LESSON(name, ""), emoji="✅" if done else "🎓")
        for name in LESSONS
        for done in [name in person.lessons_done]
    ]
    onward = [start_button(words("ui-first-game"), Options()), home_button(words)]
    return Screen(words("ui-lesson-list"), [buttons, onward])
