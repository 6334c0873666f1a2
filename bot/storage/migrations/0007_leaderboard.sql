-- The leaderboard lists those who play: it needs each person's last rated game, and when they were
-- last found to have left the server.
ALTER TABLE ratings ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN left_at INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET played_at = coalesce((
    SELECT max(decided_at) FROM results WHERE results.user_id = ratings.user_id
        AND results.guild_id = ratings.guild_id AND results.rating IS NOT NULL
), 0);
DROP INDEX leaderboard;
CREATE INDEX leaderboard ON ratings
    (guild_id, rating DESC, games DESC, user_id, wins, played_at, left_at)
    WHERE user_id > 0 AND games > 0;
