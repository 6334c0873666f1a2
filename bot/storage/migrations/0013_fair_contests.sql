-- Results that are already stored were rated with no regard to the seat, and stand.
ALTER TABLE results ADD COLUMN seat_advantage REAL NOT NULL DEFAULT 0;

-- A cancelled game that moved a person's rating was counted on the leaderboard, but not on their card.
INSERT INTO tallies
SELECT user_id, guild_id, with_computers, beaten, count(*), 0, NULL FROM results
WHERE outcome = 'undecided' AND rating IS NOT NULL GROUP BY 1, 2, 3, 4
ON CONFLICT (user_id, guild_id, with_computers, beaten) DO UPDATE SET games = games + excluded.games;

DROP INDEX leaderboard;
CREATE INDEX leaderboard ON ratings
    (guild_id, (games >= 5) DESC, rating DESC, games DESC, user_id, wins, played_at, left_at)
    WHERE user_id > 0 AND games > 0;

-- How many days just before an attempt the bot had lost. A streak passes over them.
ALTER TABLE puzzle_attempts ADD COLUMN days_lost INTEGER NOT NULL DEFAULT 0;

UPDATE games SET state = json_set(state, '$.proposals.cancel', json(json_extract(state, '$.proposal')))
WHERE CASE WHEN json_valid(state) THEN json_type(state, '$.proposal') = 'object' END;
UPDATE games SET state = json_remove(state, '$.proposal')
WHERE CASE WHEN json_valid(state) THEN json_type(state, '$.proposal') IS NOT NULL END;

-- A league that chose no pace keeps the default under which it was opened.
UPDATE leagues SET state = json_set(state, '$.options.pace', 86400)
WHERE CASE WHEN json_valid(state) THEN json_extract(state, '$.options.pace') IS NULL END;
