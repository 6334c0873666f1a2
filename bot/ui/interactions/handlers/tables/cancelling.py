"""Calling a game off."""

from bot.storage.stores.games import GameSummary
from bot.tables.model.refusals import Refusal, Unloadable
from bot.tables.operations import cancelling, claims, proposals
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.handlers.tables.finding import manageable_games, manager, named_game
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.routes.tables import (
    AGREE_TO_CANCEL,
    ASK_TO_CANCEL,
    CANCEL,
    DISMISS,
    PLAY_ON,
)
from bot.ui.screens.screen import Button, Screen
from bot.ui.screens.turns.controls import claim_button
from bot.ui.screens.widgets import confirmation
from bot.ui.screens.wording import channel_link, table_label


@slash("game cancel", game=manageable_games)
async def command(request: Request, *, game: str | None = None) -> Screen:
    return await ask_to_cancel(request, await named_game(request, game))


@answers(ASK_TO_CANCEL)
async def ask_to_cancel(request: Request, game_id: str) -> Screen:
    actor, summary = await manager(request, game_id), await request.summary(game_id)
    key, label, instead = "cancel", channel_link(summary.channel_id), []
    try:
        game = await request.tables.load(game_id)
        label = table_label(game.table)
        if cancelling.needs_agreement(game, actor):
            key = "propose"
        if claims.claimant(game) == request.user_id:
            instead = claim_button(request.words, game)
    except Unloadable:
        _check_may_cancel_damaged(request, summary)
    question = request.words(
        "ui-ask-cancel.solo" if summary.solo else f"ui-ask-{key}", channel=label
    )
    yes = Button(request.words(f"ui-{key}-game"), CANCEL(game_id), "danger")
    return confirmation(request.words, question, [*instead, yes])


def _check_may_cancel_damaged(request: Request, summary: GameSummary) -> None:
    if summary.status not in ("lobby", "playing"):
        raise Refusal("closed")
    if request.user_id != summary.host_id and not request.actor(summary).moderator:
        raise Refusal("host-or-moderator")


@answers(CANCEL)
async def cancel(request: Request, game_id: str) -> Screen:
    actor, summary = await manager(request, game_id), await request.summary(game_id)
    try:
        async with request.tables.edit(game_id) as change:
            cancelling.cancel(change, actor)
        if change.table.open:
            return Screen(request.words("ui-others-must-agree"))
    except Unloadable:
        _check_may_cancel_damaged(request, summary)
        await request.runtime.store.games.cancel_unloaded(game_id, request.tables.now())
    return Screen(request.words("ui-cancelled"))


@answers(AGREE_TO_CANCEL)
async def agree_to_cancel(request: Request, game_id: str) -> Screen:
    await request.load_visible(game_id)
    async with request.tables.edit(game_id) as change:
        cancelling.agree(change, request.actor())
    return Screen(request.words("ui-others-must-agree" if change.table.open else "ui-cancelled"))


@answers(PLAY_ON)
async def play_on(request: Request, game_id: str) -> Screen:
    await request.load_visible(game_id)
    async with request.tables.edit(game_id) as change:
        proposals.decline(change, request.actor(), "cancel")
    return Screen(request.words("ui-said-no"))


@answers(DISMISS)
async def dismiss(request: Request) -> Screen:
    return Screen(request.words("ui-nothing-changed"))
