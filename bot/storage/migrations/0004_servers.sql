CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
);

-- In tidy mode, the one turn message of each game that still has its picture and buttons.
CREATE TABLE latest_boards (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL
) WITHOUT ROWID;
