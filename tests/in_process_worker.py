"""A worker that runs the pool's jobs in the test's own process.

Starting a process costs more than most tests do. The pool, its queue and the pickling stay real.
"""

import pickle
from functools import lru_cache, partial


@lru_cache(maxsize=512)
def _drawn(question):
    """Most tests deal the same game, and a picture depends on nothing but its job."""
    function, _ = pickle.loads(question)
    return function()


class InProcessWorker:
    def __init__(self, _niceness):
        self.warm = False
        self.has_answered = True

    def ask(self, question, _within, _silence):
        function, arguments = pickle.loads(question)
        if isinstance(function, partial) and function.func.__module__.startswith("renderers."):
            return _drawn(question)
        return pickle.loads(pickle.dumps(function(*arguments)))

    def poll(self):
        """It never exits."""

    def kill(self):
        """There is no process."""

    stop = kill
