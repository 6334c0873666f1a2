from collections import Counter
from itertools import count
from random import Random

import pytest

from bot.tables.model.limits import DAY, HOUR, MINUTE
from engine.rules.scoring import score


def points_from_the_games(games):
    """Worked out afresh from the final positions, with none of the league's own code."""
    earned = Counter()
    for game in games:
        merits = {
            seat.user_id: () if seat.absence else score(merchant).standing
            for seat, merchant in zip(game.table.seats, game.history.position.seats, strict=True)
        }
        for user_id, own in merits.items():
            rivals = [merit for other, merit in merits.items() if other != user_id]
            earned[user_id] += sum((own > m) + (own == m) / 2 for m in rivals) if own else 0
    return earned


@pytest.mark.slow
async def test_a_season_of_40_with_restarts_vanishers_and_a_leaver_finds_its_champion(club, season):
    """The organiser does nothing after pressing Start."""
    deals = count()
    club.chance.seed = lambda: f"deal {next(deals)}"  # One seed would make all 40 games alike.
    await season.sign_up(40, pace=DAY)
    await season.organiser.press(season.message, "Start")
    await club.wait(MINUTE)
    assert 0 < len(season.threads) < 40
    await club.restart(after=10 * MINUTE)
    never_comes, tires, leaver = season.people[:3]
    gone_from = {never_comes.id: 0, tires.id: 3 * DAY, leaver.id: 5 * DAY}
    began, chance = club.clock.now(), Random(12)

    for visit in count():
        await club.wait(3 * HOUR)
        elapsed = club.clock.now() - began
        assert elapsed < 30 * DAY
        if visit % 8 == 4:
            await club.restart(after=10 * MINUTE)
        if elapsed >= gone_from[leaver.id]:
            club.channel.guild.members.discard(leaver.id)
        if not (games := await season.games()):
            break
        for game in games:
            present = elapsed < gone_from.get(game.waits_for, elapsed + 1)
            if game.waits_for and present and chance.random() < 0.8:
                await season.take_turn(game.table.id)
        await club.settle()

    league, games = await season.league(), await season.games("finished")
    assert elapsed > 10 * DAY
    assert len(games) == len({game.table.channel_id for game in games}) == len(season.threads) == 40
    for seat in range(4):
        assert {game.table.seats[seat].user_id for game in games} == {p.id for p in season.people}
    lost = Counter((s.user_id, s.absence) for game in games for s in game.table.seats if s.absence)
    assert lost == {
        (never_comes.id, "timed_out"): 4,
        (tires.id, "timed_out"): 4,
        (leaver.id, "gone"): 4,
    }
    assert {entrant.user_id for entrant in league.entrants if entrant.out} == set(gone_from)

    earned = points_from_the_games(games)
    champions = [entrant for entrant in league.entrants if entrant.champion]
    assert {earned[each.user_id] for each in champions} == {max(earned.values())}
    champion = champions[0]  # A tie on points, wins and amber shares the title.
    standings, opened, podium = club.channel.messages
    assert standings is season.message
    assert "every table of round 1 is open" in opened.content
    for message in (standings, podium):
        assert f"**{champion.name}**" in message.content.splitlines()[1]
        assert "Next season" in message.labels
    assert f"{champion.name}: points {int(earned[champion.user_id])}" in standings.content
    assert season.organiser.dm.messages == []
    assert club.sql("SELECT * FROM outbox") == []
