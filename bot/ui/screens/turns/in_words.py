"""The whole panel as text: for screen readers, and for when no picture can be sent."""

from bot.ui.screens import views
from bot.ui.screens.screen import TEXT_BUDGET, latest_that_fit, length, lines, paragraphs
from bot.ui.screens.turns.context import PanelContext
from bot.ui.screens.wording import narrate_played
from engine.model.pieces import HOME, PLACE_AT
from engine.model.privileges import ON_OFFER
from engine.rules.events import Refilled, Swapped
from renderers.scene import Scene
from renderers.text import names
from renderers.text.board_text import market_text
from renderers.text.words import Words
from renderers.wants import own_seat

_MOST_CHANGED_MARKETS = 3


def full_text(context: PanelContext, head: str, *tail: str) -> str:
    """Write the whole panel. `tail` comes last, since on a phone the end is what is in view."""
    words, scene = context.words, context.scene
    core = [views.holdings(words, scene), _markets(words, scene), *tail]
    # The parts that can be done without go first: the recap, the markets, then the contracts.
    for spare in (1, 0):
        if length(paragraphs(head, *core)) > TEXT_BUDGET:
            core[spare] = ""
    room = TEXT_BUDGET - length(paragraphs(head, *core))
    return paragraphs(head, "" if context.draft.actions else recap(context, room), *core)


def recap(context: PanelContext, room: int) -> str:
    """What happened since this player's last turn, and what it changed on their road."""
    words, game, scene = context.words, context.game, context.scene
    events = [event for turn in scene.recent for event in turn.events]
    touched = {event.place for event in events if isinstance(event, Refilled | Swapped)}
    ahead = dict.fromkeys(PLACE_AT[own_seat(scene.view).steps :])
    changed = [place for place in ahead if place in touched][:_MOST_CHANGED_MARKETS]
    # The markets that matter to this player stand in for each turn's own line on refills.
    told = [narrate_played(words, game, scene, turn).partition("\n")[0] for turn in scene.recent]
    news = [f"-# {words('ui-changed', market=market_text(scene, words, p))}" for p in changed]
    heading = words("ui-recap")
    kept = latest_that_fit(told + news, room - length(heading) - 3)
    return lines(heading, *kept) if kept else ""


def _markets(words: Words, scene: Scene) -> str:
    view, seat = scene.view, own_seat(scene.view)
    if view.drafting:
        return lines(
            *(
                f"- **{names.privilege_name(words, each)}**: {names.privilege_text(words, each)}"
                for each in view.privileges[: 0 if seat.privilege else ON_OFFER]
            )
        )
    stops = [("ui-here", seat.steps), ("ui-ahead", seat.steps + 1)]
    return lines(
        *(
            words(key, market=market_text(scene, words, PLACE_AT[step]))
            for key, step in stops
            if 0 < step <= HOME and not view.over
        )
    )
