"""Discord's limit on making threads, with the headers that discord.py paces itself by."""

import re
from dataclasses import dataclass, field

_MAKING_A_THREAD = re.compile(r"POST /channels/\d+/threads")


@dataclass
class ThreadRation:
    """About 50 threads in 5 minutes, by the stand-in's clock."""

    now: object
    most: int = 50
    window: float = 300
    speed: float = 1000
    """Of the stand-in's clock against the real one, by which discord.py sleeps."""
    made_at: list = field(default_factory=list)
    refused: int = 0
    busiest: int = 0
    """The most that were made in one window."""

    def take(self, call):
        """Return a request's headers, and the real seconds to wait if it is over the limit."""
        if not _MAKING_A_THREAD.fullmatch(call):
            return {}, 0
        now = self.now()
        self.made_at = [at for at in self.made_at if at > now - self.window]
        over = len(self.made_at) >= self.most
        self.made_at += [] if over else [now]
        self.refused += over
        self.busiest = max(self.busiest, len(self.made_at))
        reset = max(0.001, (self.made_at[0] + self.window - now) / self.speed)
        headers = {
            "X-RateLimit-Bucket": "threads",
            "X-RateLimit-Limit": str(self.most),
            "X-RateLimit-Remaining": str(self.most - len(self.made_at)),
            "X-RateLimit-Reset-After": f"{reset:.3f}",
        }
        return headers, reset if over else 0
