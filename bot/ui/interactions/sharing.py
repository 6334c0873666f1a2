"""Posting something in a channel at a person's request, and knowing that it arrived."""

from bot.people import allowances
from bot.ui import channels
from bot.ui.interactions import places
from bot.ui.interactions.request import Request
from bot.ui.screens.screen import Screen
from renderers.text.words import Words


async def post_for(request: Request, channel_id: int, screen: Screen, words: Words) -> None:
    """Post a screen, or refuse with the true reason."""
    await places.require_may_write(request, channel_id)
    request.spend(allowances.SHARES)
    nonce = f"share-{request.interaction.id:x}"
    with channels.explained(forbidden="cannot-post"):
        await request.sender.send(channel_id, screen, words, nonce, asker=request.user_id)
