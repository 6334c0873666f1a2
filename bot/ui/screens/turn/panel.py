"""The private turn panel: all that a player needs for a turn, and nothing to look up."""

from bot.tables.model import limits
from bot.tables.model.alarms import alarms
from bot.tables.model.game import Draft, Game
from bot.ui.interactions.request import Request
from bot.ui.routes.managing import RESUME
from bot.ui.routes.personal import OFFER_ZONES
from bot.ui.routes.turn import TIPS_OFF
from bot.ui.routes.viewing import BOARD
from bot.ui.screens import views
from bot.ui.screens.screen import (
    TEXT_BUDGET,
    Button,
    Screen,
    latest_that_fit,
    length,
    lines,
    paragraphs,
)
from bot.ui.screens.turn.controls import Controls, game_buttons, rules_button
from bot.ui.screens.turn.tips import tip_for
from bot.ui.screens.wording import channel_link, clock_line, moment, scene_of, status_line
from engine.model.pieces import HOME, PLACE_AT
from engine.model.privileges import ON_OFFER
from engine.rules.events import Refilled, Swapped
from renderers.scene import Scene
from renderers.text import names
from renderers.text.board_text import market_text
from renderers.text.narration import narrate_own, narrate_turn
from renderers.text.words import Words

_MOST_CHANGED_MARKETS = 3
_BACKLOG = 4
"""Pictures waiting to be drawn. A longer queue slows every answer, and the boards too."""


def current(request: Request, game: Game, notice: str | None = None) -> Screen:
    """Whatever is right for this person in this game now."""
    words, table = request.words, game.table
    seat = table.seat_of(request.user_id)
    status = status_line(words, game, request.user_id)
    if table.status != "playing":
        watch = [Button(words("ui-results"), BOARD(table.id))] * (table.status == "finished")
        return Screen(paragraphs(notice, status), [watch])
    if seat is None:
        return views.board(words, game, lines(notice or words("ui-onlooker"), status))
    if table.seats[seat].absence:
        text = paragraphs(notice or words("refusal-computer-has-seat"), status)
        return Screen(text, [[views.take_back_button(words, table.id)]])
    if game.waits_for == request.user_id:
        return turn_panel(request, game, notice)
    scene = scene_of(game, seat, recent=game.history.since_turn_of(seat))
    head, body = paragraphs(notice, status), views.holdings(words, scene)
    recap = _recap(words, scene, TEXT_BUDGET - length(head + body))
    buttons = [*game_buttons(words, table.id), rules_button(words)]
    if table.paused_at is not None:
        buttons.append(Button(words("ui-resume"), RESUME(table.id)))
    return Screen(
        paragraphs(head, recap, body), [buttons], [views.board_picture(words, game, scene)]
    )


def turn_panel(
    request: Request,
    game: Game,
    notice: str | None = None,
    *,
    menu: str = "",
    page: int = 0,
    advice: str = "",
) -> Screen:
    words, draft = request.words, game.draft()
    seat = draft.position.turn.seat
    recent = game.history.since_turn_of(seat)
    scene = scene_of(game, seat, draft.position, recent)
    controls = Controls(words, game, draft)
    menu_rows = controls.menu(menu, page) if menu else []
    if menu and not menu_rows:
        notice = notice or words("ui-nothing-there")
    advice, offers = (advice, []) if menu_rows or advice else _advice(request, game, controls)
    where = channel_link(game.table.channel_id) if request.in_dm else None
    core = [
        views.holdings(words, scene),
        _markets(words, scene),
        lines(_done(words, scene, draft), _to_do(words, game, scene, draft)),
        # Last, since on a phone the end of the text is what is in view above the buttons.
        lines(notice, advice),
    ]
    # The parts that can be done without go first: the recap, the markets, then the contracts.
    for spare in (1, 0):
        if length(paragraphs(where, *core)) > TEXT_BUDGET:
            core[spare] = ""
    room = TEXT_BUDGET - length(paragraphs(where, *core))
    text = paragraphs(where, "" if draft.actions else _recap(words, scene, room), *core)
    if menu_rows:
        return Screen(text, menu_rows, placement="replace_text")
    # The text is enough to play by, so under load this picture gives way to the channel's.
    pictures = (
        []
        if request.runtime.painter.jobs >= _BACKLOG
        else [views.board_picture(words, game, scene)]
    )
    return Screen(text, controls.main(offers), pictures)


def _advice(request: Request, game: Game, controls: Controls) -> tuple[str, list[Button]]:
    words, person, game_id = request.words, request.person, game.table.id
    advice, offers = [], []
    if tip := tip_for(person, controls.choices):
        request.learned["tips_seen"] = [*person.tips_seen, tip]
        advice.append(f"💡 {words(f'tip-{tip}')}")
        offers.append(Button(words("ui-tips-off"), TIPS_OFF(game_id)))
    if person.zone is None and not person.offered_zone:
        request.learned["offered_zone"] = True
        advice.append(f"-# {words('ui-offer-zone')}")
        offers.append(Button(words("ui-set-zone"), OFFER_ZONES(), emoji="🌙"))
    return lines(*advice), offers


def _recap(words: Words, scene: Scene, room: int) -> str:
    """What happened since this player's last turn, and what it changed on their road."""
    view = scene.view
    assert view.seat is not None
    events = [event for turn in scene.recent for event in turn.events]
    touched = {event.place for event in events if isinstance(event, Refilled | Swapped)}
    ahead = dict.fromkeys(PLACE_AT[view.seats[view.seat].steps :])
    changed = [place for place in ahead if place in touched][:_MOST_CHANGED_MARKETS]
    # The markets that matter to this player stand in for each turn's own line on refills.
    told = [narrate_turn(scene, words, turn).partition("\n")[0] for turn in scene.recent]
    news = [f"-# {words('ui-changed', market=market_text(scene, words, p))}" for p in changed]
    heading = words("ui-recap")
    kept = latest_that_fit(told + news, room - length(heading) - 3)
    return lines(heading, *kept) if kept else ""


def _markets(words: Words, scene: Scene) -> str:
    view = scene.view
    if view.drafting:
        return lines(
            *(
                f"- **{names.privilege_name(words, each)}**: {names.privilege_text(words, each)}"
                for each in view.privileges[: ON_OFFER * view.turn.actions_left]
            )
        )
    steps = view.seats[view.turn.seat].steps
    stops = [("ui-here", steps), ("ui-ahead", steps + 1)]
    return lines(
        *(
            words(key, market=market_text(scene, words, PLACE_AT[step]))
            for key, step in stops
            if 0 < step <= HOME and not view.over
        )
    )


def _done(words: Words, scene: Scene, draft: Draft) -> str:
    return lines(*(f"✔ {line}" for line in narrate_own(scene, words, draft.events)))


def _to_do(words: Words, game: Game, scene: Scene, draft: Draft) -> str:
    position = draft.position
    if position.over:
        winners = [names.player_label(words, scene.players[seat]) for seat in scene.view.winners]
        line = words("ui-ends-game", n=len(winners), winners=names.listed(words, winners))
    elif draft.exhausted:
        line = words("ui-nothing-left")
    elif draft.can_end:
        line = words("ui-free-travel-left")
    elif position.drafting:
        line = words("ui-pick-now")
    else:
        line = words("ui-actions-left", n=position.turn.actions_left, round=position.turn.round)
    small = [clock_line(words, game)]
    if when := alarms(game).get("auto_end"):
        small = [words("ui-auto-end", seconds=limits.AUTO_END, when=moment(when))]
    return lines(line, *(f"-# {note}" for note in small if note))
