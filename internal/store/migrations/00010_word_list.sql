-- +goose Up
-- A word as its player last met it in each game. ref is the id of a match or a game of
-- Fives, or the date of a clue. number is the round's or the daily puzzle's.
CREATE TABLE met_words (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game      TEXT NOT NULL,
    word      TEXT NOT NULL,
    source    TEXT NOT NULL,
    ref       TEXT NOT NULL,
    number    INTEGER NOT NULL,
    clue      TEXT NOT NULL,
    met_at    BIGINT NOT NULL,
    PRIMARY KEY (player_id, game, word)
);
