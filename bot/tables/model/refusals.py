"""Why a table says no. The rules' own refusals are the engine's ``IllegalAction``."""


class Refusal(Exception):
    """A request that is turned down. `reason` names a ``refusal-`` message, which takes `facts`."""

    def __init__(self, reason: str, **facts: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


class Unloadable(Refusal):
    """A game's stored rows are damaged, or come from rules that this release does not know."""

    def __init__(self, game_id: str) -> None:
        super().__init__("unloadable", game=game_id)
