"""What can become of the bot's requests that answer an interaction."""

import re

from tests.standin import Late

KINDS = (
    *("command", "autocomplete", "public button", "public menu", "private button", "private menu"),
    *("edit", "follow-up"),
)
FATES = {
    "arrived but unanswered": ["drop-after"],
    "never arrived": ["drop"],
    "lost at every try": ["drop-after", "drop", "drop"],
    "5xx": [(503, 0)],
    "5xx after arriving": ["502-after"],
    "slow": [],
    "expired": [],
}
"""Each with the faults that the request and its repeats meet."""
AUTOCOMPLETE_FAILED = "Ignoring exception in autocomplete"
"""discord.py sends the choices itself, and logs this as an error if that fails."""
_LATER = {"PATCH": "edit", "POST": "follow-up", "DELETE": "deletion"}


class LostReplies:
    def __init__(self, standin, counts, choose, slow_by):
        """`choose` is given an interaction and a request's kind, and names a fate or gives None."""
        self.standin, self.counts, self.choose, self.slow_by = standin, counts, choose, slow_by
        self._to_come = {}

    def fault(self, call):
        if not (found := re.search(r"/secret-(\d+)", call)):
            return None
        reply = self.standin.replies[int(found[1])]
        kind = reply.kind if call.endswith("/callback") else _LATER[call.split()[0]]
        if not self._to_come.get(call) and (fate := self.choose(reply, kind)):
            self.counts.update([f"replies, {fate}", f"replies lost or late, {kind}"])
            reply.expired |= fate == "expired"
            self._to_come[call] = [Late(self.slow_by)] if fate == "slow" else list(FATES[fate])
        return self._to_come[call].pop(0) if self._to_come.get(call) else None


def not_yet_met(counts):
    """The fates, and the kinds of request, of which there has been no case."""
    names = [f"replies, {each}" for each in FATES]
    names += [f"replies lost or late, {each}" for each in KINDS]
    return [name for name in names if not counts[name]]
