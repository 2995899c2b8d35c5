-- +goose Up
-- A player's rating in one pool, such as a kind of round. History is a JSON
-- list of the rating before their latest matches in it, and after each.
CREATE TABLE pool_ratings (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    pool      TEXT NOT NULL,
    rating    INTEGER NOT NULL,
    games     INTEGER NOT NULL,
    history   TEXT NOT NULL,
    PRIMARY KEY (player_id, pool)
);
