-- Each person's first attempt at each day's puzzle. A streak is worked out from these.
CREATE TABLE puzzle_attempts (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL, -- UTC days since 1970
    turn TEXT NOT NULL, -- In the record's notation, an action a line
    solved INTEGER NOT NULL,
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
