"""What Hypothesis may choose: who does what, what becomes of the replies, and in which order."""

from typing import NamedTuple

from hypothesis import strategies as st

from bot.ui.features import declare_all
from bot.ui.interactions.slash import slash
from tests.faults.lost_replies import FATES

declare_all()
COMMANDS = [" ".join(each.path) for each in slash._declared]


class Step(NamedTuple):
    """`action` names a method of `Moves`, and is followed by its arguments."""

    action: tuple
    who: int
    in_dm: bool
    fate: str | None
    """Of the step's first request of each kind."""


class Event(NamedTuple):
    """`action` names a method of `Host`, and is followed by its arguments."""

    action: tuple


pieces = st.sampled_from(
    [
        *("0", "1", "2", "1 2", "0 3", "9" * 30, "-1", "", " ", "²", "\ud800", "@everyone"),
        *("game1", "game2", "1.0", "1.1", "2.0", "1.0:buy-0", "1.1:pay-0.0", "camel", "donkey"),
        *("travel", "tax", "end", "undo", "buy-0", "pay-0", "pay-0.9-0", "fulfil-0-0", "discard-5"),
        *("0.0", "0.1", "0.2", "0.0:buy-0", "withdraw", "plan", "turn", "board", "recap"),
        *("swap-0-1", "pick-swap", "add-hard", "pace-0", "hints-1", "own", "discard", "2027-03-12"),
    ]
)
texts = pieces | st.text(max_size=12)
verbs = st.sampled_from(
    [
        "do",
        "menu",
        "play",
        "hand",
        "hint",
        "plan",
        "look",
        "next-game",
        "text",
        "log",
        "export",
        "join",
        "leave",
        "computer",
        "option",
        "start",
        "rematch",
        "cancel-yes",
        "pause",
        "resume",
        "resign",
        "concede",
        "claim",
        "slow",
        "back",
        "accept",
        "decline",
        "thread",
        "games",
        "history",
        "go",
        "zone",
        "topic",
        "merchant",
    ]
)
forged_ids = st.tuples(verbs, st.lists(pieces, max_size=3)).map(
    lambda parts: ":".join([parts[0], "game1", *parts[1]])
)
flags = st.booleans()
numbers = st.integers(0, 50)
options = st.lists(st.tuples(numbers, texts, st.booleans()), max_size=2)
commands = st.sampled_from(sorted(COMMANDS))
fates = st.sampled_from(list(FATES))


def _action(name, *arguments):
    return st.tuples(st.just(name), *arguments)


def _steps(actions, fate):
    return st.builds(Step, actions, st.integers(0, 2), flags, fate)


good_turns = _action("good_turn")
lobby_visits = _action("join_lobby", numbers)
scenes = [
    good_turns,
    _action("complete", st.just("buy"), st.just([(0, "", False)])),
    _action("play_solo", flags),
    _action("try_puzzle", flags),
    _action("erase", flags),
]
moves = st.one_of(
    _action("command", commands, options),
    _action("complete", commands, options),
    _action("press", numbers, numbers),
    _action("press", numbers, numbers),
    _action("forge", forged_ids | texts, st.lists(texts | forged_ids, max_size=2)),
    good_turns,
    _action("plan", st.lists(st.sampled_from(["tax", "travel"]), max_size=2), flags),
)
events = [
    st.builds(Event, action)
    for action in (
        _action("remove_or_add_bot", st.just(1)),
        _action("start_with_date", st.just(1)),
        _action("start_with_date", st.just(-1)),
        _action("start_with_date", st.just(0)),
        _action("remove_or_add_bot", st.sampled_from([1, 0])),
        _action("start_as_other_application"),
        _action("back_up"),
        _action("wait_a_day"),
        _action("restore", numbers),
    )
]


@st.composite
def parties(draw, extra):
    """Forty moves, and every scene and event, shuffled. `extra` allows more of each."""
    scripted = [_steps(each, fates) for each in scenes]
    scripted += [_steps(lobby_visits, st.just(fate)) for fate in FATES]
    steps = draw(st.lists(_steps(moves, st.none() | fates), min_size=40, max_size=40 + 3 * extra))
    steps += [draw(each) for each in (*scripted, *events)]
    steps += draw(st.lists(st.one_of(*scripted, *events), max_size=extra))
    return draw(st.permutations(steps))
