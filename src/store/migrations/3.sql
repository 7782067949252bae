-- The players who sat at a round for several people. A guest or a computer player is NULL.
DROP VIEW round_efforts;
ALTER TABLE rounds RENAME COLUMN guest TO seat_2;
ALTER TABLE rounds ADD COLUMN seat_1 INTEGER REFERENCES players ON DELETE SET NULL;
ALTER TABLE rounds ADD COLUMN seat_3 INTEGER REFERENCES players ON DELETE SET NULL;
ALTER TABLE rounds ADD COLUMN seat_4 INTEGER REFERENCES players ON DELETE SET NULL;
CREATE INDEX rounds_by_seat_1 ON rounds (seat_1) WHERE seat_1 IS NOT NULL;
CREATE INDEX rounds_by_seat_3 ON rounds (seat_3) WHERE seat_3 IS NOT NULL;
CREATE INDEX rounds_by_seat_4 ON rounds (seat_4) WHERE seat_4 IS NOT NULL;

-- What each finished round counts for in `efforts`. It does not depend on the order of saving, so
-- computers with the same rounds have the same tickets.
CREATE VIEW round_efforts AS
SELECT id, player, seat_1, seat_2, seat_3, seat_4, mode, score,
       iif(is_real AND NOT is_known, beats, 0) AS beats,
       iif(NOT is_real AND NOT is_known, beats, 0) AS brief_beats,
       is_real AND is_known AS repeats
FROM (
    SELECT *,
           -- A beat is 3 s of play. A move earns 6 s at most, and a round 3 minutes,
           -- with 90 s more for each of its parts.
           (min(max(millis, 1), moves * 6000, 180000 + 90000 * parts) + 2999) / 3000 AS beats,
           moves >= 3 AND (millis >= 10000 OR NOT is_stopped) AS is_real
    FROM (
        -- DISTINCT has SQLite work each of these out once, and not wherever it is used.
        SELECT DISTINCT id, player, seat_1, seat_2, seat_3, seat_4, mode, score,
               max(clock, finished_at / 1000000 - started_at / 1000000) AS millis,
               iif(instr(tallies, '"parts"'), min(max(tallies ->> 'parts', 0), 24), 0) AS parts,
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
