"""A lesson on the real panel, its verdict, and the list of lessons."""

from dataclasses import dataclass

from bot.lessons.course import LESSONS
from bot.lessons.exercise import Miss
from bot.storage.models.people import Person
from bot.tables.services.solo import SoloTerms
from bot.ui.routes import lessons as routes
from bot.ui.screens.screen import Button, Row, Screen, lines
from bot.ui.screens.solo import start_button
from bot.ui.screens.turns import progress
from bot.ui.screens.turns.context import PanelContext
from bot.ui.screens.turns.controls import Controls
from bot.ui.screens.turns.in_words import full_text
from bot.ui.screens.turns.panel import pictured
from bot.ui.screens.widgets import home_button
from renderers.text import names
from renderers.text.words import Words


@dataclass
class LessonContext(PanelContext):
    """A panel whose buttons carry the turn so far."""

    name: str = ""
    keys: tuple[str, ...] = ()

    def do(self, key: str) -> str:
        return routes.LESSON_DO(self.name, ",".join(self.keys), key)

    def menu(self, name: str, page: int = 0) -> str:
        return routes.LESSON_DO(self.name, ",".join(self.keys), name, page)

    @property
    def back(self) -> str:
        return routes.LESSON(self.name, ",".join(self.keys))


def _title(words: Words, name: str) -> str:
    return f"{[*LESSONS].index(name) + 1}/{len(LESSONS)} · {words(f'lesson-{name}.title')}"


def _list_button(words: Words) -> Button:
    return Button(words("ui-lessons"), routes.LESSONS())


def lesson_panel(context: LessonContext, notice: str = "") -> Screen:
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
    text = lines(f"🎓 {number} **{goal}**", rest)

    def rows(*, spelled: bool) -> list[Row]:
        return [
            *Controls(context, spelled).action_rows(),
            [_list_button(words), home_button(words)],
        ]

    def in_words(reason: str) -> Screen:
        tail = lines(progress.done_in_full(context), text, reason and f"-# {reason}")
        return Screen(full_text(context, "", tail), rows(spelled=True))

    return pictured(context, text, rows(spelled=False), in_words)


def miss_text(words: Words, miss: Miss) -> str:
    numbers = {f"n{index}": number for index, number in enumerate(miss.numbers)}
    tiles = names.tiles_text(words, miss.tiles, as_object=True)
    reason = words(f"lesson-miss.{miss.reason}", tiles=tiles, **numbers)
    return f"❌ {reason} {words('ui-lesson-again')}"


def passed(context: LessonContext) -> Screen:
    """Say what a lesson showed, over the picture of its last position, and lead on."""
    words, order = context.words, [*LESSONS]
    if later := order[order.index(context.name) + 1 :]:
        onward = Button(words("ui-next-lesson"), routes.LESSON(later[0], ""), "success", "▶️")
    else:
        onward = start_button(words("ui-first-game"), SoloTerms())
    text = f"✅ {words(f'lesson-{context.name}.done')}"
    return Screen(text, [[onward, _list_button(words)]], placement="replace_text")


def lesson_list(words: Words, person: Person) -> Screen:
    buttons = [
        Button(_title(words, name), routes.LESSON(name, ""), emoji="✅" if done else "🎓")
        for name in LESSONS
        for done in [name in person.lessons_done]
    ]
    onward = [start_button(words("ui-first-game"), SoloTerms()), home_button(words)]
    return Screen(words("ui-lesson-list"), [buttons, onward])
