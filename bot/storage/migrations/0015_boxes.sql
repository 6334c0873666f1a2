-- A server's own box, and the one before it.
CREATE TABLE boxes (guild_id INTEGER PRIMARY KEY, in_use TEXT, previous TEXT);

-- The box that a season is played with, from its first deal.
CREATE TABLE league_boxes (league_id TEXT PRIMARY KEY, guild_id INTEGER NOT NULL, box TEXT NOT NULL);
