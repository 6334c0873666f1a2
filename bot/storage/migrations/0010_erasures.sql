-- A server's 30 days now count by the bot's own running time, the fact `lived`, which starts at 0.
ALTER TABLE departures RENAME COLUMN left_at TO left_lived;
UPDATE departures SET left_lived = 0;

-- It tells a game that ended under a wrong date from one that really ended on that date.
ALTER TABLE games ADD COLUMN ended_lived INTEGER;
CREATE TRIGGER a_game_ends AFTER UPDATE OF status ON games
WHEN old.status IN ('lobby', 'playing') AND new.status NOT IN ('lobby', 'playing') BEGIN
    UPDATE games SET ended_lived = coalesce((SELECT 0 + value FROM facts WHERE name = 'lived'), 0)
        WHERE id = new.id;
END;

-- The lines of the list of erasures that this database has had applied.
CREATE TABLE withdrawals (
    fingerprint TEXT NOT NULL,
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (fingerprint, kind)
) WITHOUT ROWID;

-- An erased person's try at a puzzle that is still open.
CREATE TABLE erased_attempts (
    fingerprint TEXT NOT NULL,
    day INTEGER NOT NULL,
    erased_lived INTEGER NOT NULL,
    PRIMARY KEY (fingerprint, day)
) WITHOUT ROWID;

-- Solo games that were deleted on purpose, so that a backup which has one is no sign of a loss.
CREATE TABLE deleted_games (id TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO deleted_games SELECT id FROM games WHERE guild_id = 0 AND CASE
    WHEN json_valid(state) THEN status = 'cancelled' OR host_id IS NULL ELSE state = '' END;
DELETE FROM games WHERE id IN (SELECT id FROM deleted_games);
DELETE FROM tallies WHERE guild_id = 0 AND user_id < 0;

-- Who typed a name was not stored. It is taken to be the host of the first table that bore it,
-- unless it is one of the towns that the bot names tables after.
CREATE TEMP TABLE named AS
SELECT rowid AS age, id, guild_id, host_id, json_extract(state, '$.name') AS name FROM games
WHERE CASE WHEN json_valid(state) THEN json_extract(state, '$.league_id') IS NULL
    AND json_extract(state, '$.name') != '' AND NOT instr(
        ' Amalfi Baku Bari Bergen Bilbao Bristol Brno Dakar Dijon Dublin Erfurt Faro Goa Graz'
        || ' Izmir Kalisz Kotor Lima Linz Lublin Lyon Malta Manila Mombasa Nantes Opole Osaka Oslo'
        || ' Palermo Panama Parma Porto Radom Siena Sofia Tartu Timbuktu Toledo Tunis Turku Visby'
        || ' York Zadar Zanzibar ',
        ' ' || rtrim(json_extract(state, '$.name'), ' 0123456789') || ' '
    ) END;
CREATE INDEX named_alike ON named (guild_id, name, age);
UPDATE games SET state = json_set(state, '$.named_by', (
    SELECT host_id FROM named WHERE guild_id = games.guild_id
        AND name = json_extract(games.state, '$.name') ORDER BY age LIMIT 1
)) WHERE id IN (SELECT id FROM named);
DROP TABLE named;
UPDATE leagues SET state = json_set(state, '$.named_by', (
    SELECT json_extract(first.state, '$.organiser_id') FROM leagues AS first
    WHERE first.guild_id = leagues.guild_id AND first.name = leagues.name
        AND json_valid(first.state) ORDER BY first.rowid LIMIT 1
)) WHERE json_valid(state);
INSERT OR IGNORE INTO league_members SELECT id, json_extract(state, '$.named_by'), 0 FROM leagues
    WHERE json_valid(state);

-- An erasure must also find those who only named a table, or whom a computer once played for.
INSERT OR IGNORE INTO members
SELECT games.id, node.atom FROM games, json_tree(iif(json_valid(state), state, '{}')) AS node
WHERE node.type = 'integer' AND node.key IN ('user_id', 'named_by');
