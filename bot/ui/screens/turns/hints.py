"""A hint: its steps in the words of their buttons, and why."""

from bot.ui.screens.turns.choices import Choices
from bot.ui.screens.turns.context import PanelContext
from engine.formats.notation import parse_action
from engine.rules.apply import apply
from renderers.text.reasons import reason_text


def hint_text(context: PanelContext) -> str:
    words, position, hint = context.words, context.draft.position, context.game.table.turn.hint
    assert hint is not None
    actions, steps = list(map(parse_action, hint.actions)), []
    for action in actions:
        steps.append(Choices(words, position).step(action))
        position = apply(position, action)
    reason = reason_text(words, context.scene.view, (), actions, "this")
    if not position.over:
        percent = max(1, min(99, round(100 * hint.chance)))  # Nothing is sure until the end.
        reason = words("ui-hint-chance", reason=reason, percent=percent)
    return words("ui-hint-text", steps=" → ".join(steps) or words("ui-end-turn"), reason=reason)
