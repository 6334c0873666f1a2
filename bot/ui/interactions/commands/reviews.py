"""``/review``."""

from bot.ui.interactions.handlers import reviews
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.screens.screen import Screen


@slash("review")
async def review(request: Request) -> Screen:
    return await reviews.review_last(request)
