CREATE TABLE players (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL,
    folded    TEXT NOT NULL UNIQUE,
    last_used INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE preferences (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    key    TEXT NOT NULL,
    value  TEXT NOT NULL,
    PRIMARY KEY (player, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE rounds (
    number        INTEGER PRIMARY KEY,
    id            INTEGER NOT NULL UNIQUE,
    player        INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    seed          INTEGER NOT NULL,
    clock         INTEGER NOT NULL,
    speed         INTEGER NOT NULL,
    origin        TEXT NOT NULL,
    to_beat       INTEGER,
    night         TEXT,
    ranked        INTEGER NOT NULL,
    score         INTEGER NOT NULL,
    tie_break_1   INTEGER NOT NULL,
    tie_break_2   INTEGER NOT NULL,
    started_at    INTEGER NOT NULL,
    finished_at   INTEGER,
    -- These checks let an integrity check see damage inside the text, not only around it.
    tallies       TEXT NOT NULL CHECK (json_valid(tallies)),
    steps         TEXT NOT NULL CHECK (json_valid(steps))
) STRICT;

CREATE INDEX rounds_by_player ON rounds (player, finished_at);
CREATE INDEX rounds_by_rank
    ON rounds (player, mode, speed, score DESC, tie_break_1, tie_break_2, finished_at)
    WHERE ranked AND finished_at IS NOT NULL;
CREATE INDEX rounds_by_time ON rounds (player, mode, speed, finished_at)
    WHERE ranked AND finished_at IS NOT NULL;
CREATE INDEX rounds_by_night ON rounds (night) WHERE origin = 'night';
CREATE UNIQUE INDEX one_try_a_night ON rounds (player, night, mode) WHERE origin = 'night';

-- The next two are summaries of `rounds`, kept in the transaction that finishes a round.
CREATE TABLE bests (
    mode   TEXT NOT NULL,
    speed  INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    round  INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (mode, speed, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE totals (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode   TEXT NOT NULL,
    name   TEXT NOT NULL,
    best   INTEGER NOT NULL,
    sum    INTEGER NOT NULL,
    count  INTEGER NOT NULL,
    PRIMARY KEY (player, mode, name)
) STRICT, WITHOUT ROWID;
