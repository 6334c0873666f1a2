"""The check that a league's standings, the statistics and the games' results tell one story."""

from collections import Counter

from bot.leagues.standings import standings
from engine.rules.scoring import winners


async def check_figures_agree(runtime, sql):
    """`sql` runs a query on the database."""
    results = sql("SELECT game_id, user_id, outcome, rating_change, rating FROM results")
    decided = Counter(user for _, user, outcome, _, new in results if outcome != "undecided" or new)
    won = Counter(user for _, user, outcome, *_ in results if outcome == "won")
    tallies = sql("SELECT user_id, sum(games), sum(wins) FROM tallies GROUP BY 1 HAVING sum(games)")
    assert {user: (games, wins) for user, games, wins in tallies} == {
        user: (games, won[user]) for user, games in decided.items()
    }
    for user, rating, games in sql("SELECT user_id, rating, games FROM ratings"):
        changes = [
            change for _, each, _, change, new in results if each == user and new is not None
        ]
        assert (rating, games) == (1000 + sum(changes), len(changes))
    for game_id, user, outcome, *_ in results:
        if outcome == "won" and user > 0:
            game = await runtime.tables.load(game_id)
            claim = game.table.claim
            assert game.table.seat_of(user) in (
                [claim.winner] if claim else winners(game.history.position)
            )
    for (league_id,) in sql("SELECT id FROM leagues"):
        _check_league(await runtime.leagues.load(league_id), results)


def _check_league(league, results):
    recorded = {league.game_id(each) for each in league.fixtures if not each.open}
    rows = standings(league)
    for row in rows:
        entrant = league.entrants[row.entrant]
        own = [
            outcome
            for game, user, outcome, *_ in results
            if game in recorded and user == entrant.user_id
        ]
        if entrant.user_id:
            assert row.wins == own.count("won")
        assert entrant.champion == (league.status == "finished" and row.place == 1)
        assert row.points or not entrant.champion
