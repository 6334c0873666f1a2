"""Calls and extras share Discord's rate limit. The loop's clock leaps, so nothing here waits."""

import asyncio
import selectors

import pytest

from bot.ui.pacing import Pacer

LIMIT = 48
SECONDS = 20


class LeapingSelector(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        self.now += timeout or 0
        return super().select(0)


def sent(calls_a_second, extras_a_second):
    """Return when each call and each extra was asked for, and when it was let through."""
    selector, pacer, calls, extras = LeapingSelector(), Pacer(LIMIT), [], []

    async def request(at, wait, passed):
        await asyncio.sleep(at)
        await wait()
        passed.append((at, selector.now))

    async def both():
        kinds = (calls_a_second, pacer.wait, calls), (extras_a_second, pacer.wait_for_spare, extras)
        await asyncio.gather(
            *(request(n / rate, *rest) for rate, *rest in kinds for n in range(rate * SECONDS))
        )

    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(selector)) as runner:
        runner.get_loop().time = lambda: selector.now
        runner.run(both())
    return calls, extras


def longest_wait(requests):
    return max(passed - asked for asked, passed in requests)


@pytest.mark.parametrize("rates", [(24, 24), (100, 100), (1, 100), (40, 30)])
def test_no_second_holds_more_than_the_limit(rates):
    times = sorted(passed for kind in sent(*rates) for _, passed in kind)
    assert min(b - a for a, b in zip(times, times[LIMIT:], strict=False)) > 0.999


def test_extras_keep_up_while_both_fit():
    calls, extras = sent(24, 24)
    assert longest_wait(calls + extras) < 0.1


@pytest.mark.parametrize(("calls_a_second", "longest"), [(20, 0.001), (40, 0.5)])
def test_a_flood_of_extras_leaves_calls_no_backlog(calls_a_second, longest):
    calls, extras = sent(calls_a_second, 100)
    assert longest_wait(calls) < longest < SECONDS < longest_wait(extras)
