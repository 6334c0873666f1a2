"""Answering a button whose game a restore has lost. Its messages stay, as nothing records them."""

from bot.storage.models.leagues import league_id_in
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.request import Request
from bot.ui.routes.leagues import STANDINGS
from bot.ui.routes.lobbies import FIND
from bot.ui.screens.screen import Button, Screen
from bot.ui.screens.widgets import home_button
from bot.ui.screens.wording import refusal_text


async def lost_game(request: Request) -> Screen | None:
    """Say that the pressed button's game is later than the backup, if it is."""
    store, words, game_id = request.runtime.store, request.words, request.game_id
    if not request.tables.restored_at or game_id is None or await store.games.summary(game_id):
        return None
    reason, way_on = "lost-in-restore", Button(words("ui-play-people"), FIND(), "primary", "👥")
    if (league_id := league_id_in(game_id)) and await store.leagues.summary(league_id):
        reason = "lost-in-restore.league"
        way_on = Button(words("league-show"), STANDINGS(league_id), "primary")
    text = refusal_text(words, Refusal(reason))
    return Screen(text, [[way_on, home_button(words)]], placement="new")
