"""What a running game has yet to show, which anyone could count from the box and the table."""

from dataclasses import replace
from functools import partial

from bot.options.declarations import TEXT_PANEL
from bot.tables.model.refusals import Refusal
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.request import Request
from bot.ui.routes.boxes import IN_WORDS, UNSEEN
from bot.ui.routes.turns import PLAN, PLAY
from bot.ui.routes.views import BOARD
from bot.ui.screens.pieces import Pieces, pieces_page
from bot.ui.screens.screen import Button, Screen, lines
from bot.ui.screens.wording import table_label
from engine.rules.view import view_of


@answers(UNSEEN)
async def unseen(request: Request, game_id: str, back_to: str, page: str, form: str) -> Screen:
    game, words = await request.load_visible(game_id), request.words
    if game.table.status != "playing":
        raise Refusal("not-started" if game.table.open else "closed")
    seat, name = game.table.seat_of(request.user_id), f"-# {table_label(game.table)}"
    plays = seat is not None and not game.table.seats[seat].walked_out
    view = view_of(game.history.position, seat if plays else None)
    cards = words("ui-unseen-contracts", n=len(view.unseen_cards), deck=view.deck_size)
    discards = words("ui-unseen-discards", n=len(view.discards)) if view.discards else None
    tiles = words("ui-unseen-tiles", n=view.bag_size)
    pieces = Pieces(
        view.unseen_tiles, view.unseen_cards, lines(name, tiles), lines(name, cards, discards)
    )
    back = Button(
        words("ui-back"), {"turn": PLAY, "plan": PLAN, "board": BOARD}[back_to](game_id), "primary"
    )
    form = IN_WORDS if request.person[TEXT_PANEL] else form
    screen = pieces_page(words, pieces, int(page), form, partial(UNSEEN, game_id, back_to), [back])
    return screen if back_to == "board" else replace(screen, panel_of=game_id)
