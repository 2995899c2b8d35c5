-- +goose Up
-- rules are a mode and a length of word, as in blind-6. A loss has one more attempt than they allow.
ALTER TABLE fives_games ADD COLUMN rules TEXT NOT NULL DEFAULT 'plain-5';

-- A player has one game a day, and one unfinished game without a day under each set of rules.
DROP INDEX fives_games_by_day;
CREATE UNIQUE INDEX fives_games_by_day ON fives_games (player_id, day, rules) WHERE day > 0 OR attempts = 0;

-- SQLite cannot change a primary key in place.
CREATE TABLE fives_finishes_by_rules (
    word     TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    players  INTEGER NOT NULL,
    skill    DOUBLE PRECISION NOT NULL,
    rules    TEXT NOT NULL,
    PRIMARY KEY (rules, word, attempts)
);
INSERT INTO fives_finishes_by_rules SELECT word, attempts, players, skill, 'plain-5' FROM fives_finishes;
DROP TABLE fives_finishes;
ALTER TABLE fives_finishes_by_rules RENAME TO fives_finishes;
