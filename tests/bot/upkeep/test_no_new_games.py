"""On a disk that will be wiped, running games go on and no new one starts."""

from bot.options.keys import packed
from bot.storage.models.lobbies import Options
from bot.ui.routes.solo import START_SOLO


async def test_every_way_to_begin_is_refused_and_the_running_game_goes_on(club):
    waiting, empty = club.discord.add_channel("waiting"), club.discord.add_channel("empty")
    ola, ewa = club.ola, club.discord.add_user("Ewa", manager=True)
    await club.deal()
    await ola.slash(waiting, "game new")
    await club.jan.slash(waiting, "game join")
    club.settings["takes_new_games"] = False
    await club.restart()
    answers = [
        await ola.slash(waiting, "game start"),
        await ola.slash(empty, "game new", thread=True),
        await ewa.slash(empty, "league new"),
        await ola.forge(club.channel.last, START_SOLO(packed("solo", Options()))),
    ]
    assert all("No new game can start" in answer.content for answer in answers)
    assert club.sql("SELECT status FROM games ORDER BY id") == [("playing",), ("lobby",)]
    assert club.discord.threads_of(empty) == []
    await club.idle_turn(ola)
