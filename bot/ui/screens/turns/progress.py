"""The panel's few lines: where the turn or the plan stands, and what has been done."""

from bot.storage.models.plans import StoppedPlan
from bot.tables.model.alarms import alarms
from bot.tables.model.game import Game
from bot.ui.screens.screen import lines
from bot.ui.screens.turns.choices import Choices, numbered
from bot.ui.screens.turns.context import PanelContext
from bot.ui.screens.turns.tips import may_be_last_turn, tip_for
from bot.ui.screens.wording import clock_line, moment
from engine.model.actions import Fulfil
from engine.rules.apply import apply
from engine.rules.events import apply_with_events
from renderers.text import names
from renderers.text.narration import narrate_briefly, narrate_own
from renderers.text.words import Words


def standing(context: PanelContext) -> str:
    words, draft, scene = context.words, context.draft, context.scene
    position = draft.position
    if context.planning:
        return _plan_standing(context)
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


def _plan_standing(context: PanelContext) -> str:
    words, draft = context.words, context.draft
    if context.plan_will_play:
        return words("ui-plan-armed")
    if draft.can_end:
        return words("ui-plan-complete")
    return words("ui-plan-actions-left", n=draft.position.turn.actions_left)


def clock(context: PanelContext) -> str:
    if context.planning:
        return ""
    note = clock_line(context.words, context.game)
    if when := alarms(context.game).get("auto_end"):
        note = context.words("ui-auto-end", when=moment(when))
    return note


def done_in_full(context: PanelContext) -> str:
    told = narrate_own(context.scene, context.words, context.draft.events)
    return lines(*(f"✔ {line}" for line in told))


def done_in_brief(context: PanelContext, only_last: bool) -> str:
    words, position, told = context.words, context.start, []
    actions = context.draft.actions
    for count, action in enumerate(actions, 1):
        if only_last and count < len(actions):
            position = apply(position, action)
            continue
        before, (position, events) = position, apply_with_events(position, action)
        if isinstance(action, Fulfil):
            reward = Choices(words, before).reward_of(action)
            told.append(words("ui-fulfilled", reward=reward))
        else:
            told.append(" ".join(narrate_own(context.scene, words, events)))
    return lines(*(f"✔ {line}" for line in told))


def rivals_in_brief(context: PanelContext) -> str:
    """Say what the computers have just done in a solo game, which has no channel to tell it."""
    if not context.game.table.solo:
        return ""
    return " · ".join(
        narrate_briefly(context.scene, context.words, t) for t in context.scene.recent
    )


def advice(context: PanelContext, spelled: bool) -> str:
    """The one thing most worth saying."""
    words, choices, turn = context.words, context.choices, context.game.table.turn
    if context.planning:
        return plan_warning(context)
    if turn.stopped_plan and (
        turn.needs_confirming or not (turn.stopped_plan.loaded or turn.draft)
    ):
        fate = "ui-plan-loaded" if turn.stopped_plan.loaded else "ui-plan-illegal"
        changes = what_changed(context.words, context.game, turn.stopped_plan)
        return " ".join(filter(None, ["📝", changes, words(fate)]))
    offer = _offer(choices)
    if may_be_last_turn(choices.position):
        return lines(words("ui-last-turn"), offer if choices.best_offer_loses else "")
    if tip := tip_for(context.viewer.person, choices):
        own = spelled and words.has(f"tip-{tip}.spelled")
        you = names.EMOJI[context.scene.players[context.seat].merchant]
        return "💡 " + words(f"tip-{tip}.spelled" if own else f"tip-{tip}", you=you)
    return offer


def _offer(choices: Choices) -> str:
    if not choices.offers:
        return ""
    best, key = (
        choices.offers[0],
        "ui-fulfil-loses" if choices.best_offer_loses else "ui-can-fulfil",
    )
    return choices.words(key, cards=numbered(best.cards), reward=choices.reward(best))


def plan_warning(context: PanelContext) -> str:
    changes = what_changed(context.words, context.game, context.game.plan_changes(context.seat))
    if changes and context.plan.armed and context.draft.can_end:
        return f"📝 {changes} {context.words('ui-plan-arm-again')}"
    return changes and f"📝 {changes}"


def what_changed(words: Words, game: Game, stopped: StoppedPlan) -> str:
    places = game.history.dealt.places
    if lost := stopped.lost_tile:
        tile, place = names.tile_name(words, lost.tile), names.place_name(words, places, lost.place)
        return words(f"ui-plan-lost.{lost.fate}", tile=tile, place=place)
    if decree := stopped.lost_decree:
        reward = names.decree_reward(words, decree)
        return words("ui-plan-lost.decree", decree=names.decree_name(words, decree), reward=reward)
    if privilege := stopped.lost_privilege:
        return words("ui-plan-lost.privilege", privilege=names.privilege_name(words, privilege))
    return words("ui-plan-lost.ends-game") if stopped.ends_game else ""
