"""Rating a game whose results change as it goes on, so that it moves each rating once."""

from collections.abc import Mapping, Sequence

from bot.ratings.results import LEAVERS_RANK, Result
from bot.ratings.skill import Skill, rated


def recounted(
    before: Sequence[Result], now: Sequence[Result], skills: Mapping[int, Skill], *, over: bool
) -> list[Result]:
    """Rate a game's results as they are `now`. `skills` are without anything that it did `before`.

    A leaver is rated when they leave, and never again. The others are rated when it is `over`.
    """
    earlier = {result.user_id: result for result in before}
    results = []
    for unrated, fresh in zip(now, rated(now, skills), strict=True):
        old = earlier.get(unrated.user_id)
        if unrated.rank != LEAVERS_RANK:
            results.append(fresh if over else unrated)
        elif old and old.rating is not None and old.place == unrated.place:
            results.append(old)
        else:
            results.append(fresh)
    return results
