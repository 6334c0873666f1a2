"""Another try at a finished game's turn, on the real panel."""

from bot.ui.routes.reviews import REVIEW, read_turn_name
from bot.ui.screens.exercises import ExerciseContext, board_button, exercise_panel
from bot.ui.screens.screen import Button, Screen, lines
from bot.ui.screens.turns import progress


def retry_panel(context: ExerciseContext) -> Screen:
    words, (game_id, _) = context.words, read_turn_name(context.name)
    done = progress.done_in_brief(context, only_last=False)
    text = lines(progress.standing(context), f"-# {context.label}")
    back = Button(words("ui-review"), REVIEW(game_id), emoji="🔍")
    return exercise_panel(
        context, words("ui-retry-goal"), text, [board_button(context), back], done
    )
