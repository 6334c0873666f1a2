"""What a live game asks of a player who stays at it: pings, idle presses and DMs.

Tables of 2, 4 and 6 play by buttons at 5 minutes a turn, with default settings, and think for 5
to 45 s. A player uses a panel that has come below the latest board, and otherwise presses Play.
The benchmark moves the bot's clock, so it needs no idle machine.
"""

from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.in_process import club_in
from bot.tables.model.limits import MINUTE
from tests.club import Club
from tests.standin import User
from tests.standin.places import Message

_SECONDS_TO_THINK = 5, 45
_WISHES = (":fulfil", ":buy-0", ":travel", ":buy-1", ":buy-2", ":tax", "")


async def live_games(folder: Path) -> dict[str, float]:
    counts: Counter[str] = Counter()
    async with club_in(folder) as club:
        for players in (2, 4, 6):
            counts += await _play(club, players)
    return {
        "turns": counts["turns"],
        "pings to a player, after their first turn": counts["later pings"] / counts["players"],
        "pings to a player for their first turn": counts["first pings"] / counts["players"],
        "presses before a later turn's first action": counts["idle presses"]
        / counts["later turns"],
        "DMs to a player": counts["DMs"] / counts["players"],
        "edits of that DM": counts["edits"] / counts["players"],
        "private panels left standing, for a player": counts["panels"] / counts["players"],
    }


async def _play(club: Club, players: int) -> Counter[str]:
    rng, channel, counts = Random(players), club.discord.add_channel(), Counter(players=players)
    people = [club.discord.add_user(f"Player {n}") for n in range(players)]
    await people[0].slash(channel, "game new", pace=5 * MINUTE, players=players)
    lobby = channel.last
    for person in people[1:]:
        await person.press(lobby, "Join")
    while (game := await club.game(channel)).table.open:
        person, later = club.discord.users[game.waits_for], game.table.turns >= players
        await club.wait(rng.randint(*_SECONDS_TO_THINK))
        panel = next((each for each in person.unasked if each.id > channel.last.id), None)
        if panel is None:
            panel = await person.press(channel.last, "Play")
            counts["idle presses"] += later
        await _take_turn(person, panel)
        counts.update({"turns": 1, "later turns": later})
    for person in people:
        calls = [each for each in channel.messages if person.id in each.pinged]
        first = sum("Round 1:" in each.content for each in calls)
        counts.update({"first pings": first, "later pings": len(calls) - first})
        counts.update(DMs=len(person.dm.messages), edits=person.dm.messages[0].edits)
        counts.update(panels=sum(bool(each.controls) for each in person.unasked))
    return counts


async def _take_turn(person: User, panel: Message) -> None:
    while "End turn" not in panel.labels:
        if menu := next((each for each in panel.controls if "options" in each), None):
            await person.forge(panel, menu["custom_id"], menu["options"][0]["value"])
        else:
            usable = [each["custom_id"] for each in panel.controls if not each.get("disabled")]
            await person.forge(panel, next(each for w in _WISHES for each in usable if w in each))
    await person.press(panel, "End turn")
