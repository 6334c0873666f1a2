"""The whole panel as text: for screen readers, and for when no picture can be sent."""

from bot.ui.screens import views
from bot.ui.screens.screen import TEXT_BUDGET, latest_that_fit, length, lines, paragraphs
from bot.ui.screens.turns.context import PanelContext
from bot.ui.screens.wording import narrate_played
from engine.model.pieces import PLACE_AT
from engine.rules.events import Refilled, Swapped
from renderers.text.board_text import market_text
from renderers.text.turn_text import offer_lines, race_text, variant_lines
from renderers.wants import own_seat

_MOST_CHANGED_MARKETS = 3


def full_text(context: PanelContext, head: str, *tail: str) -> str:
    """Write the whole panel. `tail` comes last, since on a phone the end is what is in view."""
    words, scene = context.words, context.scene
    core = [
        lines(race_text(scene, words), *variant_lines(scene, words)),
        views.holdings(words, scene),
        lines(*(f"- {line}" for line in offer_lines(scene, words))),
        *tail,
    ]
    # What can be done without goes first: the recap, the race, the markets, then the contracts.
    for spare in (0, 2, 1):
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
    room -= length(heading) + 5
    kept = latest_that_fit(told, room)
    if len(kept) < len(told):
        return lines(heading, "…", *kept) if kept else ""
    kept += latest_that_fit(news, room - length(lines(*kept)))
    return lines(heading, *kept) if kept else ""
