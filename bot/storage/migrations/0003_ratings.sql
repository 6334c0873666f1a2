-- Statistics are running totals over `results`, kept by stores/tallying.py. Rows that are not
-- `counted` yet, as all of release 1's are, are added at the next start.
ALTER TABLE results ADD COLUMN left_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN stake TEXT NOT NULL DEFAULT 'full';
ALTER TABLE results ADD COLUMN beaten TEXT NOT NULL DEFAULT '';
-- The rating after the game, and what the game did to it, so that it can be taken back.
ALTER TABLE results ADD COLUMN rating INTEGER;
ALTER TABLE results ADD COLUMN rating_change INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN doubt_change REAL NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;
DROP INDEX results_by_guild;
CREATE INDEX results_to_count ON results (decided_at, game_id) WHERE NOT counted;
CREATE INDEX rated_results ON results (user_id, guild_id, decided_at) WHERE rating IS NOT NULL;

-- Release 1 rated games that never reached round 3.
UPDATE results SET stake = 'none' WHERE (
    SELECT CASE WHEN json_valid(state) THEN json_extract(state, '$.turns')
        < json_array_length(state, '$.seats') * (2 + json_extract(state, '$.options.privileges'))
    END FROM games WHERE id = game_id AND status != 'finished'
);
UPDATE results SET beaten = coalesce((
    SELECT CASE WHEN json_valid(state) THEN (
        SELECT json_extract(value, '$.computer') AS level FROM json_each(state, '$.seats')
        ORDER BY instr('easy normal hard', level) DESC LIMIT 1
    ) END FROM games WHERE id = game_id
), '') WHERE with_computers AND outcome = 'won';

CREATE TABLE tallies (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    with_computers INTEGER NOT NULL,
    beaten TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    best INTEGER,
    PRIMARY KEY (user_id, guild_id, with_computers, beaten)
) WITHOUT ROWID;

CREATE TABLE ratings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    doubt REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX leaderboard ON ratings (guild_id, rating DESC, games DESC, user_id, wins)
    WHERE user_id > 0 AND games > 0;

-- Each pair twice, once from each side. The rival's name is read from their last game together.
CREATE TABLE rivalries (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    rival_id INTEGER NOT NULL,
    games INTEGER NOT NULL,
    ahead INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    last_game_id TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id, rival_id)
) WITHOUT ROWID;
CREATE INDEX closest_rivals ON rivalries (user_id, guild_id, games, ahead, behind, last_game_id);

-- So that finding a person's open games does not go through all their finished ones.
CREATE TABLE open_members (
    user_id INTEGER NOT NULL,
    game_id TEXT NOT NULL,
    PRIMARY KEY (user_id, game_id)
) WITHOUT ROWID;
INSERT INTO open_members SELECT user_id, game_id FROM members JOIN games ON id = game_id
    WHERE status IN ('lobby', 'playing');
CREATE TRIGGER a_member_joins AFTER INSERT ON members BEGIN
    INSERT INTO open_members SELECT new.user_id, id FROM games
        WHERE id = new.game_id AND status IN ('lobby', 'playing');
END;
CREATE TRIGGER a_member_goes AFTER DELETE ON members BEGIN
    DELETE FROM open_members WHERE user_id = old.user_id AND game_id = old.game_id;
END;
CREATE TRIGGER a_game_closes AFTER UPDATE OF status ON games
WHEN new.status NOT IN ('lobby', 'playing') BEGIN
    DELETE FROM open_members WHERE game_id = new.id
        AND user_id IN (SELECT user_id FROM members WHERE game_id = new.id);
END;
