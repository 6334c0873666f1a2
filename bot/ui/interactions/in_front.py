"""What a typed action goes to: the panel that its person last opened in that channel or DM."""

from bot.people.fronts import Front
from bot.tables.model import limits
from bot.tables.model.game import Game
from bot.tables.model.refusals import Refusal
from bot.ui.interactions import last_panel
from bot.ui.interactions.exercises import is_exercise, reopened
from bot.ui.interactions.request import Request, SeveralGames
from bot.ui.screens.lists import game_option
from bot.ui.screens.screen import MenuOption


async def candidates(request: Request) -> list[str]:
    """List the panels that a typed action may mean, as `Front.panel` names them. Usually one."""
    if request.chosen_game:
        return [request.chosen_game]
    here = await request.runtime.store.games.open_in_channel(request.channel_id)
    front, own_game = last_panel.find(request), here and here.id
    if front is None or (front.panel == own_game and not (front.earlier or front.shown_since)):
        return await _with_no_panel(request)
    if not front.in_doubt and await _is_playable(request, front):
        return [front.panel]
    opened = [
        each.panel for each in (front.earlier, front) if each and await _in_view(request, each)
    ]
    if not (opened or front.shown_since):
        return await _with_no_panel(request)
    waiting = [
        game.table.id
        for game in await request.tables.of_person(request.user_id, solo=False)
        if request.in_dm or game.table.id in (own_game, *front.shown_since)
        if _takes_actions(request, game)
    ]
    return list(dict.fromkeys([*waiting, *opened])) or await _with_no_panel(request)


async def game_to_look_at(request: Request) -> str:
    """Return the game for a command that only shows one: that in front, if it is surely a game."""
    front = last_panel.find(request)
    is_a_game = front and not front.in_doubt and not is_exercise(front.panel)
    if front and is_a_game and await _is_playable(request, front):
        request.game_id = front.panel
        return front.panel
    game_id = await request.game_here(or_finished=True)
    request.runtime.fronts.note_shown(request.user_id, request.place, game_id)
    return game_id


async def only_one(request: Request, panels: list[str]) -> str:
    """Return the one panel; or else have the person asked, after which the command runs again."""
    if len(panels) > 1:
        raise SeveralGames([await option_for(request, each) for each in panels])
    if not is_exercise(panels[0]):
        request.game_id = panels[0]
    return panels[0]


async def option_for(request: Request, panel: str) -> MenuOption:
    if exercise := await reopened(request, panel):
        return MenuOption(exercise.label, panel)
    return game_option(request.words, await request.tables.load(panel), panel)


async def _with_no_panel(request: Request) -> list[str]:
    try:
        return [await request.game_here(prefer=lambda game: _takes_actions(request, game))]
    except SeveralGames as several:
        return [option.value for option in several.options]


async def _in_view(request: Request, front: Front) -> bool:
    """Whether a panel can take an action, or has only just stopped and is still the newest."""
    playable = await _is_playable(request, front)
    recent = request.tables.now() - front.at <= limits.PANEL_IN_VIEW
    return bool(playable) or (playable is not None and recent and not front.in_doubt)


async def _is_playable(request: Request, front: Front) -> bool | None:
    """Whether the panel could take an action now, or ``None`` if its game is gone."""
    try:
        if await reopened(request, front.panel):
            return not front.finished
        game = await request.tables.load(front.panel)
    except Refusal:
        return None
    has_plan = any(s.plan.opened for s in game.table.seats if s.user_id == request.user_id)
    return game.table.open and (game.table.solo or has_plan or game.waits_for == request.user_id)


def _takes_actions(request: Request, game: Game) -> bool:
    """Whether a game waits for this person's turn, or for the rest of their plan."""
    plans = (seat.plan for seat in game.table.seats if seat.user_id == request.user_id)
    return game.waits_for == request.user_id or any(p.opened and not p.armed for p in plans)
