-- Any subject can owe a message, and not only a game. A trigger on each subject's table does
-- what the foreign key did.
CREATE TABLE owed (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    subject_id TEXT NOT NULL,
    -- A person's id if `direct`, else a channel's.
    address INTEGER NOT NULL,
    direct INTEGER NOT NULL,
    post TEXT NOT NULL,
    nonce TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    error TEXT
);
INSERT INTO owed SELECT id, 'game', game_id, address, direct, post, nonce, created_at, error
    FROM outbox;
DROP TABLE outbox;
ALTER TABLE owed RENAME TO outbox;
CREATE INDEX outbox_by_lane ON outbox (address, direct, id);
CREATE INDEX outbox_by_subject ON outbox (subject_id, kind);
CREATE TRIGGER a_deleted_game_owes_nothing AFTER DELETE ON games BEGIN
    DELETE FROM outbox WHERE kind = 'game' AND subject_id = old.id;
END;

-- An outage is the whole bot's, one shard's or one server's: see tables/services/uptime.py.
CREATE TABLE scoped_outages (
    scope TEXT NOT NULL,
    began_at INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (scope, began_at)
) WITHOUT ROWID;
INSERT INTO scoped_outages SELECT 'bot', began_at, ended_at FROM outages;
DROP TABLE outages;
ALTER TABLE scoped_outages RENAME TO outages;
