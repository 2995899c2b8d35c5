-- +goose Up
-- day is the puzzle's number, or 0 in after-play. guesses are separated by spaces.
-- attempts is 0 until the game is over, and 7 for a loss. difficulty, tier and
-- skill are as they stood at the deal.
CREATE TABLE fives_games (
    id         TEXT PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    day        INTEGER NOT NULL,
    word       TEXT NOT NULL,
    guesses    TEXT NOT NULL,
    hard       BOOLEAN NOT NULL,
    attempts   INTEGER NOT NULL,
    difficulty DOUBLE PRECISION NOT NULL,
    tier       INTEGER NOT NULL,
    skill      DOUBLE PRECISION NOT NULL,
    played_at  BIGINT NOT NULL
);
CREATE INDEX fives_games_by_word ON fives_games (player_id, word);
-- A player has one game a day, and one unfinished game in after-play.
CREATE UNIQUE INDEX fives_games_by_day ON fives_games (player_id, day) WHERE day > 0 OR attempts = 0;

-- The worth, in tenths, under which each player is counted in fives_worths.
CREATE TABLE fives_bests (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind      TEXT NOT NULL,
    worth     INTEGER NOT NULL,
    PRIMARY KEY (player_id, kind)
);

-- The last two tables are running totals. They name nobody, and outlive the players in them.

-- First games on each word, with the sum of their players' skills.
CREATE TABLE fives_finishes (
    word     TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    players  INTEGER NOT NULL,
    skill    DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (word, attempts)
);

CREATE TABLE fives_worths (
    kind    TEXT NOT NULL,
    worth   INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (kind, worth)
);
