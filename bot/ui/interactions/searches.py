"""Short searches that a reply waits for. One person's are worked out one at a time."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TypeVar, TypeVarTuple

from bot.tables.model.refusals import Refusal
from bot.ui.interactions.request import Request
from bot.workers.pool import Priority
from engine.explaining.explainer import explain
from engine.explaining.model import Reason
from engine.model.actions import Action
from engine.rules.view import View

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


async def searched(
    request: Request,
    key: Hashable,
    function: Callable[[*Arguments], Answer],
    *arguments: *Arguments,
) -> Answer:
    """Run a function in a search worker, after the computer merchants' turns."""
    runtime = request.runtime
    work = partial(runtime.search_workers.run, function, *arguments, priority=Priority.REPLY)
    try:
        return await runtime.costly.run(("search", request.user_id), (function, key), work)
    except Exception as error:  # The workers have logged it.
        raise Refusal("search-failed") from error


async def reason_for(
    request: Request, view: View, better: Sequence[Action], other: Sequence[Action]
) -> Reason | None:
    """Return why one turn is better. If that fails, the screen is still worth showing."""
    question = view, tuple(better), tuple(other)
    try:
        return await searched(request, question, explain, *question)
    except Refusal:
        return None
