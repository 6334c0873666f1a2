-- Servers that have had their greeting, or had the bot before it could greet them.
CREATE TABLE greeted (guild_id INTEGER PRIMARY KEY);

-- People who asked to be told when a table opens on a server.
CREATE TABLE watchers (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    told_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX watchers_by_user ON watchers (user_id, told_at);
