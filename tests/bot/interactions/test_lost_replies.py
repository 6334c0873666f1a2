"""Whatever becomes of Discord's reply to a first answer, nothing private is made public."""

import re
from pathlib import Path

import pytest

import bot
from tests.bot.outbox.faulting import failing

LOST_AFTER_ARRIVING = ("drop-after",)
NEVER_ARRIVED = ("drop", (503, 0))
ALL_LOST = ("drop-after", "drop", "drop")
ANSWERED_BY_ANOTHER = ((400, 40060),)
TOO_LATE = ((404, 10062),)


async def press_join(club, faults):
    await club.ola.slash(club.channel, "game new")
    lobby = club.channel.last
    failing(club, "/callback", *faults)
    reply = club.jan.press(lobby, "Join")
    await club.settle()
    return lobby, reply


@pytest.mark.players_stay
@pytest.mark.parametrize("faults", [LOST_AFTER_ARRIVING, NEVER_ARRIVED])
async def test_the_lobby_stands_and_the_answer_and_the_next_panel_are_private(club, faults):
    lobby, reply = await press_join(club, faults)
    assert (reply.result.result().private, "Join" in lobby.labels) == (True, True)
    assert "You play" in reply.result.result().content
    await club.ola.slash(club.channel, "game start")
    await club.idle_turn(club.ola)
    assert [panel.private for panel in club.jan.unasked] == [True]


@pytest.mark.players_stay
@pytest.mark.parametrize("faults", [ALL_LOST, ANSWERED_BY_ANOTHER, TOO_LATE])
async def test_an_answer_of_unknown_fate_is_never_edited_or_followed_up(club, faults):
    await club.deal()
    failing(club, "/callback", *faults)
    reply = club.jan.press(club.channel.last, "My hand")
    await club.settle()
    await club.idle_turn(club.ola)
    (number,) = [number for number, each in club.discord.replies.items() if each is reply]
    assert [call for call in club.discord.calls if f"/secret-{number}" in call] == [
        f"POST /interactions/{number}/secret-{number}/callback"
    ]
    assert not reply.result.done()


async def test_a_picture_arrives_after_the_reply_to_its_acknowledgement_was_lost(club):
    board = await club.deal()
    shown = board.content
    failing(club, "/callback", *LOST_AFTER_ARRIVING)
    panel = await club.ola.press(board, "Play")
    assert (panel.private, len(panel.files), board.content) == (True, 1, shown)


def test_one_module_alone_writes_to_an_interaction():
    writes = re.compile(r"\.response\.(?!headers|is_done)|\.followup\b|_original_response\b")
    sources = Path(bot.__file__).parent.rglob("*.py")
    assert [s.name for s in sources if writes.search(s.read_text("utf-8"))] == ["private_answer.py"]
