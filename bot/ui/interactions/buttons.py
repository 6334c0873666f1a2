"""From a pressed component's id to its handler."""

from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from bot.tables.model.refusals import Refusal
from bot.ui.interactions.request import Request
from bot.ui.interactions.restores import lost_game
from bot.ui.routes.route import GO, Route
from bot.ui.screens.screen import Screen

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Screen]])

ANSWERED: Final[dict[str, tuple[Route, Callable[..., Awaitable[Screen]]]]] = {}
"""By the route's name."""


def answers(route: Route) -> Callable[[Handler], Handler]:
    """Declare a route's handler, which gets the request and then the id's values as text."""

    def declare(handler: Handler) -> Handler:
        if route.name in ANSWERED:
            raise ValueError(f"two handlers answer the button {route.name}")
        ANSWERED[route.name] = route, handler
        return handler

    return declare


async def pressed(request: Request) -> Screen:
    """Run the handler of a pressed id. Each handler decides for itself what this person may do."""
    data = dict(request.interaction.data or {})
    custom_id = str(data.get("custom_id", ""))
    values = data.get("values")
    request.values = [str(value) for value in values] if isinstance(values, list) else []
    if custom_id == GO() and request.values:
        custom_id, request.values = request.values[0], []
    return await as_if_pressed(request, custom_id)


async def as_if_pressed(request: Request, custom_id: str) -> Screen:
    if answered := ANSWERED.get(custom_id.partition(":")[0]):
        route, handler = answered
        if (parts := route.match(custom_id)) is not None:
            request.game_id = parts[0] if route.names_a_game else None
            await request.refresh_names()
            try:
                return await handler(request, *parts)
            except Refusal as refusal:
                if refusal.reason == "unknown-game" and (lost := await lost_game(request)):
                    return lost
                raise
    raise Refusal("unknown-choice")
