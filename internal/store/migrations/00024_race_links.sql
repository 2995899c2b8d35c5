-- +goose Up
-- A finished game of Fives that others may race against. Source is the id of that game or race, and deal its word and guesses as JSON.
CREATE TABLE race_links (
    code       TEXT PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    source     TEXT NOT NULL,
    deal       TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (player_id, source)
);

-- Each player's one race against a link.
CREATE TABLE race_takers (
    code      TEXT NOT NULL REFERENCES race_links (code) ON DELETE CASCADE,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    match_id  TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    PRIMARY KEY (code, player_id)
);
CREATE INDEX race_takers_by_player ON race_takers (player_id);
CREATE INDEX race_takers_by_match ON race_takers (match_id);

CREATE INDEX pool_ratings_in_order ON pool_ratings (pool, rating);
