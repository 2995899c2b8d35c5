-- +goose Up
-- A finished match's events and rounds, as one compressed record. It is cut into pieces that fill SQLite's pages.
CREATE TABLE archives (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    piece    INTEGER NOT NULL,
    content  BYTEA NOT NULL,
    PRIMARY KEY (match_id, piece)
);

-- 1 once a match has its record, and the rows that went into it are gone.
ALTER TABLE matches ADD COLUMN archived INTEGER NOT NULL DEFAULT 0;
CREATE INDEX matches_to_archive ON matches (finished_at) WHERE ending IS NOT NULL AND archived = 0;

-- A node of an earlier release would take an archived match for one that has not begun.
ALTER TABLE nodes ADD COLUMN reads_archives INTEGER NOT NULL DEFAULT 0;

-- The events of matches that ended before the next migration, until they are archived.
CREATE TABLE earlier_events (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    event    TEXT NOT NULL,
    PRIMARY KEY (match_id, seq)
);
