"""The panel's few lines: where the turn or the plan stands, and what has been done."""

from bot.storage.models.plans import StoppedPlan
from bot.tables.model.alarms import alarms
from bot.ui.screens.screen import lines
from bot.ui.screens.turn.choices import Choices, numbered
from bot.ui.screens.turn.sitting import Sitting
from bot.ui.screens.turn.tips import may_be_last_turn, tip_for
from bot.ui.screens.wording import clock_line, moment
from engine.computer import Hint
from engine.model.actions import Fulfil
from engine.rules.apply import apply
from engine.rules.events import apply_with_events
from renderers.text import names
from renderers.text.hints import hint_reason
from renderers.text.narration import narrate_own


def standing(sitting: Sitting) -> str:
    words, draft, scene = sitting.words, sitting.draft, sitting.scene
    position = draft.position
    if sitting.planning:
        return _plan_standing(sitting)
    if position.over:
        winners = [names.player_label(words, scene.players[seat]) for seat in scene.view.winners]
        return words("ui-ends-game", n=len(winners), winners=names.listed(words, winners))
    if draft.exhausted:
        return words("ui-nothing-left")
    if draft.can_end:
        return words("ui-free-travel-left")
    if position.drafting:
        return words("ui-pick-now")
    return words("ui-actions-left", n=position.turn.actions_left, round=position.turn.round)


def _plan_standing(sitting: Sitting) -> str:
    words, draft = sitting.words, sitting.draft
    if sitting.plan_will_play:
        return words("ui-plan-armed")
    if draft.can_end:
        return words("ui-plan-complete")
    return words("ui-plan-actions-left", n=draft.position.turn.actions_left)


def clock(sitting: Sitting) -> str:
    if sitting.planning:
        return ""
    note = clock_line(sitting.words, sitting.game)
    if when := alarms(sitting.game).get("auto_end"):
        note = sitting.words("ui-auto-end", when=moment(when))
    return note and f"-# {note}"


def done_in_full(sitting: Sitting) -> str:
    told = narrate_own(sitting.scene, sitting.words, sitting.draft.events)
    return lines(*(f"✔ {line}" for line in told))


def done_in_brief(sitting: Sitting, only_last: bool) -> str:
    words, position, told = sitting.words, sitting.start, []
    actions = sitting.draft.actions
    for count, action in enumerate(actions, 1):
        if only_last and count < len(actions):
            position = apply(position, action)
            continue
        before, (position, events) = position, apply_with_events(position, action)
        if isinstance(action, Fulfil):
            reward = Choices(words, before).reward_of(action)
            told.append(words("ui-fulfilled", reward=reward))
        else:
            told.append(" ".join(narrate_own(sitting.scene, words, events)))
    return lines(*(f"✔ {line}" for line in told))


def advice(sitting: Sitting, spelled: bool) -> str:
    """The one thing most worth saying."""
    words, choices, turn = sitting.words, sitting.choices, sitting.game.table.turn
    if sitting.planning:
        return plan_warning(sitting)
    if turn.stopped_plan and (turn.unreviewed or not (turn.stopped_plan.loaded or turn.draft)):
        fate = "ui-plan-loaded" if turn.stopped_plan.loaded else "ui-plan-illegal"
        changes = what_changed(sitting, turn.stopped_plan)
        return " ".join(filter(None, ["📝", changes, words(fate)]))
    if may_be_last_turn(choices.position):
        return words("ui-last-turn")
    if tip := tip_for(sitting.viewer.person, choices):
        own = spelled and words.has(f"tip-{tip}.spelled")
        return "💡 " + words(f"tip-{tip}.spelled" if own else f"tip-{tip}")
    if best := next(iter(choices.offers), None):
        return words("ui-can-fulfil", cards=numbered(best.cards), reward=choices.reward(best))
    return ""


def plan_warning(sitting: Sitting) -> str:
    changes = what_changed(sitting, sitting.game.plan_changes(sitting.seat))
    if changes and sitting.plan.armed:
        return f"📝 {changes} {sitting.words('ui-plan-arm-again')}"
    return changes and f"📝 {changes}"


def what_changed(sitting: Sitting, stopped: StoppedPlan) -> str:
    words = sitting.words
    things = [names.place_name(words, sitting.scene.places, place) for place in stopped.places]
    things += [words("ui-plan-changed.decrees")] * stopped.decrees
    things += [words("ui-plan-changed.hand")] * stopped.hand
    return words("ui-plan-changed", things=", ".join(things)) if things else ""


def hint_text(sitting: Sitting, hint: Hint) -> str:
    """Each step in the words of the button that takes it."""
    words, position, steps = sitting.words, sitting.draft.position, []
    for action in hint.actions:
        steps.append(Choices(words, position).step(action))
        position = apply(position, action)
    told = " → ".join(steps) or words("ui-end-turn")
    return words("ui-hint-text", steps=told, reason=hint_reason(words, hint))
