-- Nanoseconds since 1970. Of two computers' names or choices, an import keeps the later.
ALTER TABLE players ADD COLUMN changed_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE preferences ADD COLUMN changed_at INTEGER NOT NULL DEFAULT 0;

-- The player in the second seat of a match between two people.
ALTER TABLE rounds ADD COLUMN guest INTEGER REFERENCES players ON DELETE SET NULL;
CREATE INDEX rounds_by_guest ON rounds (guest) WHERE guest IS NOT NULL;
CREATE INDEX rounds_by_deal ON rounds (player, seed, finished_at, id);

-- What each finished round counts for in `efforts`. It does not depend on the order of saving, so
-- computers with the same rounds have the same tickets.
CREATE VIEW round_efforts AS
SELECT id, player, guest, mode, score,
       iif(is_real AND NOT is_known, beats, 0) AS beats,
       iif(NOT is_real AND NOT is_known, beats, 0) AS brief_beats,
       is_real AND is_known AS repeats
FROM (
    SELECT *,
           -- A beat is 3 s of play. A move earns 6 s at most, and a round 3 minutes.
           (min(max(millis, 1), moves * 6000, 180000) + 2999) / 3000 AS beats,
           moves >= 3 AND (millis >= 10000 OR NOT is_stopped) AS is_real
    FROM (
        -- DISTINCT has SQLite work each of these out once, and not wherever it is used.
        SELECT DISTINCT id, player, guest, mode, score,
               max(clock, finished_at / 1000000 - started_at / 1000000) AS millis,
               -- Pauses and stops are the only steps in quotes.
               json_array_length(steps) - iif(steps GLOB '*"*',
                   (octet_length(steps) - octet_length(replace(steps, '"', ''))) / 2, 0) AS moves,
               substr(CAST(steps AS BLOB), -8) = CAST('"stop"]]' AS BLOB) AS is_stopped,
               EXISTS (
                   SELECT 1 FROM rounds earlier INDEXED BY rounds_by_deal
                   WHERE earlier.player = rounds.player AND earlier.seed = rounds.seed
                     AND (earlier.finished_at, earlier.id) < (rounds.finished_at, rounds.id)
                     AND substr(earlier.mode, 1, instr(earlier.mode, ':'))
                       = substr(rounds.mode, 1, instr(rounds.mode, ':'))
               ) AS is_known
        FROM rounds WHERE finished_at IS NOT NULL
    )
);

-- A summary, like `bests`. It is by score, since only the games know which scores earn medals.
CREATE TABLE efforts (
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode        TEXT NOT NULL,
    score       INTEGER NOT NULL,
    beats       INTEGER NOT NULL,
    brief_beats INTEGER NOT NULL,
    repeats     INTEGER NOT NULL,
    PRIMARY KEY (player, mode, score)
) STRICT, WITHOUT ROWID;

INSERT INTO efforts
SELECT player, mode, score, sum(beats), sum(brief_beats), sum(repeats) FROM round_efforts
WHERE player IN (SELECT id FROM players) GROUP BY player, mode, score;
