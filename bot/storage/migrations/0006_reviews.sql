-- A review speaks of seats only, so erasing a person leaves it whole.
CREATE TABLE reviews (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    review TEXT NOT NULL
);

-- The pages of a review that have been posted in the game's channel. Each goes there once.
CREATE TABLE shared_pages (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    page TEXT NOT NULL,
    PRIMARY KEY (game_id, page)
) WITHOUT ROWID;
