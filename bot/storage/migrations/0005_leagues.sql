-- `state` holds the document of models/leagues.py. A league's games are ordinary rows of `games`.
CREATE TABLE leagues (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('sign_up', 'playing', 'finished', 'cancelled')),
    name TEXT NOT NULL,
    -- 0 until it has started, so that a sign-up which comes to nothing uses no number.
    season INTEGER NOT NULL,
    due_at INTEGER,
    state TEXT NOT NULL
);
CREATE UNIQUE INDEX one_open_league_a_channel ON leagues (channel_id)
    WHERE status IN ('sign_up', 'playing');
CREATE INDEX leagues_by_guild ON leagues (guild_id);
CREATE INDEX leagues_by_due ON leagues (due_at) WHERE due_at IS NOT NULL;
CREATE TRIGGER a_deleted_league_owes_nothing AFTER DELETE ON leagues BEGIN
    DELETE FROM outbox WHERE kind = 'league' AND subject_id = old.id;
END;

-- Everyone whom a league's state names.
CREATE TABLE league_members (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    champion INTEGER NOT NULL,
    PRIMARY KEY (league_id, user_id)
) WITHOUT ROWID;
CREATE INDEX league_members_by_user ON league_members (user_id);
