-- Times are Unix seconds. `state`, `settings` and `post` hold the documents of models.py.

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    host_id INTEGER,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'finished', 'cancelled')),
    ended_at INTEGER,
    due_at INTEGER,
    computer_to_move INTEGER NOT NULL,
    state TEXT NOT NULL,
    -- A cache of the position after `snapshot_turn` turns. The deal and the turns are the truth.
    snapshot_turn INTEGER NOT NULL DEFAULT 0,
    snapshot TEXT
);
CREATE UNIQUE INDEX one_open_game_a_channel ON games (channel_id)
    WHERE status IN ('lobby', 'playing');
CREATE INDEX games_by_channel ON games (channel_id, ended_at);
CREATE INDEX games_by_guild ON games (guild_id, status);
CREATE INDEX games_by_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_for_computers ON games (id) WHERE computer_to_move;

-- A game record with no turns: the game's own cards, deal, seed and rules version.
CREATE TABLE deals (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    record TEXT NOT NULL
);

CREATE TABLE turns (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    actions TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

-- Everyone whom a game's state names.
CREATE TABLE members (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    -- A person's id if `direct`, else a channel's.
    address INTEGER NOT NULL,
    direct INTEGER NOT NULL,
    post TEXT NOT NULL,
    nonce TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    error TEXT
);
CREATE INDEX outbox_by_lane ON outbox (address, direct, id);
CREATE INDEX outbox_by_game ON outbox (game_id);

CREATE TABLE results (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    -- Negative for an erased person.
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    decided_at INTEGER NOT NULL,
    with_computers INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    outcome TEXT NOT NULL CHECK (outcome IN ('won', 'lost', 'undecided')),
    amber INTEGER,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id);
CREATE INDEX results_by_guild ON results (guild_id, decided_at);

-- When the bot was down. No clock counts that time.
CREATE TABLE outages (
    began_at INTEGER PRIMARY KEY,
    ended_at INTEGER NOT NULL
);

-- Servers that removed the bot, awaiting deletion.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    left_at INTEGER NOT NULL
);

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
