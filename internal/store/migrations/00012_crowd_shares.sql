-- +goose Up
-- How many results from each source have joined a puzzle's running totals.
-- A source is a 20-bit hash of an address, and the table names no player.
CREATE TABLE crowd_shares (
    puzzle  TEXT NOT NULL,
    source  INTEGER NOT NULL,
    results INTEGER NOT NULL,
    PRIMARY KEY (puzzle, source)
);
