-- A day is its puzzle's number: 1 is 2026-12-01.

-- +goose Up
-- Each import takes the next number, so of two that began together only one is kept.
CREATE TABLE cryptic_imports (
    number      INTEGER PRIMARY KEY,
    imported_at BIGINT NOT NULL
);

-- Imported clues: a line of JSON for each day from the first to the last.
CREATE TABLE cryptic_runs (
    first_day     INTEGER PRIMARY KEY,
    last_day      INTEGER NOT NULL,
    import_number INTEGER NOT NULL REFERENCES cryptic_imports (number),
    clues         TEXT NOT NULL
);

CREATE TABLE cryptic_results (
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day         INTEGER NOT NULL,
    play_id     TEXT NOT NULL,
    solved      BOOLEAN NOT NULL,
    hints       INTEGER NOT NULL,
    letters     INTEGER NOT NULL,
    seconds     INTEGER NOT NULL,
    on_day      BOOLEAN NOT NULL,
    place       INTEGER NOT NULL,
    recorded_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, day)
);
CREATE INDEX cryptic_results_by_play ON cryptic_results (play_id);

-- These two are counted in the transaction that adds a result. They name nobody, and outlive a player.
CREATE TABLE cryptic_tallies (
    day     INTEGER NOT NULL,
    help    INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (day, help)
);

CREATE TABLE cryptic_days (
    day     INTEGER PRIMARY KEY,
    solvers INTEGER NOT NULL
);
