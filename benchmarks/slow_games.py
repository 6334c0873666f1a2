"""How many days a slow game of four takes, with plans and without, and how many plans play.

Four players with no clock each visit 2.4 times a day, at random moments (a Poisson process), and
type what normal would play. With plans, a visitor also arms one, or makes it anew if it no longer
holds. The same deals are played each way, on a clock that the benchmark moves.
"""

from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.in_process import club_in
from benchmarks.size import sized
from bot.tables.model.game import Game
from bot.tables.model.limits import DAY
from bot.tables.model.plan_checks import as_if_to_move
from engine import Position, choose_turn, play_turn, view_of
from tests.club import Club
from tests.standin import User
from tests.standin.places import Channel
from tests.typing_turns import command_for

GAMES, PLAYERS = 40, 4
VISITS_A_DAY = 2.4


async def days_a_game(folder: Path) -> dict[str, float]:
    games, unplanned, planned = sized(GAMES, 1), Counter[str](), Counter[str]()
    async with club_in(folder) as club:
        for seed in range(games):
            unplanned += await _play(club, seed, plans=False)
            planned += await _play(club, seed, plans=True)
    came_due = planned["played"] + planned["stopped"]
    return {
        "games each way": games,
        "days a game, without plans": unplanned["seconds"] / games / DAY,
        "days a game, with plans": planned["seconds"] / games / DAY,
        "with against without (reach: 0.45)": planned["seconds"] / unplanned["seconds"],
        "plans armed": planned["armed"],
        "that played, % (reach: 70)": 100 * planned["played"] / planned["armed"],
        "that played, of those whose turn came, %": 100 * planned["played"] / came_due,
        "made anew after a change": planned["remade"],
    }


async def _play(club: Club, seed: int, *, plans: bool) -> Counter[str]:
    rng, channel, counts = Random(seed), club.discord.add_channel(), Counter[str]()
    people = [club.discord.add_user(f"Player {n}") for n in range(PLAYERS)]
    for person in people:
        await person.slash(channel, "settings", text_panel=True, hand_dm=False, reminders=0)
    club.without_pictures(channel)
    club.chance.deal = f"slow game {seed}"
    await club.deal(*people, channel=channel, pace=0)
    while (game := await club.game(channel)).table.open:
        gap = round(rng.expovariate(PLAYERS * VISITS_A_DAY) * DAY)
        counts["seconds"] += gap
        await club.wait(gap)
        seat = rng.randrange(PLAYERS)
        while game.to_move == seat:  # It is back at once if every rival's plan plays.
            counts["stopped"] += game.table.turn.stopped_plan is not None
            undoing = [("undo", {})] * len(game.table.turn.draft)
            await _type(people[seat], channel, undoing + _commands(game.history.position, seat))
            after = await club.game(channel)
            counts["played"] += after.table.turns - game.table.turns - 1
            game = after
        if plans and game.table.open:
            counts += await _plan(people[seat], channel, game, seat)
    return counts


async def _plan(person: User, channel: Channel, game: Game, seat: int) -> Counter[str]:
    """Arm a plan, unless one still holds or the best turn would end the game."""
    armed, start = game.table.seats[seat].plan.armed, as_if_to_move(game.history.position, seat)
    if armed and not game.plan_changes(seat).changed:
        return Counter()
    if play_turn(start, choose_turn(view_of(start, seat), "normal", start.turn.number)).over:
        return Counter()
    panel = await person.slash(channel, "plan")
    if armed:
        await person.press(panel, "Withdraw")
        await person.slash(channel, "plan")
    await _type(person, channel, _commands(start, seat))
    return Counter(armed=1, remade=armed)


def _commands(position: Position, seat: int) -> list[tuple[str, dict[str, str]]]:
    actions = choose_turn(view_of(position, seat), "normal", position.turn.number)
    return [*map(command_for, actions), ("end", {})]


async def _type(person: User, channel: Channel, commands: list[tuple[str, dict[str, str]]]) -> None:
    for command, options in commands:
        answer = await person.slash(channel, command, **options)
        assert not answer.content.startswith("⚠️"), answer.content
