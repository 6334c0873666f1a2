import signal
import sys

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="There is no SIGSTOP.")
async def test_a_stopped_painter_costs_one_board_its_picture(club):
    await club.deal()
    for worker in club.bot.runtime.painter.processes:
        worker.send_signal(signal.SIGSTOP)
    board = await club.jan.slash(club.channel, "board")
    assert (board.files, "North Bay" in board.content) == ([], True)
    assert len((await club.jan.slash(club.channel, "board")).files) == 1
