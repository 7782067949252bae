-- The milliseconds for which a round was really in play, and the points of a night's scored try.
ALTER TABLE rounds ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN points INTEGER;
UPDATE rounds SET played = clock * 100 / max(speed, 1) WHERE finished_at IS NULL;

-- Each version of a mode's rules has its own leaderboards. Every round so far is of the first.
ALTER TABLE bests RENAME TO old_bests;
CREATE TABLE bests (
    mode          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    speed         INTEGER NOT NULL,
    player        INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    round         INTEGER NOT NULL,
    played        INTEGER NOT NULL,
    PRIMARY KEY (mode, rules_version, speed, player)
) STRICT, WITHOUT ROWID;
INSERT INTO bests SELECT mode, 1, speed, player, round, played FROM old_bests
WHERE player IN (SELECT id FROM players);
DROP TABLE old_bests;
DROP INDEX rounds_by_rank;
CREATE INDEX rounds_by_rank
    ON rounds (player, mode, rules_version, speed, score DESC, tie_break_1, tie_break_2, finished_at)
    WHERE ranked AND finished_at IS NOT NULL;
DROP INDEX rounds_by_time;
CREATE INDEX rounds_by_time ON rounds (player, mode, rules_version, speed, finished_at)
    WHERE ranked AND finished_at IS NOT NULL;

-- Every ticket that has been paid. `reason` is 'round ID', 'night DATE' or 'earlier'.
CREATE TABLE payments (
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    reason  TEXT NOT NULL,
    tickets INTEGER NOT NULL,
    PRIMARY KEY (player, reason)
) STRICT, WITHOUT ROWID;

-- The rest pays what format 3 worked out afresh each time, by the medal scores of its day.
CREATE TEMP TABLE medals (modes TEXT, bronze INTEGER, silver INTEGER, gold INTEGER);
INSERT INTO medals VALUES
    ('cat:easy', 10, 20, 28), ('cat:hard', 8, 18, 26), ('cat:midnight', 10, 100, 600),
    ('cards:classic', 3, 7, 12), ('cards:easy', 3, 7, 12), ('cards:hard', 2, 5, 9),
    ('cards:stakes', 5, 25, 50), ('cards:versus', 1, 10, 25), ('cards:versus-[nc]*', 1, 10, 25),
    ('number:*', 1, 3, 5), ('lives:*', 1500, 5000, 15000);

CREATE TEMP TABLE paid AS
SELECT id, player, seat_1, seat_2, seat_3, seat_4,
       (beats + brief_beats * (medal > 0)) * (medal + 1) + repeats AS tickets
FROM (SELECT *, ifnull((score >= bronze) + (score >= silver) + (score >= gold), 0) AS medal
      FROM round_efforts LEFT JOIN medals ON mode GLOB modes);

INSERT OR IGNORE INTO payments
SELECT payee, 'round ' || id, tickets
FROM (SELECT player AS payee, id, tickets FROM paid
      UNION ALL SELECT seat_1, id, tickets FROM paid UNION ALL SELECT seat_2, id, tickets FROM paid
      UNION ALL SELECT seat_3, id, tickets FROM paid UNION ALL SELECT seat_4, id, tickets FROM paid)
WHERE payee IN (SELECT id FROM players);

-- A guest keeps what they won at the rounds of a player who has since been removed.
INSERT INTO payments
SELECT * FROM (
    SELECT player, 'earlier',
           sum((beats + brief_beats * (medal > 0)) * (medal + 1) + repeats)
           - (SELECT ifnull(sum(tickets), 0) FROM payments WHERE player = won.player) AS owed
    FROM (SELECT *, ifnull((score >= bronze) + (score >= silver) + (score >= gold), 0) AS medal
          FROM efforts LEFT JOIN medals ON mode GLOB modes) won
    WHERE player IN (SELECT id FROM players) GROUP BY player
) WHERE owed > 0;

-- Format 3 scored later nights as the game still does, so the game fills those in when it starts.
UPDATE rounds SET points = max(0, min(150, CASE mode
    WHEN 'cat:hard' THEN 4 * score
    WHEN 'cards:stakes' THEN 3 * score
    ELSE iif(score > 0, ifnull(60 + 20 * max(0, min(6, tallies ->> 'spare')), 0), 0) END))
WHERE origin = 'night' AND night < '2027-01-01' AND finished_at IS NOT NULL;

DROP TABLE medals;
DROP TABLE paid;
DROP VIEW round_efforts;
DROP TABLE efforts;
